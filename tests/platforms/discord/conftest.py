import pytest

from tests.platforms.discord.harness import open_server
from tests.platforms.discord.scripted import ScriptedGame
from tests.platforms.discord.standin.server import running_discord


@pytest.fixture
def scripted():
    return ScriptedGame()


@pytest.fixture
async def standin(scripted):
    """Any refusal fails the test, unless the test takes it off the list."""
    async with running_discord(scripted.clock) as standin:
        yield standin
    assert standin.refusals == []


@pytest.fixture
async def server(standin, scripted):
    async with open_server(standin, scripted) as server:
        yield server


@pytest.fixture
def otter(server):
    return server.join("Otter")
