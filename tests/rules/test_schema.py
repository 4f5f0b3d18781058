import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from tagwright import locations
from tagwright.rules.reading.schema import json_schema

PUBLISHED = Path(__file__).parents[2] / "docs" / "rules.schema.json"
VALIDATOR = jsonschema.Draft7Validator(json_schema())


def test_the_published_schema_is_current():
    jsonschema.Draft7Validator.check_schema(json_schema())
    assert json.loads(PUBLISHED.read_text(encoding="utf-8")) == json_schema(), "run `tagwright rules schema` into it"


@pytest.mark.parametrize("path", sorted(locations.RULES.glob("*/*.yaml")), ids=lambda path: "/".join(path.parts[-2:]))
def test_the_schema_accepts_a_bundled_file(path):
    VALIDATOR.validate(yaml.load(path.read_text(encoding="utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


@pytest.mark.parametrize(
    "text",
    ["sufixes: {}", "patterns: [{match: a}]", "patterns: [{match: [A-Z], tag: NN}]", "words: [a]", "sets: {a: {x: y}}"],
)
def test_the_schema_and_the_loader_refuse_alike(problems, text):
    assert problems(text)
    assert not VALIDATOR.is_valid(yaml.safe_load(text))


def test_the_examples_in_the_reference_load(load):
    blocks = PUBLISHED.with_name("rules.md").read_text(encoding="utf-8").split("```yaml\n")[1:]
    assert len(blocks) > 3
    for block in blocks:
        text = block.split("```")[0]
        load(text, tags=())
        VALIDATOR.validate(yaml.safe_load(text))
