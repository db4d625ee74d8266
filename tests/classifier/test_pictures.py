"""Formats, modes and limits."""

import struct
import zlib

import numpy as np
import pillow_heif
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageOps

from benchmarks.scenes.pen import stencil
from classifier import MAX_FILE_BYTES, Kind, Reading, UnreadableError
from classifier.files import files_under
from classifier.pictures import SIDE, decode
from tests.classifier.scenes import FLAG, clean, encoded, likeness

pillow_heif.register_heif_opener()

FORMATS = ["PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF", "HEIF"]
SAMPLES = {name: encoded(clean(FLAG, 128), name) for name in FORMATS}


@pytest.mark.parametrize("name", FORMATS)
def test_a_file_is_decoded_by_content_whatever_its_name(classifier, tmp_path, name):
    (tmp_path / "dog.jpg").write_bytes(SAMPLES[name])
    assert likeness(classifier.classify(tmp_path / "dog.jpg").sheet, FLAG) > 0.95


@pytest.mark.parametrize("ink", ["black", "white"])
@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_ink_on_transparency_reads_like_black_on_white(classifier, mode, ink):
    picture = Image.new("RGBA", (200, 200), (0, 0, 0, 0))
    picture.paste(ink, mask=stencil(FLAG, 200, 3, smooth=1))
    assert likeness(classifier.classify(encoded(picture.convert(mode))).sheet, FLAG) > 0.95


@pytest.mark.parametrize("orientation", range(2, 9))
def test_a_turned_jpeg_is_read_upright(classifier, orientation):
    # Each turn undoes itself, but for the two quarter turns, which undo each other.
    stored = clean(FLAG)
    stored.getexif()[ExifTags.Base.Orientation] = {6: 8, 8: 6}.get(orientation, orientation)
    stored = ImageOps.exif_transpose(stored)
    assert likeness(classifier.classify(encoded(stored)).sheet, FLAG) < 0.8
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    verdict = classifier.classify(encoded(stored, "JPEG", exif=exif))
    assert likeness(verdict.sheet, FLAG) > 0.95
    assert not verdict.picture.getexif()


@pytest.mark.parametrize("mode", ["1", "L", "P", "CMYK", "I", "F"])
def test_any_colour_mode_is_read(classifier, mode):
    picture = encoded(clean(FLAG).convert(mode), "TIFF")
    assert likeness(classifier.classify(picture).sheet, FLAG) > 0.95


def test_grey_ink_in_sixteen_bits_is_not_clipped_to_white(classifier):
    levels = np.asarray(clean(FLAG, ink="grey").convert("L")).astype(np.uint16) * 257
    assert likeness(classifier.classify(encoded(Image.fromarray(levels))).sheet, FLAG) > 0.95


@pytest.mark.parametrize("name", ["GIF", "PNG", "WEBP"])
def test_an_animation_is_read_by_its_first_frame(classifier, name):
    frames = encoded(clean(FLAG), name, save_all=True, append_images=[clean(FLAG).rotate(90)])
    assert likeness(classifier.classify(frames).sheet, FLAG) > 0.95


@pytest.mark.parametrize("size", [(1, 1), (640, 480), (1, 3000)])
@pytest.mark.parametrize("colour", ["white", "black", "teal", (0, 0, 0, 0)])
def test_an_empty_picture_is_blank(classifier, size, colour):
    verdict = classifier.classify(encoded(Image.new("RGBA", size, colour)))
    assert (verdict.kind, verdict.guesses, verdict.house) == (Kind.BLANK, [], None)


def test_every_sample_of_a_format_gets_a_verdict(classifier, shared):
    files = list(files_under(str(shared / "data/formats")))
    assert len(files) > 200
    kinds = {classifier.classify(file, Reading.DOODLE).kind for file in files}
    assert kinds == {Kind.DOODLE, Kind.BLANK}


def png_claiming(width, height):
    """Its pixels are missing, so only a refusal from the header can name the limit."""
    png = bytearray(encoded(Image.new("1", (8, 8))))
    png[16:24] = struct.pack(">II", width, height)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    return bytes(png)


def jpeg_claiming(width, height):
    jpeg = bytearray(SAMPLES["JPEG"])
    struct.pack_into(">HH", jpeg, jpeg.index(b"\xff\xc0") + 5, height, width)
    return bytes(jpeg)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: png_claiming(20_000, 20_000), "limit of 50 megapixels"),
        (lambda: png_claiming(10_000, 5_001), "limit of 50 megapixels"),
        (lambda: jpeg_claiming(20_000, 10_001), "limit of 200 megapixels"),
        (lambda: SAMPLES["PNG"].ljust(MAX_FILE_BYTES + 1), "limit of 25 MB"),
        (lambda: b"", "empty"),
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "no JPEG, PNG"),
    ],
)
def test_a_refusal_names_its_cause(make, cause):
    with pytest.raises(UnreadableError, match=cause):
        decode(make())


@pytest.mark.filterwarnings("error")
def test_a_phones_200_megapixel_jpeg_is_decoded_small():
    # An end marker, wherever it comes, completes a JPEG.
    assert decode(jpeg_claiming(16_320, 12_240)).size == (SIDE, SIDE * 3 // 4)
    assert Image.MAX_IMAGE_PIXELS


@pytest.mark.parametrize("name", FORMATS)
def test_a_file_that_is_cut_short_is_refused(name):
    with pytest.raises(UnreadableError, match="cut short"):
        decode(SAMPLES[name][: len(SAMPLES[name]) * 2 // 3])


@pytest.mark.filterwarnings("ignore::UserWarning")
@given(
    st.sampled_from(FORMATS), st.dictionaries(st.integers(0, 400), st.integers(0, 255), max_size=4)
)
def test_a_damaged_file_is_decoded_or_refused(name, damage):
    data = bytearray(SAMPLES[name])
    for place, byte in damage.items():
        data[place % len(data)] = byte
    try:
        assert decode(bytes(data)).mode == "RGB"
    except UnreadableError as error:
        assert str(error).startswith("That ")
