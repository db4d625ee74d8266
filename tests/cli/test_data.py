"""`doodlehat data`, with a loopback stand-in for the data sets' homes."""

import csv
from itertools import islice

import pytest
from PIL import Image

from classifier import HOUSE_OF_BEAST
from tests.training.datasets.origin import kmnist_files, published_lines, serving
from tests.training.doodles import drawing_of
from training.datasets.quickdraw import Part, lot_of

NO_TENSORFLOW = "import sys; sys.modules['tensorflow'] = None"


def drawings(shape, part, count):
    all_hands = (drawing_of(shape, hand) for hand in range(10_000))
    return list(islice((each for each in all_hands if lot_of(each) in part.value), count))


@pytest.fixture
def origin():
    with serving() as origin:
        yield origin


async def test_fetched_drawings_are_exported_cleaned(launch, origin, tmp_path, classifier):
    train = [*drawings("ladder", Part.TRAIN, 3), *drawings("umbrella", Part.TRAIN, 1)]
    test = drawings("umbrella", Part.TEST, 1)
    origin.files["ladder.ndjson"] = published_lines("ladder", train + test)
    for arguments in [
        ("fetch", "--word", "Ladder", "--mirror", origin.address),
        ("export", "out", "ladder", "--size", 200),
    ]:
        run = await launch("data", *arguments, first=NO_TENSORFLOW)
        assert await run.ended() == 0, run.err
    assert "Wrote 3 training and 1 test pictures" in run.out

    def seen(part):
        files = (tmp_path / "out" / part / "ladder").iterdir()
        return [classifier.classify(file).guesses[0].label for file in files]

    assert seen("train") == ["ladder"] * 3
    assert seen("test") == ["umbrella"], "what is measured on is never cleaned"
    with Image.open(tmp_path / "out/train/ladder/000001.png") as picture:
        assert picture.size == (200, 200)
    [reject] = csv.DictReader((tmp_path / "out/thrown-out.csv").read_text().splitlines())
    assert list(reject.values()) == ["train/ladder.ndjson:4", "ladder", "wrong label", "umbrella"]


async def test_nothing_is_downloaded_when_the_operator_names_the_data(launch, origin, home):
    origin.files = kmnist_files()
    run = await launch("data", "fetch", "kmnist", "--mirror", origin.address, DOODLEHAT_DATA="mine")
    assert await run.ended() == 0
    assert "Nothing is downloaded" in run.out
    assert not origin.asked
    assert not (home / "data").exists()


async def test_the_house_animals_are_the_default_and_no_folder_is_overwritten(launch, tmp_path):
    (train := tmp_path / "data/quickdraw/train").mkdir(parents=True)
    lines = published_lines("", drawings("sun", Part.TEST, 1) + drawings("sun", Part.TRAIN, 3))
    for word in [*HOUSE_OF_BEAST, "sun"]:
        (train / f"{word}.ndjson").write_bytes(lines)
    export = ("data", "export", "out", "--no-clean", "--count", 3, "--data", "data")
    run = await launch(*export)
    assert await run.ended() == 0, run.err
    assert "Wrote 20 training and 10 test pictures" in run.out
    assert {folder.name for folder in tmp_path.glob("out/train/*")} == set(HOUSE_OF_BEAST)
    again = await launch(*export)
    assert await again.ended() == 1
    assert "out is not empty" in again.err


async def test_a_failed_export_leaves_no_pictures(launch, tmp_path):
    (train := tmp_path / "quickdraw/train").mkdir(parents=True)
    (train / "sun.ndjson").write_bytes(published_lines("sun", drawings("sun", Part.TRAIN, 1)))
    (train / "owl.ndjson").write_text("<html>")
    run = await launch("data", "export", "out", "sun", "owl", "--no-clean", "--data", ".")
    assert await run.ended() == 1
    assert "owl.ndjson is not a QuickDraw drawing" in run.err
    assert not list((tmp_path / "out").iterdir())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("fetch kmnist --mirror {}", "answered 404"),
        ("fetch --word snitch --mirror {}", "QuickDraw has no drawings of snitch."),
        ("fetch --mirror downloads", "an address that starts with"),
        ("export out owl", "run `doodlehat data fetch quickdraw`"),
    ],
)
async def test_a_failure_is_one_sentence(launch, origin, arguments, message):
    run = await launch("data", *arguments.format(origin.address).split())
    assert await run.ended() == 1
    [line] = run.err.splitlines()
    assert message in line
