import pytest

from tests.cli.process import Doodlehat, environment
from tests.cli.trainer import trainers


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def pug(shared):
    return min((shared / "data/dogs/test/pug").iterdir()).read_bytes()


@pytest.fixture
async def launch(tmp_path, home):
    """Start `doodlehat` in an empty folder. Keyword arguments are its settings."""
    started = []

    async def launch(*arguments, first="", **settings):
        env = environment(home, **settings)
        started.append(await Doodlehat.start(*arguments, cwd=tmp_path, env=env, first=first))
        return started[-1]

    yield launch
    for each in started:
        await each.clear_away()


@pytest.fixture
async def trainer(home):
    async with trainers(home) as start:
        yield start
