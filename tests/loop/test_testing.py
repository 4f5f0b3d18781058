"""Each guard of `tagwright.testing` must fail when what it guards is broken."""

import pytest

from tagwright import TagwrightError
from tagwright.analysis.diff import accept
from tagwright.testing import pack_tests

GOOD = "suffixes:\n  ndly: {tag: ADV, examples: ['{kindly}']}\n"


class Outcomes(dict):
    def pytest_runtest_logreport(self, report):
        if report.when == "call":
            self[report.nodeid.rpartition("::")[2]] = report.longreprtext


@pytest.fixture
def guard(here):
    """Runs a user's test file, and returns each test's message, which is empty if it passed."""

    def guard(settings=""):
        name = f"test_{here.name}.py"
        (here / name).write_text(f"from tagwright.testing import pack_tests\nTestPack = pack_tests('pack', {settings})")
        outcomes = Outcomes()
        pytest.main([name, "-q", "--import-mode=importlib", "-p", "no:cacheprovider"], [outcomes])
        return outcomes

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
        yield guard


def test_a_sound_pack_passes(pack, held_out, guard):
    accept(pack(GOOD), held_out, "kept.snapshot")
    outcomes = guard("corpus='held-out.txt', snapshot='kept.snapshot', accuracy=80, coverage=16")
    names = ["test_check", "test_snapshot", "test_accuracy", "test_coverage", "test_rule[suffix:ndly]"]
    assert outcomes == dict.fromkeys(names, "")


def test_each_guard_can_fail(pack, held_out, guard):
    accept(pack(GOOD), held_out, "kept.snapshot")
    pack(GOOD + "  ak: ADJ\n  ish: {tag: ADJ, examples: ['{red}']}\nsets: {spare: {words: [x]}}")
    outcomes = guard("corpus='held-out.txt', snapshot='kept.snapshot', accuracy=95, coverage=51")
    assert outcomes["test_rule[suffix:ndly]"] == ""
    assert "has no example" in outcomes["test_rule[suffix:ak]"]
    assert "did not fire" in outcomes["test_rule[suffix:ish]"]
    assert "spare" in outcomes["test_check"]
    assert "the {yak} sleeps .: NOUN -> ADJ, broken, by suffix:ak (new)" in outcomes["test_snapshot"]
    assert "under the floor of 95%" in outcomes["test_accuracy"]
    assert "reach 50.00%" in outcomes["test_coverage"]


def test_training_data_cannot_flatter_the_floor(pack, guard):
    pack("suffixes: {s: ADJ}")
    assert "under the floor" in guard("corpus='train.txt', accuracy=90")["test_accuracy"]


def test_a_mistake_in_a_file_is_one_failure(pack, guard):
    pack("suffixes: {ly: AVD}", load=False)
    (message,) = guard().values()
    assert "rules.yaml:2:16" in message


@pytest.mark.parametrize("settings", [{"corpus": "a"}, {"accuracy": 90}, {"corpus": "a", "coverage": 0.9}])
def test_settings_that_would_guard_nothing_are_refused(settings):
    with pytest.raises(TagwrightError):
        pack_tests("hi", **settings)
