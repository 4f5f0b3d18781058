"""A damaged, full or switched-off kernel cache costs time and nothing else. One small kernel stands for all."""

import os
import subprocess
import sys

import pytest

PROGRAM = "from tagwright.kernels.hashing import hash_words; print(hash_words(['goat'], 1)[0])"
NO_ROOM = "import resource, signal; signal.signal(signal.SIGXFSZ, signal.SIG_IGN); resource.setrlimit(1, (99, 99)); "


@pytest.fixture
def run(tmp_path):
    def run(program=PROGRAM, **settings):
        environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)} | settings
        done = subprocess.run([sys.executable, "-B", "-c", program], env=environment, capture_output=True, text=True)
        assert (done.returncode, done.stdout) == (0, "6351298420405815263\n"), done.stderr
        return done.stderr.count("compiling kernels")

    return run


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-99], lambda data: data[:500] + bytes(range(99)) + data[599:]],
    ids=["emptied", "cut", "overwritten"],
)
def test_a_damaged_file_is_compiled_again(run, tmp_path, damage):
    assert run() == 1
    (path,) = (tmp_path / "kernels").iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert (run(), run()) == (1, 0)


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on file size")
def test_a_full_disk_stops_nothing(run):
    assert run(NO_ROOM + PROGRAM) == 1


def test_kernels_are_compiled_even_where_numba_is_told_not_to(run):
    assert run(NUMBA_DISABLE_JIT="1") == 1


def test_a_python_that_cannot_start_another_compiles_by_itself(run):
    assert run("import sys; sys.executable = 'nowhere'; " + PROGRAM) == 1


def test_a_program_keeps_numba_to_itself(run):
    assert run(PROGRAM + "; import sys; assert 'numba' not in sys.modules") == 1


def test_a_changed_constant_is_never_served_from_the_cache(run):
    change = "from tagwright.kernels import hashing; hashing._HALF = hashing._HALF.astype('u4'); "
    assert (run(), run(change + PROGRAM), run()) == (1, 1, 0)


def test_the_command_leaves_other_libraries_alone():
    program = (
        "import sys, contextlib, tagwright.cli\nwith contextlib.suppress(SystemExit): tagwright.cli.main()\n"
        "print([name for name, module in sys.modules.items() if module is None])"
    )
    assert subprocess.check_output([sys.executable, "-c", program, "--version"], text=True).endswith("\n[]\n")
