"""What the package declares covers what it holds, and each bundled pack links its sources and their licences."""

import re
import tomllib
from dataclasses import asdict
from pathlib import Path

import pytest
from packaging.licenses import canonicalize_license_expression

from tagwright.analysis.new import new_pack
from tagwright.packs.catalogue import describe
from tagwright.packs.folder import bundled_packs, find_pack

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
SHIPPED = {path for pattern in PROJECT["license-files"] for path in ROOT.glob(pattern)}
each_pack = pytest.mark.parametrize("pack", bundled_packs(), ids=lambda pack: pack.name)


def terms(expression):
    return set(canonicalize_license_expression(expression).split(" AND "))


@each_pack
def test_a_pack_links_each_source_and_its_licence(pack):
    about = describe(pack)
    assert about.data
    for data in about.data:
        for link in (data.source, data.licence_url):
            assert re.fullmatch(r"https://\S+", link), f"give {data.name} a `source` and a `licence_url`"
    for encoder in filter(None, (about.recipe.encoder, about.recipe.teacher)):
        assert encoder in str(list(map(asdict, about.data))), f"credit {encoder} under `data`"
    assert pack.lexicons / "about.yaml" in SHIPPED


@each_pack
def test_a_model_is_no_freer_than_its_data(pack):
    about = describe(pack)
    assert about.spdx, "name the model's terms under `spdx`"
    sources = " ".join(data.licence for data in about.data)
    assert about.non_commercial == bool(re.search("-NC|LicenseRef", about.spdx))
    assert about.non_commercial or not re.search("-NC|non-commercial", sources)
    assert "-SA" in about.spdx or "-SA" not in sources


def test_the_package_declares_the_terms_of_its_code_and_models_and_ships_their_texts():
    of_models = set().union(*(terms(describe(pack).spdx) for pack in bundled_packs()))
    assert terms(PROJECT["license"]) == {"MIT"} | of_models
    assert {ROOT / "LICENSE", ROOT / "NOTICE", *(ROOT / "LICENSES" / f"{name}.txt" for name in of_models)} <= SHIPPED


def test_a_copy_keeps_the_links(tmp_path):
    new_pack(tmp_path / "mine", "en-brown")
    copy, original = describe(find_pack(tmp_path / "mine")), describe(find_pack("en-brown"))
    assert (copy.data, copy.spdx) == (original.data, original.spdx)


def test_a_description_from_before_the_links_still_loads():
    about = describe(find_pack(ROOT / "tests/fixtures/released/from-en"))
    assert (about.spdx, about.data[0].source, about.data[0].licence) == ("", "", "CC BY-SA 4.0")
