from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageSequence

from tests.platforms.telegram.table import open_table as open_telegram


@pytest.fixture
def classifier(with_hands):
    return with_hands


def assert_traced_star(text, picture):
    """The middle of the card is the paper, which has grey ink on it and no trace of skin."""
    assert "star" in text
    animation = Image.open(BytesIO(picture))
    assert animation.n_frames > 10
    for frame in ImageSequence.Iterator(animation):
        paper = np.asarray(frame.convert("RGB").crop((100, 100, 350, 350)))
        assert np.ptp(paper, axis=2).max() < 40


async def test_a_clip_gets_its_trail_and_a_guess(game, open_table, star_video):
    async with open_table(game) as table:
        [seat, *_] = table.seats
        await seat.upload(star_video)
        [reply] = [seen for seen in table.public + seat.private if "%" in seen.text]
        assert_traced_star(reply.text, reply.picture)
        assert not table.refusals


@pytest.mark.parametrize("kind", ["video", "video_note", "animation"])
async def test_telegrams_own_kinds_of_clip(game, star_video, kind):
    async with open_telegram(game) as table:
        telegram, seat = table.telegram, table.seats[0]
        telegram.write(seat.direct, seat.user, content=getattr(telegram, kind)(star_video))
        await table.settle()
        assert_traced_star(seat.direct.from_hat[-1].text, seat.direct.from_hat[-1].file)
        assert not table.refusals
