import hashlib

import pytest

from tagwright.errors import TagwrightError
from tagwright.formats.standoff import read_standoff

TEXT = "the goat\nnot labelled\nबकरी 🐐 सोई\n"
ROWS = "line\tstart\tend\ttag\tsplit\n1\t4\t8\tNOUN\ttrain\n1\t0\t3\tDET\ttrain\n\n3\t7\t10\tVERB\tdev\n"
CHECKSUM = f"# SHA-256: {hashlib.sha256(TEXT.encode()).hexdigest()}\n"


@pytest.fixture
def read(tmp_path):
    def read(labels, split=None, text=TEXT):
        (tmp_path / "labels.tsv").write_bytes(labels.encode())
        (tmp_path / "text.txt").write_bytes(text.encode())
        return read_standoff(tmp_path / "labels.tsv", tmp_path / "text.txt", split)

    return read


def test_labels_point_into_the_text_by_code_points(read):
    train, dev = [("the", "DET"), ("goat", "NOUN")], [("सोई", "VERB")]
    found = [read(CHECKSUM + ROWS, split) for split in (None, "train", "dev", "test")]
    assert found == [[train, dev], [train], [dev], []]


@pytest.mark.parametrize("row", ["0 0 1 X dev", "9 0 1 X dev", "1 3 3 X dev", "1 4 9 X dev", "1 0 3 X all", "1 0 3 X"])
def test_a_row_that_labels_no_word_is_named(read, row):
    with pytest.raises(TagwrightError, match=r"labels\.tsv:2: .* labels no word"):
        read(CHECKSUM + row, "train")


def test_the_text_must_be_the_one_that_was_labelled(read):
    with pytest.raises(TagwrightError, match="not the text that"):
        read(CHECKSUM + ROWS, text=" " + TEXT)
    with pytest.raises(TagwrightError, match="no comment gives"):
        read(ROWS)


def test_an_unknown_split(read):
    with pytest.raises(TagwrightError, match="no split 'all'"):
        read(CHECKSUM + ROWS, "all")
