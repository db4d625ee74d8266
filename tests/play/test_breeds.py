import pytest

from classifier import Classifier
from tests.game.moves import choose, paid


@pytest.fixture(scope="module")
def classifier(models_home):
    return Classifier(models_home)


async def test_a_whole_game_of_breeds(game, open_table, clock, shared):
    async with open_table(game) as table:
        await choose(table.seats[0], "Rounds", "2")
        await table.seats[0].command("/play breed")
        for sender, breed in zip(table.seats, ("Dalmatian", "Pug"), strict=False):
            await sender.press("Send a dog")
            await sender.upload(
                min((shared / "data/dogs/train" / breed.lower()).iterdir()).read_bytes()
            )
            await sender.press(breed)
            await table.seats[2].press(breed)
            for _ in range(2):
                await clock.advance(18)
                await table.settle()
        result, podium = table.public[-2:]
        assert "Pug" in result.text
        assert result.picture
        assert f"{table.seats[2].name} · 250 points" in podium.text
        assert list(paid(game).values()) == [250]
        assert not table.refusals
