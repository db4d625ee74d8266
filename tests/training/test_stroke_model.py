import json

import numpy as np

from tests.training.doodles import write_drawings
from training.datasets.quickdraw import Part, read_drawings
from training.strokes.evaluate import evaluate


def test_drawings_are_renumbered_as_a_model_numbers_its_words(tmp_path):
    drawings = read_drawings(write_drawings(tmp_path, ["envelope", "sun", "umbrella"], 3))
    under = drawings.under(["Umbrella", "lion", "envelope"])
    assert np.bincount(under.labels[under.indices(Part.TRAIN)]).tolist() == [3, 0, 3]
    assert len(under.indices(*Part)) == len(drawings.labels) * 2 // 3
    assert drawings.only(["umbrella", "lion", "sun"]).words == ["umbrella", "sun"]


def test_the_report_has_a_row_for_each_way_of_drawing(tmp_path):
    folder = write_drawings(tmp_path / "quickdraw/test", ["envelope", "sun"], 2, held_out=0)
    (folder / "sun.ndjson").rename(folder / "lion.ndjson")
    (folder / "griffin.ndjson").write_text(json.dumps({"drawing": [[[0, 9], [0, 9]]]}))
    [table] = evaluate(tmp_path, tmp_path / "no-models").tables
    rows = {way: figures for way, *figures in table.rows}
    assert table.title == "4 drawings"
    assert rows["As drawn"][:2] == rows["Backwards"][:2] == ["50.0%", "50.0%"]
