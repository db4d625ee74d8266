"""A scripted game on the real platform, with a group and two people."""

import pytest

from tests.platforms.telegram.running import run_hat
from tests.platforms.telegram.scripted import ScriptedGame


@pytest.fixture
def scripted():
    return ScriptedGame()


@pytest.fixture
def privacy():
    return True


@pytest.fixture
async def hat(scripted, privacy):
    async with run_hat(scripted, privacy=privacy) as hat:
        yield hat
    assert hat.telegram.refusals == [], "a test must take the refusals that it expects"


@pytest.fixture
def telegram(hat):
    return hat.telegram


@pytest.fixture
def platform(hat):
    return hat.platform


@pytest.fixture
def refusals(telegram):
    """Takes the refusals so far, as one text."""

    def take():
        taken = "\n".join(telegram.refusals)
        telegram.refusals.clear()
        return taken

    return take


@pytest.fixture
def otter(telegram):
    return telegram.person("Otter")


@pytest.fixture
def badger(telegram):
    return telegram.person("Badger")


@pytest.fixture
def group(telegram, otter):
    return telegram.group(admins=[otter])


@pytest.fixture
def write(hat):
    """Sends a message, and returns the request that it became, if any."""

    async def write(*message, **options):
        before = len(hat.game.requests)
        hat.telegram.write(*message, **options)
        await hat.settle()
        return next(iter(hat.game.requests[before:]), None)

    return write


@pytest.fixture
def press(hat):
    """Presses a message's first button, or sends the given data, and returns the answer."""

    async def press(person, posted, data=None):
        answer = hat.telegram.press(person, posted, data or posted.buttons[0]["callback_data"])
        await hat.settle()
        assert answer.answered
        return answer

    return press
