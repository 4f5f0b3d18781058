"""Runs the README's examples, and follows the manual's links."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

import tagwright
from tagwright.cli import commands

ROOT = Path(__file__).parent.parent.parent
README = (ROOT / "README.md").read_text("utf-8")


def block(language, page=README):
    return re.search(rf"^```{language}\n(.*?)^```", page, re.M | re.S)[1]


SESSIONS = block("console") + block("console", (ROOT / "docs" / "reproductions.md").read_text("utf-8"))


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.M | re.S)


def anchors(page):
    """As GitHub makes them of the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(("command", "shown"), re.findall(r"\$ tagwright (.*)\n([^$]*)", SESSIONS))
def test_a_command_prints_what_is_shown(command, shown):
    assert CliRunner().invoke(commands, shlex.split(command)).stdout == shown


def test_the_python_example_prints_what_is_shown():
    session = doctest.DocTestParser().get_doctest(block("pycon"), {}, "README", "README.md", 0)
    failed, attempted = doctest.DocTestRunner().run(session)
    assert attempted and not failed


def test_the_rule_file_takes_effect(tmp_path):
    (tmp_path / "mine.yaml").write_text(block("yaml"))
    tagger = tagwright.load("en", rules=tmp_path / "mine.yaml")
    assert tagger.explain(["Dr.", "zorbish"])[1].rule.says.startswith("unknown -> PROPN")


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    def is_dead(link):
        name, _, anchor = link.partition("#")
        target = page.parent / (name or page.name)
        return not target.exists() or (anchor and anchor not in anchors(target))

    links = re.findall(r"\]\((?!\w+:)([^()\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page)))
    assert list(filter(is_dead, links)) == []
