"""`doodlehat draw`."""

import json

import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli import app
from classifier.gallery import Gallery
from classifier.strokes import parse_drawing

GALLERY = Gallery()


@pytest.fixture
def draw(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DOODLEHAT_HOME", str(home))
    return lambda *arguments: CliRunner().invoke(app, ["draw", *arguments])


def words_in(result):
    return [json.loads(line)["word"] for line in result.stdout.splitlines()]


def test_with_no_word_it_prints_every_word_and_writes_nothing(draw, tmp_path):
    result = draw("--json", "--count", "2")
    assert result.exit_code == 0
    assert words_in(result) == [word for word in GALLERY.words for _ in range(2)]
    assert not list(tmp_path.iterdir())


def test_lines_are_the_gallerys_drawings_and_none_comes_twice(draw):
    lines = draw("--json", "--count", "1000", "cat").stdout.splitlines()
    for line, strokes in zip(lines, GALLERY.drawings("cat"), strict=True):
        assert all(map(np.array_equal, parse_drawing(line), strokes))
        assert "." not in line


def test_words_are_found_as_guesses_are_judged(draw):
    found = words_in(draw("--json", "Kitten", "eiffel tower", "umbrela"))
    assert found == ["cat", "The Eiffel Tower", "umbrella"]


def test_an_unknown_word_is_named_and_the_rest_are_drawn(draw):
    result = draw("--json", "[b]quokka", "cat")
    assert result.exit_code == 1
    assert words_in(result) == ["cat"]
    assert "cannot draw '[b]quokka'" in result.stderr


def test_it_writes_an_animation(draw, tmp_path):
    [name] = draw("house").stdout.splitlines()
    with Image.open(tmp_path / name) as animation:
        assert animation.n_frames > 10


def test_a_folder_that_cannot_be_made_is_named(draw, tmp_path):
    (tmp_path / "taken").touch()
    result = draw("house", "--out", "taken")
    assert result.exit_code == 1
    assert "taken can't be used" in result.stderr
