"""A whole game in a busy chat, on the platforms that limit what a bot may send."""

from random import Random

import pytest

from bot.cards.drawing import Line
from bot.game.words import Judgement
from tests.platforms.discord.table import open_table as on_discord
from tests.platforms.telegram.table import open_table as on_telegram
from tests.play.pens import Canvas, other_than, pick_word

ROUND_SECONDS, GRACE_SECONDS = 80, 5
GUESSED_AFTER = (24, 8, 8, None, 8, 14)
"""For each turn. Nobody gets the fourth."""
SECONDS_BETWEEN_REMARKS = 4


class Turn:
    """One player draws a line every second, and the other ten never stop talking."""

    def __init__(self, game, clock, table, drawer, word):
        self._clock, self._word = clock, word
        self._canvas = Canvas(game, drawer.private)
        self._chance = Random(drawer.name)
        self._guessers = [seat for seat in table.seats if seat is not drawer]
        self._second = 0
        judge = game.services.lexicon.judge
        slips = [word[:at] + "q" * n + word[at + n :] for at in range(len(word)) for n in (1, 2)]
        near = [slip for slip in slips if judge(slip, word, ()) is Judgement.NEAR]
        self._remarks = [*near[:1], other_than(word), "no idea"]

    async def play(self, seconds):
        for _ in range(seconds):
            await self.draw()
            self._second += 1
            first = self._second % SECONDS_BETWEEN_REMARKS
            for seat in self._guessers[first::SECONDS_BETWEEN_REMARKS]:
                await seat.say(self._chance.choice(self._remarks))
            await self._clock.advance(1)

    async def draw(self):
        points = [(self._chance.randrange(1000), self._chance.randrange(1000)) for _ in range(2)]
        assert await self._canvas.draw([Line(points)])

    async def be_guessed(self):
        for seat in self._guessers:
            await seat.say(self._word)


def messages(traffic):
    return [(at, kind, text) for at, kind, text in traffic if kind in ("send", "edit")]


@pytest.mark.usefixtures("drawable")
@pytest.mark.parametrize("open_table", [on_discord, on_telegram], ids=["discord", "telegram"])
async def test_ten_chatty_players_draw_no_429_and_results_go_before_frames(game, clock, open_table):
    async with open_table(game, seats=11) as table:
        await table.seats[0].command("/play turns")
        for seat in table.seats[1:]:
            await seat.press("Join")
        await table.seats[0].press("Start")

        for drawer, seconds in zip(table.seats, GUESSED_AFTER, strict=False):
            await clock.advance(3)
            word = await pick_word(drawer)
            turn, began = Turn(game, clock, table, drawer, word), len(table.traffic)
            await turn.play(seconds or ROUND_SECONDS - 1)
            await turn.draw()
            if not seconds:
                frames = len(messages(table.traffic[began:]))
                assert frames >= 0.6 * ROUND_SECONDS / table.platform.frame_seconds

            # A line is waiting to be shown, and from here on the result must come first.
            decided = len(table.traffic)
            if seconds:
                await turn.be_guessed()
                await turn.play(GRACE_SECONDS - 1)
            due = table.now() + 1
            await clock.advance(1)
            at, kind, text = messages(table.traffic[decided:])[0]
            assert (kind, word in text.lower(), drawer.name in text) == ("send", True, True)
            assert at - due <= 1

        assert "Play again" in [button.label for button in table.public[-1].buttons]
        assert sum(kind == "react" for _, kind, _ in table.traffic) >= 10
        assert table.refusals == []
