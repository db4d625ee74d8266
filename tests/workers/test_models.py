"""Retrained models pass between data folders through the database."""

import shutil

import pytest

from bot.game.crew.models import share_models
from classifier import versions
from classifier.model_folder import Manifest, find_model
from storage import Database, backups, bundles, copying


class Folder:
    def __init__(self, path, database):
        self.models, self._database = path / "models", database

    def retrain(self, label, name="dog"):
        (new := self.models / "candidate").mkdir(parents=True)
        Manifest([label], {}, "", 0, {}).write(new)
        (new / "weights").write_text(label)
        versions.promote(self.models, name, new, instead_of=versions.live(self.models, name).number)

    def share(self, name="dog"):
        """Return what is live afterwards."""
        share_models(self._database, self.models)
        folder = find_model(name, self.models)
        return (folder / "weights").read_text() if self.models in folder.parents else "shipped"


@pytest.fixture
def folders(postgres_url, tmp_path):
    database = Database(postgres_url)
    yield [Folder(tmp_path / name, database) for name in "abc"]
    database.close()


def test_a_retraining_a_rollback_and_a_deletion_each_reach_the_others(folders):
    one, two, was_off = folders
    one.retrain("pug")
    assert [each.share() for each in (two, one, two, was_off)] == ["shipped", "pug", "pug", "pug"]
    for label in "abcde":
        two.retrain(label)
    assert [two.share(), one.share()] == ["e", "e"]
    versions.roll_back(one.models, "dog")
    assert [one.share(), was_off.share(), two.share()] == ["d", "d", "d"]
    assert sorted(path.name for path in was_off.models.glob("dog/[0-9]")) == ["3", "4", "5"]
    shutil.rmtree(two.models / "dog")
    assert [two.share(), one.share()] == ["shipped", "shipped"]


def test_a_new_gallery_reaches_the_others(folders):
    folders[0].retrain("cat", "artist")
    assert [each.share("artist") for each in folders] == ["cat"] * 3


def test_a_newcomers_own_model_is_kept_aside(folders):
    one, newcomer, _ = folders
    one.retrain("pug")
    newcomer.retrain("collie")
    assert [one.share(), newcomer.share(), one.share()] == ["pug"] * 3
    [kept] = newcomer.models.glob("dog-set-aside-*/1/weights")
    assert kept.read_text() == "collie"


def test_a_backup_leaves_them_out(folders, postgres_url, tmp_path):
    folders[0].retrain("pug")
    folders[0].share()
    backups.back_up(postgres_url, tmp_path / "backup")
    with (
        copying.reading(postgres_url) as db,
        copying.reading(f"sqlite:///{tmp_path}/backup") as copy,
    ):
        assert (list(bundles.digests(db)), bundles.digests(copy)) == (["dog"], {})
