"""Modern forms, from open fonts. No typeface is in both lists, in any weight."""

from collections.abc import Iterable, Mapping

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from classifier.ink.pixels import Pixels

TRAINING_FONTS = {
    "AoyagiKouzanT.ttf": "fonts-aoyagi-kouzan-t",
    "ipaexg.ttf": "fonts-ipaexfont-gothic",
    "ipaexm.ttf": "fonts-ipaexfont-mincho",
    "kiloji.ttf": "fonts-kiloji",
    "KleeOne-Regular.ttf": "fonts-klee",
    "Konatu.ttf": "fonts-konatu",
    "kouzan-mouhitsu.ttf": "fonts-kouzan-mouhitsu",
    "kouzan-mouhitsu-gyosho.ttf": "fonts-kouzan-mouhitsu",
    "MTLmr3m.ttf": "fonts-motoya-l-maruberi",
    "OradanoGSRR.ttf": "fonts-oradano-mincho-gsrr",
    "RocknRollOne-Regular.ttf": "fonts-rocknroll",
    "Stick-Regular.ttf": "fonts-stick",
    "VL-Gothic-Regular.ttf": "fonts-vlgothic",
    "YOzRC_.ttf": "fonts-yozvox-yozfont-cute",
    "YOzRS_.ttf": "fonts-yozvox-yozfont-standard-kana",
}
"""Each file, and the Debian package that has it."""
TEST_FONTS = {
    "aoyagi-soseki.ttf": "fonts-aoyagi-soseki",
    "dejima-mincho-r227.ttf": "fonts-dejima-mincho",
    "sawarabi-gothic-medium.ttf": "fonts-sawarabi-gothic",
    "sawarabi-mincho-medium.ttf": "fonts-sawarabi-mincho",
    "setofont.ttf": "fonts-seto",
    "wqy-microhei.ttc": "fonts-wqy-microhei",
    "YuseiMagic-Regular.ttf": "fonts-yusei-magic",
}

_SIZE = 96


def open_fonts(files: Iterable[str]) -> dict[str, ImageFont.FreeTypeFont]:
    """Those that are installed. Pillow looks through the system's and the user's font folders."""
    fonts = {}
    for file in files:
        try:
            fonts[file] = ImageFont.truetype(file, _SIZE)
        except OSError:
            continue
    return fonts


def how_to_install(fonts: Mapping[str, str], found: Iterable[str] = ()) -> str:
    packages = sorted({fonts[file] for file in fonts.keys() - set(found)})
    return f"apt install {' '.join(packages)}"


def glyph(font: ImageFont.FreeTypeFont, character: str) -> Pixels:
    """White on black, with room round it."""
    page = Image.new("L", (_SIZE * 3 // 2,) * 2)
    ImageDraw.Draw(page).text((page.width / 2,) * 2, character, 255, font, anchor="mm")
    return np.asarray(page)
