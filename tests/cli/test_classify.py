import json
from importlib import import_module
from pathlib import Path

import pytest
from PIL import Image, ImageFilter
from typer.testing import CliRunner

from bot.cli import app
from classifier import HOUSE_OF_BEAST, HOUSES, ModelMissingError
from tests.classifier.scenes import FLAG, SHAPES, clean, encoded, quickdraw_line

COMMAND = import_module("bot.cli.classify")


@pytest.fixture
def run(tmp_path, home, monkeypatch):
    """Run the command in an empty folder, and return its exit status and what it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DOODLEHAT_HOME", str(home))

    def run(*arguments, as_json=True):
        command = ["classify", *["--json"] * as_json, *arguments]
        result = CliRunner().invoke(app, command, catch_exceptions=False)
        lines = result.stdout.splitlines()
        return result.exit_code, [json.loads(line) for line in lines] if as_json else result.stdout

    return run


def draw(name, word):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(encoded(clean(SHAPES[word])))
    return name


def best(records):
    return [(record["input"], record["guesses"][0]["label"]) for record in records]


async def test_the_command_prints_one_object_and_nothing_else(launch, tmp_path):
    draw(tmp_path / "a.png", "envelope")
    command = await launch("classify", "--json", "a.png")
    assert (await command.ended(), command.err) == (0, "")
    record = json.loads(command.out)
    assert list(record) == ["input", "kind", "guesses", "house"]
    assert (record["kind"], best([record])) == ("doodle", [("a.png", "envelope")])
    assert record["house"] in HOUSES
    probabilities = [guess["probability"] for guess in record["guesses"]]
    assert probabilities == sorted(probabilities, reverse=True)
    assert len(probabilities) == 5


def test_folders_are_read_recursively_by_content_in_the_order_given(run):
    draw("art/b/no suffix", "sun")
    draw("art/a.txt", "ladder")
    draw("art/.hidden.png", "sun")
    draw("art/.git/c.png", "sun")
    Path("art/b/loop").symlink_to("..")
    status, records = run(draw("z.png", "umbrella"), "art")
    assert status == 0
    assert best(records) == [
        ("z.png", "umbrella"),
        ("art/a.txt", "ladder"),
        ("art/b/no suffix", "sun"),
    ]


def test_an_ndjson_file_gives_a_result_for_each_line(run):
    lines = [quickdraw_line(SHAPES["sun"]), "{", "", quickdraw_line(SHAPES["ladder"])]
    Path("d.ndjson").write_text("\r\n".join(lines), "utf-8-sig")
    status, (sun, broken, ladder) = run("d.ndjson")
    assert best([sun, ladder]) == [("d.ndjson:1", "sun"), ("d.ndjson:4", "ladder")]
    assert (status, broken["input"], list(broken)) == (1, "d.ndjson:2", ["input", "error"])


def test_unreadable_inputs_are_reported_and_the_rest_still_run(run):
    Path("notes.png").write_text("no picture")
    status, records = run("gone.png", "gone.ndjson", "notes.png", draw("a.png", "sun"))
    assert status == 1
    assert ["No such file" in record["error"] for record in records[:3]] == [True, True, False]
    assert best(records[3:]) == [("a.png", "sun")]


def test_an_empty_ndjson_file_is_not_passed_over(run):
    Path("d.ndjson").write_text("\n")
    assert run("d.ndjson") == (1, [{"input": "d.ndjson", "error": "That file is empty."}])


def test_a_blank_picture_has_no_guesses_and_no_house(run):
    Image.new("RGB", (50, 50), "white").save("b.png")
    assert run("b.png") == (0, [{"input": "b.png", "kind": "blank", "guesses": [], "house": None}])


def test_as_house_guesses_only_the_animals(run):
    _, [record] = run("--as", "house", draw("a.png", "sun"))
    assert {guess["label"] for guess in record["guesses"]} <= set(HOUSE_OF_BEAST)


def test_the_table_shows_a_name_as_text(run):
    status, table = run(draw("[red]\x1b.png", "sun"), as_json=False)
    assert status == 0
    assert "[red]?.png" in table
    assert "sun" in table


def test_a_first_photo_waits_for_the_set_up(run, home, models_home, pug, monkeypatch):
    def install():
        home.mkdir(exist_ok=True)
        (home / "models").symlink_to(models_home)

    monkeypatch.setattr(COMMAND, "install_models", install)
    Path("pug").write_bytes(pug)
    status, [record] = run("pug")
    assert (status, record["kind"], record["house"]) == (0, "dog", None)
    assert "pug" in [guess["label"] for guess in record["guesses"]]


def test_a_failed_set_up_is_tried_once_and_spares_the_doodles(run, pug, monkeypatch):
    tries = []

    def install():
        tries.append(1)
        raise ModelMissingError("The hub is away.")

    monkeypatch.setattr(COMMAND, "install_models", install)
    clean(FLAG, 300, 14).filter(ImageFilter.GaussianBlur(7)).save("doubtful.png")
    assert run(draw("a.png", "sun"))[0] == 0
    assert not tries
    assert (run("doubtful.png")[1][0]["kind"], len(tries)) == ("doodle", 1)
    Path("pug").write_bytes(pug)
    status, records = run("pug", "pug", "a.png")
    assert [record.get("error") for record in records] == ["The hub is away."] * 2 + [None]
    assert (status, len(tries)) == (1, 2)
