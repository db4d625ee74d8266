import errno
import json
from itertools import chain

import pytest

from classifier.model_folder import SHIPPED_MODELS, Manifest
from tests.training.datasets.origin import kmnist_files, published_lines, serving, tar_of
from training.datasets.fetch import fetch_dogs, fetch_kmnist, fetch_quickdraw
from training.datasets.fetch.dogs import BREEDS
from training.datasets.kmnist import read_kmnist
from training.datasets.quickdraw import lot_of, read_drawings
from training.errors import TrainingError
from training.progress import silent

WORDS = ["hot dog", "sun"]
DRAWINGS = [[[[0, n % 256, 255], [n // 256, 255, 9]]] * (1 + n % 40) for n in range(1500)]
PUG, TOY = "Images/n02110958-pug/n02110958_1.jpg", "Images/n02113624-toy_poodle/n02113624_2.jpg"
PHOTOS = {PUG: b"pug" * 900, TOY: b"toy", "Images/n02115641-dingo/n02115641_3.jpg": b"wild"}


def fetch_words(data, progress, base, count=100):
    return fetch_quickdraw(data, progress, base, count=count, words=WORDS)


each_set = pytest.mark.parametrize(
    ("fetch", "name"),
    [
        (fetch_words, "sun.ndjson"),
        (fetch_kmnist, "kmnist-test-imgs.npz"),
        (fetch_dogs, "images.tar"),
    ],
)


@pytest.fixture
def origin(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with serving() as origin:
        origin.files = {f"{word}.ndjson": published_lines(word, DRAWINGS) for word in WORDS}
        origin.files |= kmnist_files() | {"images.tar": tar_of(PHOTOS)}
        yield origin


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


def contents(folder):
    files = (file for file in folder.rglob("[!.]*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def drawings(file):
    return [json.loads(line)["drawing"] for line in file.read_text().splitlines()]


def assert_fails_and_shows_nothing(fetch, data, origin, message):
    with pytest.raises(TrainingError, match=message):
        fetch(data, silent, origin.address)
    assert not list(data.glob("[!.]*"))


def test_the_first_drawings_are_split_by_lot_and_the_rest_stay_on_the_server(data, origin):
    folder = fetch_words(data, silent, origin.address)
    test = [drawing for drawing in DRAWINGS[:100] if lot_of(drawing) < 6]
    assert drawings(folder / "test/hot dog.ndjson") == test != []
    assert drawings(folder / "train/hot dog.ndjson") == [d for d in DRAWINGS[:100] if d not in test]
    assert read_drawings(folder / "train").words == WORDS
    assert origin.sent < len(origin.files["sun.ndjson"]) / 4


@pytest.mark.parametrize("count", [1, 30, 31])
def test_long_lines_and_a_short_file_give_what_there_is(data, origin, count):
    long = [drawing * 40 for drawing in DRAWINGS[:30]]
    origin.files["sun.ndjson"] = published_lines("sun", long).rstrip()
    folder = fetch_words(data, silent, origin.address, count)
    parts = [drawings(file) for file in folder.glob("*/sun.ndjson")]
    assert all(parts), "readers refuse an empty file"
    assert sorted(chain(*parts)) == sorted(long[:count])


def test_asking_for_more_replaces_fetched_files_and_never_the_operators_own(data, origin):
    (own := data / "quickdraw/train/hot dog.ndjson").parent.mkdir(parents=True)
    own.write_text("mine")
    for count, expected in [(20, 20), (50, 50), (10, 50)]:
        folder = fetch_words(data, silent, origin.address, count)
        assert sum(len(drawings(file)) for file in folder.glob("*/sun.ndjson")) == expected
    assert own.read_text() == "mine"


def test_kmnist_can_be_read_once_fetched(data, origin):
    characters = read_kmnist(fetch_kmnist(data, silent, origin.address), "test")
    assert characters.pictures.shape == (20, 28, 28)
    assert characters.labels.tolist() == [*range(10)] * 2


def test_dogs_join_the_operators_breeds_under_our_labels(data, origin):
    (own := data / "dogs/train/pug/mine.jpg").parent.mkdir(parents=True)
    own.write_bytes(b"mine")
    assert contents(fetch_dogs(data, silent, origin.address)) == {
        "train/poodle/n02113624_2.jpg": PHOTOS[TOY],
        "train/pug/mine.jpg": b"mine",
        "train/pug/n02110958_1.jpg": PHOTOS[PUG],
    }


def test_every_stanford_breed_is_one_that_the_model_names():
    assert len(BREEDS) == 120
    assert set(BREEDS.values()) - {None} <= set(Manifest.read(SHIPPED_MODELS / "dog").labels)


def test_an_archive_chooses_no_path_and_makes_no_link(data, origin, tmp_path):
    strays = ["../../../../out.jpg", f"{tmp_path}/out.jpg", "Images/../n02110958_5.jpg"]
    link = {"Images/n02110958-pug/n02110958_4.jpg": tmp_path}
    origin.files["images.tar"] = tar_of(dict.fromkeys(strays, b"x") | link | {PUG: b"pug"})
    folder = fetch_dogs(data, silent, origin.address)
    assert list(tmp_path.rglob("*.jpg")) == [folder / "train/pug/n02110958_1.jpg"]


@each_set
def test_a_broken_download_goes_on_from_its_last_byte(data, origin, tmp_path, fetch, name):
    origin.hangs_up[name] = 1234
    assert_fails_and_shows_nothing(fetch, data, origin, f"{name} broke off")
    origin.asked.clear()
    shares = []
    folder = fetch(data, lambda _, done: shares.append(done), origin.address)
    assert (name, 1234) in origin.asked
    assert all(first for asked, first in origin.asked if asked == name or "train" in asked)
    assert shares[-1] == max(shares) == 1
    assert contents(folder) == contents(fetch(tmp_path / "unbroken", silent, origin.address))
    assert not list(data.glob(".*.partial"))


@each_set
def test_a_set_that_is_there_is_not_asked_for_again(data, origin, fetch, name):
    before = contents(fetch(data, silent, origin.address))
    origin.files.clear()
    assert contents(fetch(data, silent, origin.address)) == before


@each_set
@pytest.mark.parametrize("wrong", [b"<html>Sign in to the hotel network</html>\n", b"", 1000])
def test_what_is_not_the_data_is_discarded(data, origin, fetch, name, wrong):
    right = origin.files[name]
    origin.files[name] = right[:wrong] if isinstance(wrong, int) else wrong
    assert_fails_and_shows_nothing(fetch, data, origin, f"{name} is damaged")
    origin.files[name] = right
    assert contents(fetch(data, silent, origin.address))


@each_set
def test_a_missing_file_is_named(data, origin, fetch, name):
    del origin.files[name]
    assert_fails_and_shows_nothing(fetch, data, origin, f"{name} answered 404")


@each_set
def test_a_full_disk_is_named(data, origin, monkeypatch, fetch, name):
    def fill_up(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        for writer in ("pathlib.Path.write_text", "pathlib.Path.write_bytes", "shutil.copyfile"):
            patch.setattr(writer, fill_up)
        assert_fails_and_shows_nothing(fetch, data, origin, "disk that holds .* is full")
    assert contents(fetch(data, silent, origin.address))


def test_a_server_that_has_gone_is_named(data, origin):
    with serving() as gone:
        pass
    assert_fails_and_shows_nothing(fetch_kmnist, data, gone, "cannot be reached")


def test_quickdraw_needs_ranges(data, origin):
    origin.honours_ranges = False
    origin.hangs_up["hot dog.ndjson"] = 10
    assert_fails_and_shows_nothing(fetch_words, data, origin, "ignores range requests")


def test_a_whole_file_starts_again_where_ranges_are_ignored(data, origin):
    origin.honours_ranges = False
    origin.hangs_up["images.tar"] = 1234
    assert_fails_and_shows_nothing(fetch_dogs, data, origin, "broke off")
    assert PHOTOS[PUG] in contents(fetch_dogs(data, silent, origin.address)).values()


def test_a_second_fetch_is_refused_while_one_runs(data, origin):
    def meanwhile(*_):
        with pytest.raises(TrainingError, match="Another run is fetching"):
            fetch_dogs(data, silent, origin.address)

    assert len(contents(fetch_dogs(data, meanwhile, origin.address))) == 2
