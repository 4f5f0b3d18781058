"""Follows docs/tutorial.md: saves its files, makes its edits and runs its commands, in order."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner

from tagwright.cli import commands

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(r"^```(\w*)(?: file=(\S+))?\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def run(line):
    """A command's exit status and output."""
    program, *arguments = shlex.split(line, comments=True)
    if program in ("cp", "mv"):
        (shutil.copy if program == "cp" else shutil.move)(*arguments)
        return 0, ""
    if program == "pytest":
        done = subprocess.run([sys.executable, "-m", "pytest", *arguments], capture_output=True, text=True)
        return done.returncode, done.stdout
    assert program == "tagwright"
    redirected = ">" in arguments
    result = CliRunner().invoke(commands, arguments[:-2] if redirected else arguments, catch_exceptions=False)
    if redirected:
        Path(arguments[-1]).write_text(result.stdout, encoding="utf-8")
    return result.exit_code, result.output


def test_the_tutorial(tmp_path, monkeypatch):
    shutil.copytree(DOCS / "tutorial", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    page = (DOCS / "tutorial.md").read_text(encoding="utf-8")
    for kind, name, body in BLOCK.findall(page):
        if kind == "yaml":
            Path(name).write_text(body, encoding="utf-8")
        elif kind == "diff":
            old, new = ("".join(line[1:] for line in body.splitlines(True) if line[0] == sign) for sign in "-+")
            text = Path(name).read_text(encoding="utf-8")
            assert old in text
            Path(name).write_text(text.replace(old, new), encoding="utf-8")
        else:
            assert kind == "console"
            for line, *shown in map(str.splitlines, re.split(r"(?m)^\$ ", body)[1:]):
                status, printed = run(line)
                assert status == line.endswith("# fails"), f"{line}\n{printed}"
                assert set(shown) - {"..."} <= set(printed.replace("\\", "/").splitlines()), f"{line}\n{printed}"
    assert re.search(r"\d\d passed", printed)
    suggested = Path("indonesian/rules/suggested.yaml").read_text(encoding="utf-8")
    assert "unknown -> probably VERB / AUX _" in suggested
    assert 'unknown -> probably ADJ / "yang" _' in suggested
