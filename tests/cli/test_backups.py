from pathlib import Path

from classifier import HOUSES
from storage import copying
from storage.migrate import migrate
from tests.cli.process import answer, in_room
from tests.play.pens import picture_of


async def test_a_running_game_is_backed_up_and_goes_on_in_another_folder(launch, tmp_path):
    hat = await launch()
    async with in_room(await hat.ready()) as owner:
        sorting = await answer(owner, "/sort", picture_of("sun"))
        [house] = [house for house in HOUSES if house in sorting.text]
        backup = await launch("backup")
        assert await backup.ended() == 0
        file = Path(backup.out.strip())
        assert "stop the game" in await (await launch("restore", file)).complaint()
        assert house in (await answer(owner, "/me")).text
    await hat.stop()

    elsewhere = {"DOODLEHAT_HOME": tmp_path / "elsewhere"}
    assert await (await launch("restore", file, **elsewhere)).ended() == 0
    async with in_room(await (await launch(**elsewhere)).ready()) as owner:
        assert house in (await answer(owner, "/me")).text


async def test_one_command_copies_a_sqlite_game_into_postgres(launch, home, postgres_url):
    hat = await launch()
    async with in_room(await hat.ready()) as owner:
        sorting = await answer(owner, "/sort", picture_of("sun"))
        [house] = [house for house in HOUSES if house in sorting.text]
    # Killed, it leaves its latest changes in the file beside the database.
    await hat.clear_away()

    postgres = {"DOODLEHAT_DATABASE_URL": postgres_url}
    assert await (await launch("restore", home / "doodlehat.sqlite", **postgres)).ended() == 0
    async with in_room(await (await launch(**postgres)).ready()) as owner:
        assert house in (await answer(owner, "/me")).text


async def test_a_backup_overwrites_nothing(launch, tmp_path):
    (tmp_path / "notes").write_text("Buy more ink.")
    assert "already exists" in await (await launch("backup", "notes")).complaint()
    assert (tmp_path / "notes").read_text() == "Buy more ink."


async def test_a_start_backs_up_an_old_database_and_deletes_expired_backups(launch, home):
    expired = home / "backups/before-upgrade-2020-01-01-schema-0001.sqlite"
    expired.parent.mkdir(parents=True)
    expired.touch()
    with copying.connected(copying.sqlite_address(home / "doodlehat.sqlite")) as db, db.begin():
        migrate(db, "0001")
    hat = await launch()
    assert await hat.health() == 200
    await hat.stop()
    [made] = expired.parent.iterdir()
    assert made != expired
    assert made.match("before-upgrade-*-schema-0001.sqlite")
