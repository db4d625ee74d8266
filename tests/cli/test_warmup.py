import shutil

from classifier.model_folder import NETWORK_FILE
from classifier.photo.backbone import BACKBONE_FOLDER
from tests.cli.process import answer, in_room
from tests.play.pens import picture_of

RETRY_SOON = "import bot.cli.warmup as warmup; warmup._FIRST_RETRY_SECONDS = 1"


async def test_the_game_plays_while_set_up_fails_and_is_retried(launch, home, models_home, pug):
    hat = await launch(first=RETRY_SOON)
    await hat.says("could not be downloaded.*Trying again in")
    async with in_room(await hat.ready()) as owner:
        assert "could not be downloaded" in (await answer(owner, picture=pug)).text
        assert (await answer(owner, picture=picture_of("sun"))).picture

        arriving = shutil.copytree(models_home / BACKBONE_FOLDER, home / "arriving")
        arriving.rename(home / "models" / BACKBONE_FOLDER)
        await hat.says("The dog model is ready")
        assert (await answer(owner, picture=pug)).picture


async def test_a_damaged_dog_model_does_not_end_the_game(launch, home, models_home):
    models = shutil.copytree(models_home, home / "models")
    (models / BACKBONE_FOLDER / NETWORK_FILE).write_bytes(b"cut short")
    hat = await launch()
    await hat.says("The dog model can't be loaded.*delete it")
    async with in_room(await hat.ready()) as owner:
        assert (await answer(owner, picture=picture_of("sun"))).picture
