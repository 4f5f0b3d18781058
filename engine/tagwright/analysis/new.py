"""Starts a pack: from the commented template, or as a copy of another."""

import json
from dataclasses import dataclass
from pathlib import Path

import tagwright
from tagwright.analysis.check import read_rules
from tagwright.errors import Place, TagwrightError
from tagwright.formats.files import atomic_writer
from tagwright.packs.folder import ABOUT_FILE, Location, find_pack, is_pack
from tagwright.packs.saving import save_pack
from tagwright.rules.reading.schema import json_schema

_STARTER = Path(tagwright.__file__).parent / "starter"


@dataclass(frozen=True)
class NewPack:
    """`files` are in `folder`. `included` are the bundled rule files that its own include, and that were not copied."""

    folder: str
    files: list[str]
    included: list[str]


def schema_text() -> str:
    """The JSON Schema of a rule file, for editors."""
    return json.dumps(json_schema(), indent=2) + "\n"


def new_pack(folder: Location, source: Location | None = None) -> NewPack:
    """Write a starter pack, or a copy of the pack `source` with its model. No file is ever overwritten."""
    root, source = Path(folder), _STARTER if source is None else source
    extras = {
        root / "rules.schema.json": schema_text().encode(),
        root / "test_pack.py": (_STARTER / "test_pack.py.txt").read_bytes(),
    }
    if folder == "":
        raise TagwrightError("the folder's name is empty", "Name one, or write . for this one.")
    if is_pack(root):
        raise TagwrightError(
            "there is a pack here already; nothing was written", "Choose another folder.", Place(str(folder))
        )
    ruleset, model = read_rules(source)
    save_pack(root, model, ruleset, find_pack(source).lexicons / ABOUT_FILE)
    written = sorted(path for part in ("rules", "lexicons") for path in (root / part).rglob("*") if path.is_file())
    for path, content in extras.items():
        if not path.exists():
            with atomic_writer(path) as file:
                file.write(content)
            written.append(path)
    included = sorted("/".join(Path(file).parts[-2:]) for file in ruleset.lines.keys() - ruleset.own_files)
    return NewPack(str(folder), [path.relative_to(root).as_posix() for path in written], included)
