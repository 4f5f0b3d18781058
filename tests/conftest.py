import os
from pathlib import Path

import pytest
from hypothesis import settings

from tagwright.packs.catalogue import describe

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def corpora():
    folder = os.environ.get("TAGWRIGHT_CORPORA")
    if not folder:
        pytest.skip("set TAGWRIGHT_CORPORA to the folder of public corpora (see docs/benchmarks.md)")
    return Path(folder)


@pytest.fixture(scope="session", autouse=True)
def encoder_cache(tmp_path_factory):
    """Tests neither read nor fill the user's own cache of encoded sentences."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TAGWRIGHT_ENCODER_CACHE", str(tmp_path_factory.mktemp("encoded")))
        yield


@pytest.fixture
def bundled(request):
    """The bundled pack that a test is parametrized with, indirectly. One that has an encoder needs the extra."""
    if describe(request.param).recipe.encoder:
        pytest.importorskip("transformers", reason="install the encoder extra")
    return request.param
