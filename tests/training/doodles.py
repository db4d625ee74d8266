"""Small QuickDraw folders, made from formulas."""

import json

from tests.play.pens import lines_of
from training.datasets.quickdraw import Part, lot_of


def drawing_of(word, hand):
    lines = lines_of(word, hand)
    return [[[point[axis] // 4 for point in line.points] for axis in (0, 1)] for line in lines]


def write_drawings(folder, words, count, *, held_out=4):
    """Each word gets `count` drawings to learn from and `held_out` to validate on."""
    folder.mkdir(parents=True, exist_ok=True)
    for word in words:
        wanted, lines, hand = {Part.TRAIN: count, Part.VALIDATION: held_out}, [], 0
        while any(wanted.values()):
            drawing, hand = drawing_of(word, hand), hand + 1
            part = next(part for part in Part if lot_of(drawing) in part.value)
            if wanted.get(part):
                wanted[part] -= 1
                lines.append(json.dumps({"word": word, "drawing": drawing}))
        (folder / f"{word}.ndjson").write_text("\n".join(lines))
    return folder
