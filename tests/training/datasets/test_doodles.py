import json
import re
import struct
import unicodedata
from itertools import pairwise

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from classifier import Reading, fingerprint, same_drawing
from classifier.strokes import sheet_of
from tests.play.pens import lines_of, picture_of
from tests.training.datasets.origin import published_lines
from tests.training.doodles import drawing_of
from training.datasets.doodles import Sample, read_samples
from training.datasets.formats import simplify
from training.datasets.quickdraw import lot_of, read_drawings
from training.errors import TrainingError

ENVELOPES = [drawing_of("envelope", hand) for hand in range(3)]
SIMPLIFIED = published_lines("envelope", ENVELOPES)


def as_bin(drawings):
    return b"".join(
        struct.pack("<Q2sbIH", 5891796615823360, b"NZ", 1, 1488400896, len(drawing))
        + b"".join(struct.pack("<H", len(xs)) + bytes(xs) + bytes(ys) for xs, ys in drawing)
        for drawing in drawings
    )


def as_raw(drawing):
    """Many real-valued points, off the origin and with times."""
    raw = []
    for stroke in drawing:
        points = np.concatenate([np.linspace(a, b, 30) for a, b in pairwise(np.transpose(stroke))])
        raw.append([*(points.T * 3.7 - 50.25).tolist(), list(range(len(points)))])
    return raw


def as_bitmap(drawing):
    sheet = sheet_of(np.transpose(stroke) for stroke in drawing)
    return cv2.resize(cv2.dilate(sheet, np.ones((9, 9))), (28, 28), interpolation=cv2.INTER_AREA)


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def test_all_four_published_formats_give_the_same_doodles(tmp_path, classifier):
    files = {
        "full_simplified_envelope.ndjson": SIMPLIFIED,
        "full_raw_envelope.ndjson": published_lines("envelope", map(as_raw, ENVELOPES)),
        "full_binary_envelope.bin": as_bin(ENVELOPES),
    }
    bitmaps = np.stack([as_bitmap(drawing).ravel() for drawing in ENVELOPES])
    np.save(tmp_path / "full_numpy_bitmap_envelope.npy", bitmaps)
    samples = read_samples(write(tmp_path, files))
    assert {sample.word for sample in samples} == {"envelope"}
    binary, pictures, raw, simplified = (samples[n : n + 3] for n in range(0, 12, 3))
    assert [s.lot for s in binary] == [s.lot for s in simplified] == list(map(lot_of, ENVELOPES))
    for one, other in zip(raw, simplified, strict=True):
        assert same_drawing(fingerprint(one.sheet()), fingerprint(other.sheet()))
        assert sum(map(len, one.strokes)) < 12
    for sample, bitmap in zip(pictures, bitmaps, strict=True):
        verdict = classifier.classify(Image.fromarray(bitmap.reshape(28, 28)), Reading.DOODLE)
        assert np.array_equal(sample.sheet(), verdict.sheet)
    assert raw[2].source == "full_raw_envelope.ndjson:3"


def test_any_stroke_format_serves_as_the_public_data(tmp_path):
    simplified = read_drawings(write(tmp_path / "a", {"hot dog.ndjson": SIMPLIFIED}))
    binary = read_drawings(write(tmp_path / "b", {"full_binary_hot dog.bin": as_bin(ENVELOPES)}))
    assert (binary.words, binary.fingerprint()) == (["hot dog"], simplified.fingerprint())
    lines = published_lines("sun", map(as_raw, ENVELOPES))
    raw = read_drawings(write(tmp_path / "c", {"sun.NDJSON": lines, "._sun.ndjson": b"\0"}))
    assert (len(raw.labels), raw.points.min(), raw.points.max()) == (3, 0, 255)


@pytest.mark.parametrize("spell", [float, str])
def test_a_drawing_keeps_its_lot_however_its_numbers_are_spelled(tmp_path, spell):
    drawing = [[[0, 100, 101, 254], [0, 50, 50, 90]]]
    respelled = [[list(map(spell, axis)) for axis in stroke] for stroke in drawing]
    [sample] = read_samples(write(tmp_path, {"sun.ndjson": published_lines("sun", [respelled])}))
    assert sample.lot == lot_of(drawing)


