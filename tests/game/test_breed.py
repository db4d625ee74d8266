import io

import pytest
from PIL import Image
from sqlalchemy import select

from bot.game.breeds import breed_facts
from bot.game.modes.breed.naming import breeds_called
from classifier import Classifier
from storage import tables
from tests.game.moves import paid
from tests.play.pens import newest, picture_of


@pytest.fixture(scope="module")
def classifier(models_home):
    return Classifier(models_home)


@pytest.fixture
def pugs(shared):
    return [file.read_bytes() for file in sorted((shared / "data/dogs/train/pug").iterdir())[:2]]


async def show_pug(seat, photo):
    await seat.command("/play breed")
    await seat.press("Send a dog")
    await seat.upload(photo)
    await seat.say("pug", addressed=True, direct=True)
    await seat.press("Pug")


async def watch(clock):
    for _ in range(6):
        await clock.advance(6)


def photos_kept(game):
    query = select(tables.drawings.c.id).where(tables.drawings.c.picture.is_not(None))
    return game.services.db.run_now(lambda db: db.scalars(query).all())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("lab", ["labrador_retriever"]),
        ("GSD", ["german_shepherd_dog"]),
        ("black lab", ["labrador_retriever"]),
        ("border collie cross", ["border_collie"]),
        ("She's a sausage dog!", ["dachshund"]),
        ("dalmation", ["dalmatian"]),
        ("bichon frise", ["bichon_frise"]),
        ("corgi", ["cardigan_welsh_corgi", "pembroke_welsh_corgi"]),
        ("dog", []),
        ("hamster", []),
    ],
)
def test_a_breed_is_found_by_its_everyday_name(typed, meant):
    assert breeds_called(typed, list(breed_facts())) == meant


async def test_a_round(table, game, clock, pugs):
    otter, badger, heron, marten = table.seats
    await show_pug(otter, pugs[0])
    options = [b.label for b in table.public[-1].buttons if b.label != "Report"]
    assert len(set(options)) == 4
    assert "Pug" not in table.transcript

    wrong = next(option for option in options if option != "Pug")
    await otter.press(badger.button("Pug"))
    await badger.press("Pug")
    await heron.press(wrong)
    await heron.press("Pug")
    assert not paid(game)
    frames = set()
    for _ in range(5):
        frames.add(table.public[-1].picture)
        await clock.advance(6)
    await clock.advance(5)
    await marten.press("Pug")
    await clock.advance(1)

    assert len(frames) == 5
    [hats_part] = [line for line in table.public[-2].text.splitlines() if "🎩" in line]
    hat_was_wrong = any(option in hats_part for option in options)
    assert paid(game) == {"badger": 100 + 25, "marten": 42 + 25 * hat_was_wrong}
    assert "Pug" in table.public[-2].text
    assert table.public[-2].picture
    assert not photos_kept(game)
    assert "Dog 2 of 6" in table.public[-1].text


async def test_the_sender_can_overrule_the_hat(table, clock, pugs):
    otter = table.seats[0]
    await otter.command("/play breed")
    await otter.press("Send a dog")
    await table.seats[1].press("Send a dog")
    assert "Someone else" in table.seats[1].told
    await otter.upload(picture_of("sun"))
    assert "no dog" in otter.told
    await otter.upload(pugs[0])
    await otter.say("hamster", addressed=True, direct=True)
    assert "no breed by that name" in otter.told
    await otter.say("gsd", addressed=True, direct=True)
    await otter.press("German Shepherd")
    await watch(clock)
    assert "German Shepherd" in table.public[-2].text.splitlines()[0]


async def test_asking_the_hat_about_the_frame_earns_nothing(table, game, clock, pugs):
    otter, badger, *_ = table.seats
    await show_pug(otter, pugs[0])
    await clock.advance(31)
    await badger.command("/dog", table.public[-1].picture, direct=True)
    await badger.press("Pug")
    await clock.advance(5)
    assert "No points for Badger" in table.transcript
    assert not paid(game)


async def test_a_photo_cannot_be_played_twice(table, clock, pugs):
    otter = table.seats[0]
    await show_pug(otter, pugs[0])
    await otter.command("/skip")
    await otter.press("Send a dog")
    smaller = io.BytesIO()
    Image.open(io.BytesIO(pugs[0])).reduce(2).save(smaller, "JPEG")
    await otter.upload(smaller.getvalue())
    assert "met that photo" in otter.told
    await otter.upload(pugs[1])
    assert "Which breed" in otter.told


async def test_no_picture_carries_the_uploads_location(table, clock, pugs):
    exif, tagged = Image.Exif(), io.BytesIO()
    exif[0x8825], exif[0x010E] = {1: "N", 2: (51.0, 30.0, 0.0)}, "at home"
    Image.open(io.BytesIO(pugs[0])).save(tagged, "JPEG", exif=exif, comment="at home")
    await table.seats[1].command("/dog", tagged.getvalue())
    await show_pug(table.seats[0], tagged.getvalue())
    await watch(clock)
    sent = [v.attachment.data for m in table.messages() for v in m.versions if v.attachment]
    assert len(sent) > 6
    assert not any(b"at home" in data or Image.open(io.BytesIO(data)).getexif() for data in sent)


async def test_a_reported_dog_goes_and_earns_nothing(table, game, pugs):
    otter, badger, heron, _ = table.seats
    await show_pug(badger, pugs[0])
    await heron.press("Pug")
    await otter.press("Report")
    assert not any(message.picture for message in table.public)
    assert not paid(game)
    assert not photos_kept(game)


async def test_a_dog_that_is_never_named_goes_with_its_round(table, game, clock, pugs):
    badger = table.seats[1]
    await badger.command("/play breed")
    await badger.press("Send a dog")
    await badger.upload(pugs[0])
    assert photos_kept(game)
    await clock.advance(90)
    assert "Dog 1 of 6" in table.public[-1].text
    assert not photos_kept(game)


async def test_holding_the_ring_with_no_dog_ends(table, clock):
    badger = table.seats[1]
    await badger.command("/play breed")
    for _ in range(3):
        await badger.press("Send a dog")
        await clock.advance(180)
    assert "twice" in badger.told
    assert "No dogs came" in newest(table.public, "Play again").text
