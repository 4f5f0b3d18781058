import re
import shutil
import subprocess
import sys
from dataclasses import dataclass

import pytest

import tagwright

CORPUS = """\
the/DET goat/NOUN sleeps/VERB ./PUNCT
a/DET hen/NOUN eats/VERB the/DET corn/NOUN ./PUNCT
the/DET old/ADJ goat/NOUN eats/VERB well/ADV ./PUNCT
a/DET farmer/NOUN sleeps/VERB ./PUNCT
"""
RULES = """\
# Rules for the farm.   Odd   spacing stays.
script: Latin
include: [common/upos.yaml, common/numbers.yaml]

suffixes:
  ish: {tag: ADJ, examples: ['{greenish}/ADJ']}   # a comment
"""
TREEBANK = """\
# text = goats sleep inna barn.
1 goats goat NOUN NNS Number=Plur _ _ _ _
2 sleep sleep VERB VBP Tense=Pres _ _ _ _
3-4 inna _ _ _ _ _ _ _ _
3 in in ADP IN _ _ _ _ _
4 the the DET DT _ _ _ _ _
5 barn barn NOUN NN Number=Sing _ _ _ SpaceAfter=No
6 . . PUNCT . _ _ _ _ _

"""
BROWSER_FLAGS = (
    "--disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run"
)


@pytest.fixture(scope="session")
def training_text():
    return CORPUS * 3


@pytest.fixture(scope="session")
def trained(tmp_path_factory, training_text):
    folder = tmp_path_factory.mktemp("trained")
    sentences = [[tuple(pair.split("/")) for pair in line.split()] for line in training_text.splitlines()]
    tagwright.train(sentences, backend="hmm").save(folder)
    (folder / "rules" / "farm.yaml").write_bytes(RULES.encode())
    return folder


@pytest.fixture
def pack(trained, tmp_path):
    return shutil.copytree(trained, tmp_path / "farm")


@pytest.fixture
def treebank_pack(tmp_path):
    lines = [line if line.startswith("#") else line.replace(" ", "\t") for line in TREEBANK.splitlines(True)]
    (tmp_path / "treebank.conllu").write_text("".join(lines) * 6)
    tagwright.train(tagwright.read_corpus(tmp_path / "treebank.conllu"), backend="hmm").save(tmp_path / "barn")
    return tmp_path / "barn"


@pytest.fixture
def rule_file(pack):
    return (pack / "rules" / "farm.yaml").resolve()


@dataclass
class Server:
    process: subprocess.Popen
    address: str
    port: int


@pytest.fixture
def start(tmp_path):
    """Runs the real command, after any Python in `prelude`. Anything that it logs afterwards fails the test."""
    pytest.importorskip("nicegui", reason="the workbench extra is not installed")
    processes = []

    def start(pack, *options, prelude=""):
        program = f"{prelude}\nimport runpy; runpy.run_module('tagwright', run_name='__main__')"
        command = [sys.executable, "-c", program, "workbench", "--pack", pack, "--port", "0", "--no-browser"]
        process = subprocess.Popen([*command, *options], cwd=tmp_path, stderr=subprocess.PIPE, encoding="utf-8")
        processes.append(process)
        said = ""
        for line in process.stderr:
            if found := re.search(r"http://127\.0\.0\.1:(\d+)/\S+", line):
                return Server(process, found[0], int(found[1]))
            said += line
        pytest.fail(said)

    yield start
    for process in processes:
        process.terminate()
    logged = "".join(process.communicate()[1] for process in processes).splitlines()
    # Whichever test first needs a kernel compiles it, and that may be after the address was printed.
    # Python itself remarks on a process that a test has killed.
    assert not [line for line in logged if line.strip() and not re.search("compiling kernels|resource_tracker", line)]


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("no browser: install chromium to run the workbench's browser tests")
    api.expect.set_options(timeout=30_000)
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=BROWSER_FLAGS.split())


@pytest.fixture
def visit(browser, start):
    """Opens a pack's page. A script error, or a request to any other server, fails the test."""
    context = browser.new_context(viewport={"width": 1366, "height": 768})
    faults = []

    def visit(pack, *options, **more):
        page = context.new_page()
        page.server = start(pack, *options, **more)
        address = page.server.address
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda sent: sent.url.startswith((address, "blob:", "data:")) or faults.append(sent.url))
        page.goto(address)
        page.wait_for_selector(".summary:not(.waiting)")
        page.wait_for_function("window.did_handshake")
        return page

    yield visit
    context.close()
    assert not faults
