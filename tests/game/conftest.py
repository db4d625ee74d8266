import pytest

from bot.game import Game
from storage import Database
from tests.game.parlour import Parlour


@pytest.fixture
def parlour(game):
    return Parlour(game)


@pytest.fixture
def table(parlour, drawable):
    return parlour.table()


@pytest.fixture
def restart(parlour, database_url, classifier, clock):
    """Stop the game, and after some seconds start another on its database."""

    async def restart(after=0):
        old = clock.game.services
        await clock.game.close()
        clock.game = Game(
            Database(database_url), classifier, public_url=old.public_url, clock=clock
        )
        clock.game.services.lexicon = old.lexicon
        parlour.host(clock.game)
        await clock.advance(after)
        return clock.game

    return restart
