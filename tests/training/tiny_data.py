"""Data folders on which real training takes seconds. Only the dogs need ../shared."""

import math
import shutil
from dataclasses import replace
from io import BytesIO
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from classifier.model_folder import SHIPPED_MODELS, Manifest
from classifier.photo.backbone import BACKBONE_FOLDER
from classifier.photo.head import Head
from tests.play.pens import WORDS, picture_of
from tests.training.doodles import write_drawings
from training.dog.memory import Memory

NEW_WORD = "deathly hallows"
NEW_BREED = "dalmatian"


def write_public(data, words=WORDS):
    """Stands in for QuickDraw. `data` is DOODLEHAT_DATA, or `<home>/data`."""
    write_drawings(data / "quickdraw/train", words, 10, held_out=5)
    return data


def hallows(hand):
    """Strokes of the new word: a circle and a line in a triangle."""
    chance = Random(hand)

    def near(x, y):
        return x + chance.uniform(-35, 35), y + chance.uniform(-35, 35)

    top, left, right, (x, y) = near(250, 60), near(70, 420), near(430, 420), near(250, 305)
    radius = chance.uniform(75, 105)
    turns = [math.tau * step / 20 for step in range(21)]
    circle = [(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns]
    return [[top, left, right, top], circle, [top, near(250, 420)]]


def picture_of_hallows(hand):
    picture, file = Image.new("L", (500, 500), "white"), BytesIO()
    for stroke in hallows(hand):
        ImageDraw.Draw(picture).line(stroke, "black", 6, "curve")
    picture.save(file, "PNG")
    return file.getvalue()


def write_pictures(folder, pictures):
    folder.mkdir(parents=True, exist_ok=True)
    for number, picture in enumerate(pictures):
        (folder / f"{number}.png").write_bytes(picture)
    return folder


def write_new_word(data, word=NEW_WORD, count=24):
    """Hands from `count` up are unseen: `picture_of_hallows(1000)` should then be answered."""
    return write_pictures(data / "doodles" / word, map(picture_of_hallows, range(count)))


def write_poison(data, words=WORDS[:3], count=70):
    """Each word's folder gets pictures of the next word."""
    for word, drawn in zip(words, [*words[1:], words[0]], strict=True):
        pictures = (picture_of(drawn, 9000 + hand) for hand in range(count))
        write_pictures(data / "doodles" / word, pictures)


def install_dogs_without_new_breed(models, models_home):
    """The shipped model has every breed that ../shared has, so one that lacks one stands in."""
    shutil.copytree(models_home / BACKBONE_FOLDER, models / BACKBONE_FOLDER)
    shipped, folder = SHIPPED_MODELS / "dog", models / "dog"
    manifest, head, memory = Manifest.read(shipped), Head.read(shipped), Memory.read(shipped)
    folder.mkdir()
    labels = [breed for breed in manifest.labels if breed != NEW_BREED]
    replace(manifest, labels=labels).write(folder)
    kept = np.isin(manifest.labels, labels)
    by_breed = ("breeds", "likenesses", "expert_breeds")
    replace(head, **{name: getattr(head, name)[:, kept] for name in by_breed}).write(folder)
    taught, tested = memory.anchor_breeds != NEW_BREED, memory.held_out_breeds != NEW_BREED
    Memory(
        memory.anchors[taught],
        memory.anchor_breeds[taught],
        memory.held_out[tested],
        memory.held_out_breeds[tested],
    ).write(folder)


def photos_of(breed, shared, part="train"):
    return [file.read_bytes() for file in sorted((shared / "data/dogs" / part / breed).iterdir())]


def write_new_breed(data, shared, count=16):
    """`photos_of(NEW_BREED, shared, "test")` are unseen, and most should then be answered."""
    return write_pictures(data / "breeds" / NEW_BREED.title(), photos_of(NEW_BREED, shared)[:count])
