"""Nobody has to say whether a picture is a drawing or a photo."""

from random import Random

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from benchmarks.scenes.paper import crayon_photo, paper_photo
from classifier import Kind, ModelMissingError, Reading
from classifier.ink.finder import Ink
from classifier.ink.looks import Looks
from classifier.pictures import decode
from tests.classifier.scenes import FLAG, clean


def sample(shared, pattern, count):
    return Random(0).sample(sorted((shared / "data").glob(pattern)), count)


def looks(files):
    return [Ink(decode(file.read_bytes())).looks for file in files]


@pytest.fixture
def pug(shared):
    return decode(min((shared / "data/dogs/train/pug").iterdir()).read_bytes())


def test_other_peoples_sketches_never_look_photographed(shared):
    assert Looks.PHOTOGRAPHED not in looks(sample(shared, "sketches/*/*/*[02468ace].png", 40))


@pytest.mark.parametrize("folder", ["dogs/train/*", "people/train", "other/train"])
def test_photos_look_photographed(shared, folder):
    assert looks(sample(shared, f"{folder}/*", 40)).count(Looks.PHOTOGRAPHED) >= 37


@pytest.mark.parametrize("breed", ["samoyed", "bichon_frise", "maltese"])
def test_white_dogs_are_not_paper(with_photos, shared, breed):
    files = sorted((shared / "data/dogs/train" / breed).iterdir())
    palest = sorted(files, key=lambda file: -np.mean(Image.open(file).convert("L")))[:4]
    assert Kind.DOODLE not in {with_photos.classify(file).kind for file in palest}


def test_a_dog_cut_out_on_white_or_under_a_caption_is_a_dog(with_photos, pug):
    pug = pug.resize((300, 300))
    oval = Image.new("L", pug.size)
    ImageDraw.Draw(oval).ellipse((0, 0, *pug.size), 255)
    cut_out = Image.new("RGB", (360, 360), "white")
    cut_out.paste(pug, (30, 30), oval)
    captioned = Image.new("RGB", (300, 400), "white")
    captioned.paste(pug, (0, 100))
    ImageDraw.Draw(captioned).text((60, 25), "Monday", "black", font_size=44)
    assert [with_photos.classify(each).kind for each in (cut_out, captioned)] == [Kind.DOG] * 2


@pytest.mark.parametrize("scene", [paper_photo, crayon_photo])
def test_a_drawing_on_paper_is_a_doodle_with_the_photo_model_too(with_photos, scene):
    random = Random(1)
    assert {with_photos.classify(scene(FLAG, random)).kind for _ in range(4)} == {Kind.DOODLE}


def test_a_doubtful_picture_is_provisional_until_the_photo_model_has_seen_it(
    classifier, with_photos
):
    airbrushed = clean(FLAG, 300, 14).filter(ImageFilter.GaussianBlur(7))
    verdicts = [each.classify(airbrushed) for each in (classifier, with_photos)]
    assert [(v.kind, v.provisional) for v in verdicts] == [
        (Kind.DOODLE, True),
        (Kind.DOODLE, False),
    ]


def test_a_photo_without_the_photo_model_names_the_command(classifier, pug):
    with pytest.raises(ModelMissingError, match="doodlehat setup"):
        classifier.classify(pug)


def test_a_photo_read_as_a_doodle_is_shown_only_as_traced_lines(classifier, pug):
    shown = classifier.classify(pug, Reading.DOODLE).picture
    assert {colour for _, colour in shown.getcolors()} == {(0, 0, 0), (255, 255, 255)}


def test_a_drawing_can_be_read_as_a_dog(with_photos):
    verdict = with_photos.classify_strokes(FLAG, Reading.DOG)
    assert (len(verdict.guesses), verdict.house) == (5, None)


def test_a_plain_photo_of_a_thing_is_no_doodle(with_photos, shared):
    """Each of these has a smooth ground, and may be a drawing until the photo model sees it."""
    names = ("02b17ee7bf", "089c0aa6de", "1412de78b3", "20c587290e", "6769a7b710", "d74846a83b")
    kinds = [with_photos.classify(shared / f"data/other/train/{name}.webp").kind for name in names]
    assert kinds.count(Kind.OTHER) >= 5


def test_a_drawing_on_paper_too_rough_to_look_like_any_is_a_doodle(with_photos):
    grain = np.random.default_rng(0).integers(195, 256, (50, 50), np.uint8)
    paper = Image.fromarray(grain).resize((400, 400), Image.Resampling.BICUBIC).convert("RGB")
    drawing = ImageChops.multiply(paper, clean(FLAG, 400, 5).convert("RGB"))
    assert Ink(drawing).looks is Looks.PHOTOGRAPHED
    assert with_photos.classify(drawing).kind is Kind.DOODLE