def test_a_picture_is_traced_as_in_play_and_keeps_its_lot_when_moved(tmp_path, classifier):
    picture = picture_of("sun", 1)
    first, second = read_samples(write(tmp_path, {"sun/a.png": picture, "sun/old/b": picture}))
    assert np.array_equal(first.sheet(), classifier.classify(picture).sheet)
    assert (first.lot, second.word, second.source) == (second.lot, "sun", "sun/old/b")


@pytest.mark.parametrize(
    ("name", "word"),
    [
        ("Teddy_Bear/1.ndjson", "teddy-bear"),
        ("full%2Fsimplified%2Fteddy-bear (1).ndjson", "teddy-bear"),
        ("full_simplified_the eiffel tower.jsonl", "The Eiffel Tower"),
        ("golden_snitch.ndjson", "golden snitch"),
        ("full moon.ndjson", "full moon"),
        (unicodedata.normalize("NFD", "crêpe.ndjson"), "crêpe"),
    ],
)
def test_names_become_words(tmp_path, name, word):
    samples = read_samples(write(tmp_path, {name: SIMPLIFIED}), ["teddy-bear", "The Eiffel Tower"])
    assert {sample.word for sample in samples} == {word}


def test_what_file_managers_and_people_leave_about_is_passed_over(tmp_path):
    clutter = [".DS_Store", "sun/Thumbs.db", "sun/._a.png", "__MACOSX/sun/a.png", "README.md"]
    write(tmp_path, dict.fromkeys(clutter, b"\0") | {"sun.ndjson": SIMPLIFIED})
    assert len(read_samples(tmp_path)) == 3


def test_a_word_is_capped_over_all_its_files(tmp_path):
    write(tmp_path, dict.fromkeys(["a.ndjson", "b/1.ndjson", "b/2.ndjson"], SIMPLIFIED))
    assert "".join(sample.word for sample in read_samples(tmp_path, most_a_word=4)) == "aaabbbb"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("sun/a.png", picture_of("sun", 1)[:900]),
        ("sun/a.docx", b"PK"),
        ("loose.png", picture_of("sun", 1)),
        ("sun.ndjson", SIMPLIFIED[:-20]),
        ("sun.ndjson", SIMPLIFIED.decode().encode("utf-16")),
        ("sun.ndjson", json.dumps({"drawing": [[["a"], ["b"]]]}).encode()),
        ("sun.bin", as_bin(ENVELOPES)[:-1]),
        ("sun.bin", SIMPLIFIED),
        ("sun.npy", b""),
        ("sun.npy", SIMPLIFIED),
        ("_.ndjson", SIMPLIFIED),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_named(tmp_path, name, content):
    with pytest.raises(TrainingError, match=re.escape(str(tmp_path / name))):
        read_samples(write(tmp_path, {name: content}))


@pytest.mark.parametrize("array", [np.zeros((2, 784)), np.zeros((2, 9), np.uint8), np.array([{}])])
def test_an_array_of_something_else_is_named(tmp_path, array):
    np.save(tmp_path / "sun.npy", array)
    with pytest.raises(TrainingError, match=r"sun\.npy is not a whole array"):
        read_samples(tmp_path)


def test_an_empty_or_missing_folder_is_named(tmp_path):
    with pytest.raises(TrainingError, match="no doodles in"):
        read_samples(tmp_path)
    with pytest.raises(TrainingError, match="no folder"):
        read_samples(tmp_path / "gone")


def test_canvas_strokes_keep_their_look():
    strokes = [line.points for line in lines_of("snowman", 1)]
    sample = Sample.from_strokes("snowman", "canvas", strokes)
    assert same_drawing(fingerprint(sample.sheet()), fingerprint(sheet_of(strokes)))


numbers = st.floats(allow_nan=False, allow_infinity=False)


@given(st.lists(st.lists(st.tuples(numbers, numbers), min_size=1, max_size=8), max_size=4))
def test_any_strokes_simplify_into_the_square(strokes):
    drawing = simplify(strokes)
    assert len(drawing) == len(strokes)
    assert all(xs and len(xs) == len(ys) and bytes(xs + ys) for xs, ys in drawing)
