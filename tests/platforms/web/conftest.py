import pytest

from tests.platforms.web.clients import open_site
from tests.platforms.web.table import open_table


@pytest.fixture
async def site(game):
    async with open_site(game) as site:
        yield site


@pytest.fixture
async def table(game):
    async with open_table(game) as table:
        yield table


@pytest.fixture
def requests(game, monkeypatch):
    """Every request that reaches the game, which then handles it as usual."""
    seen = []
    handle = game.handle

    async def record(request):
        seen.append(request)
        await handle(request)

    monkeypatch.setattr(game, "handle", record)
    return seen
