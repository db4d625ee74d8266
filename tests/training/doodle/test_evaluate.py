import subprocess
import sys

import pytest

from classifier import Guess
from tests.classifier.scenes import SHAPES, clean, quickdraw_line
from training.doodle.answers import Answer, calibration_error, house_accuracy
from training.doodle.evaluate import evaluate
from training.errors import TrainingError


def write_lines(file, *shapes):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("".join(quickdraw_line(SHAPES[shape]) + "\n" for shape in shapes))


def tables_of(data):
    report = evaluate(data, data / "no-models")
    return {table.title: [list(row) for row in table.rows] for table in report.tables}


def test_mistakes_are_counted_and_named(tmp_path):
    write_lines(tmp_path / "sun.ndjson", "sun", "sun")
    write_lines(tmp_path / "ladder.ndjson", "ladder", "envelope")
    write_lines(tmp_path / "lion.ndjson", "envelope", "envelope")
    tables = tables_of(tmp_path)
    accuracy = dict(tables["Accuracy"])
    assert (accuracy["Drawings"], accuracy["Words"], accuracy["Top-1"]) == ("6", "3", "50.0%")
    assert tables["Worst words"][:2] == [["lion", "2", "0.0%"], ["ladder", "2", "50.0%"]]
    assert tables["Most confused pairs"] == [["lion", "envelope", "2"], ["ladder", "envelope", "1"]]
    [[house, *counts, _]] = tables["Where each house's animals were sorted"]
    assert (house, sum(map(int, counts))) == ("Gryffindor", 2)
    assert sum(int(row[1]) for row in tables["Calibration"]) == 6


@pytest.mark.parametrize("named", [".", "quickdraw"])
def test_training_drawings_are_never_measured(tmp_path, named):
    write_lines(tmp_path / "quickdraw/train/sun.ndjson", "ladder", "ladder")
    write_lines(tmp_path / "quickdraw/test/sun.ndjson", "sun")
    accuracy = dict(tables_of(tmp_path / named)["Accuracy"])
    assert (accuracy["Drawings"], accuracy["Top-1"]) == ("1", "100.0%")


def test_folders_of_pictures_are_read_and_what_is_left_out_is_listed(tmp_path):
    for name in ("Sun/a.png", "second set/sun/b.png", "griffin/c.png"):
        (tmp_path / name).parent.mkdir(parents=True)
        clean(SHAPES["sun"]).save(tmp_path / name)
    (tmp_path / "Sun/notes.txt").write_text("no picture")
    clean(SHAPES["sun"], ink="white").save(tmp_path / "Sun/blank.png")
    tables = tables_of(tmp_path)
    assert dict(tables["Accuracy"])["Top-1"] == "66.7%"
    assert tables["Most confused pairs"] == [["sun", "(blank)", "1"]]
    left_out = [str(tmp_path / name) for name in ("Sun/notes.txt", "griffin/c.png")]
    assert [name for name, _ in tables["Left out"]] == left_out


def test_a_folder_with_no_test_drawings_is_refused(tmp_path):
    write_lines(tmp_path / "quickdraw/train/sun.ndjson", "sun")
    with pytest.raises(TrainingError, match=r"no readable drawings in .*test"):
        tables_of(tmp_path)


def test_the_measures_match_a_worked_example():
    answers = [
        Answer("lion", [Guess("lion", 0.9)], "Gryffindor"),
        Answer("lion", [Guess("tiger", 0.9), Guess("lion", 0.1)], "Gryffindor"),
        Answer("owl", [Guess("owl", 0.5)], "Ravenclaw"),
        Answer("owl", [], None),
    ]
    assert house_accuracy(answers) == 0.75
    assert calibration_error(answers) == pytest.approx((2 * 0.4 + 0.5) / 4)


def test_it_does_without_tensorflow():
    program = "import sys, training.doodle.evaluate; sys.exit('tensorflow' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
