import os
import shutil
import subprocess
import sys
from pathlib import Path

import tagwright
from tagwright import locations


def test_a_read_only_install_with_nowhere_to_cache_still_tags(tmp_path):
    """This compiles every kernel that tagging needs, so it is the slowest test."""
    package = tmp_path / "site" / "tagwright"
    shutil.copytree(Path(tagwright.__file__).parent, package, ignore=shutil.ignore_patterns("__pycache__", "bundled"))
    shutil.copytree(locations.RULES, package / "bundled" / "rules")
    shutil.copytree(locations.LEXICONS / "hi", package / "bundled" / "lexicons" / "hi")
    # Permissions do not bind root. Nobody can make a folder inside a file, and the install is compared afterwards.
    (home := tmp_path / "home").touch()
    installed = set(package.rglob("*"))
    for path in (package, *installed):
        path.chmod(0o555)
    environment = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    environment |= {"HOME": str(home), "XDG_CACHE_HOME": str(home / "cache"), "PYTHONUTF8": "1"}
    command = [sys.executable, "-B", "-m", "tagwright", "tag", "--pack", "hi", "--text", "घर में"]
    run = subprocess.run(command, cwd=package.parent, env=environment, capture_output=True, encoding="utf-8")
    assert (run.returncode, run.stdout) == (0, "घर/NOUN में/ADP\n"), run.stderr
    assert "NUMBA_CACHE_DIR" in run.stderr
    assert set(package.rglob("*")) == installed
