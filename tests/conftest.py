import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def corpora():
    folder = os.environ.get("TAGWRIGHT_CORPORA")
    if not folder:
        pytest.skip("set TAGWRIGHT_CORPORA to the folder of public corpora (see docs/benchmarks.md)")
    return Path(folder)
