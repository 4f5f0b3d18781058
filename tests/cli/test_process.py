"""What only a real process shows: signals, pipes, terminals, the locale and imports."""

import os
import select
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

resource = pytest.importorskip("resource", reason="these tests need POSIX")

TAGWRIGHT = [sys.executable, "-m", "tagwright"]
# More than a pipe holds, and more than the tagger reads before it starts to write.
LONG_TEXT = b"the goat sleeps!\n" * 100_000
PATIENCE = 120


def run(*arguments, **options):
    return subprocess.run([*TAGWRIGHT, *arguments], **{"stdout": PIPE, "stderr": PIPE, "timeout": PATIENCE} | options)


def start(*arguments, **options):
    def heed_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE}
    return subprocess.Popen([*TAGWRIGHT, *arguments], start_new_session=True, preexec_fn=heed_ctrl_c, **pipes | options)


@pytest.fixture
def long_file(tmp_path):
    (tmp_path / "long.txt").write_bytes(LONG_TEXT)
    return tmp_path / "long.txt"


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_closed_pipe_ends_quietly(goat_pack, long_file, jobs):
    with start("tag", "--pack", goat_pack, long_file, "--jobs", jobs) as process:
        assert process.stdout.read(500_000).startswith(b"the/DET goat/NOUN")
        process.stdout.close()
        assert process.stderr.read() == b""
        assert process.wait(PATIENCE) == 141


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGKILL, -9)])
def test_a_signal_leaves_the_old_output_and_no_worker(goat_pack, tmp_path, number, status):
    output = tmp_path / "out.txt"
    output.write_text("old")
    with start("tag", "--pack", goat_pack, "-o", output, "--jobs", "2") as process:
        process.stdin.write(LONG_TEXT)
        process.stdin.flush()
        # A terminal sends Ctrl-C to the workers too.
        (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)
        assert process.wait(PATIENCE) == status
        # The pipe closes only when the last worker has gone.
        assert process.communicate(timeout=PATIENCE)[1] == b""
    assert output.read_text() == "old"
    assert number == signal.SIGKILL or list(tmp_path.iterdir()) == [output]


def test_a_full_disk_leaves_the_file_that_was_to_be_replaced(goat_pack, long_file):
    def shrink_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(LONG_TEXT), len(LONG_TEXT)))

    result = run("tag", "--pack", goat_pack, "-o", long_file, input=LONG_TEXT, preexec_fn=shrink_disk)
    assert result.returncode == 2
    assert b"long.txt: cannot be written" in result.stderr
    assert long_file.read_bytes() == LONG_TEXT
    assert list(long_file.parent.iterdir()) == [long_file]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_full_standard_output_is_one_line():
    with Path("/dev/full").open("wb") as full:
        result = run("packs", stdout=full)
    assert (result.returncode, result.stderr) == (2, b"Error: No space left on device\n")


def test_appending_to_the_input_is_refused(goat_pack, long_file):
    with long_file.open("ab") as output:
        assert b"use -o" in run("tag", "--pack", goat_pack, long_file, stdout=output).stderr
    assert long_file.read_bytes() == LONG_TEXT


def test_workers_that_are_not_forked_get_the_tagger_too(goat_pack, long_file):
    script = "import multiprocessing as m; m.set_start_method('spawn'); from tagwright.cli import main; main()"
    line = [sys.executable, "-c", script, "tag", "--pack", goat_pack, long_file, "--jobs", "2"]
    lines = subprocess.run(line, stdout=PIPE, timeout=PATIENCE, check=True).stdout.splitlines()
    assert (len(lines), len(set(lines))) == (100_000, 1)


def test_a_typed_line_is_answered_at_once(goat_pack):
    keyboard, terminal = os.openpty()
    with start("tag", "--pack", goat_pack, stdin=terminal) as process:
        try:
            for typed, answer in [(b"the goat\n", b"the/DET goat/NOUN\n"), (b"the dog\n", b"the/DET dog/NOUN\n")]:
                os.write(keyboard, typed)
                assert select.select([process.stdout], [], [], PATIENCE)[0]
                assert process.stdout.readline() == answer
            os.write(keyboard, b"\x04")
            assert process.wait(PATIENCE) == 0
        finally:
            process.kill()
            os.close(keyboard)
            os.close(terminal)


def test_progress_shows_on_a_terminal(goat_corpus, tmp_path):
    screen, terminal = os.openpty()
    with start(
        "train", goat_corpus, "-o", tmp_path, "--backend", "hmm", stderr=terminal, env=os.environ | {"TERM": "xterm"}
    ) as process:
        os.close(terminal)
        shown = b""
        while b"Saved" not in shown:
            shown += os.read(screen, 4096)
        assert process.stdout.read() == b""
    os.close(screen)
    assert b"Training" in shown


def test_output_is_utf8_in_any_locale(goat_pack):
    environment = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    assert run("explain", "--pack", goat_pack, "--text", "झील", env=environment).stdout.decode().startswith("झील/")


def test_help_version_and_packs_do_not_import_numba():
    script = (
        "import sys; from tagwright.cli import commands\n"
        "helps = [[name, '--help'] for name in commands.list_commands(None)]\n"
        "for line in [['--version'], ['--help'], ['packs'], *helps]:\n"
        "    assert not commands(line, standalone_mode=False), line\n"
        "    assert 'numba' not in sys.modules, line\n"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    assert "Examples:" in result.stdout


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        ("tagwright ev", ["evaluate"]),
        ("tagwright tag --pack h", ["hi", "hi-iiit"]),
        ("tagwright tag --output j", ["jsonl"]),
    ],
)
def test_shell_completion(words, offered):
    asked = {"_TAGWRIGHT_COMPLETE": "bash_complete", "COMP_WORDS": words, "COMP_CWORD": str(words.count(" "))}
    assert run(env=os.environ | asked, text=True).stdout.split() == [f"plain,{word}" for word in offered]
