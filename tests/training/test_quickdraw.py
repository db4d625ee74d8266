from pathlib import Path

import pytest

from tests.training.doodles import write_drawings
from training.datasets.quickdraw import Part, read_drawings
from training.errors import TrainingError

WORDS = ["sun", "envelope", "ladder"]


def test_labels_do_not_depend_on_the_order_in_which_files_are_listed(tmp_path, monkeypatch):
    folder = write_drawings(tmp_path, WORDS, 2, held_out=1)
    first, listed = read_drawings(folder), list(folder.glob("*"))
    monkeypatch.setattr(Path, "glob", lambda *_: reversed(listed))
    second = read_drawings(folder)
    assert second.fingerprint() == first.fingerprint()
    strokes = {first.words[label]: len(first.strokes(i)) for i, label in enumerate(first.labels)}
    assert list(strokes.items()) == [("envelope", 2), ("ladder", 7), ("sun", 9)]


def test_a_drawing_stays_held_out_however_its_file_is_saved(tmp_path):
    file = write_drawings(tmp_path, ["sun"], 5, held_out=2) / "sun.ndjson"

    def held_out():
        drawings = read_drawings(tmp_path)
        return {drawings.strokes(i)[0].tobytes() for i in drawings.indices(Part.VALIDATION)}

    before = held_out()
    lines = reversed(file.read_text().replace(" ", "").splitlines())
    file.write_bytes(("\ufeff" + "\r\n\r\n".join(lines)).encode())
    assert held_out() == before
    assert len(before) == 2


@pytest.mark.parametrize(
    "line", ["<html>", "[]", '{"drawing": [[[1, 2], [3]]]}', '{"drawing": [[[NaN], [1]]]}']
)
def test_a_bad_line_is_named(tmp_path, line):
    (tmp_path / "sun.ndjson").write_text(f'{{"drawing": [[[1], [2]]]}}\n{line}\n')
    with pytest.raises(TrainingError, match=r"Line 2 of .*sun\.ndjson"):
        read_drawings(tmp_path)


def test_a_folder_without_drawings_is_named(tmp_path):
    with pytest.raises(TrainingError, match="no QuickDraw drawings"):
        read_drawings(tmp_path)
