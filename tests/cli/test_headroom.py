from types import SimpleNamespace

import pytest

from bot.cli import headroom
from tests.cli.process import answer, in_room

JOB = headroom.Job("Baking", memory=500, disk=0)
NO_MEMORY = "from bot.cli import headroom; headroom._free_memory = lambda: 90_000_000"


@pytest.mark.parametrize(
    ("limit", "swap_limit", "free"),
    [("max", "max", None), ("400000000", "0", "300 MB"), ("400000000", "max", None)],
)
def test_a_containers_limit_and_swap_both_count(tmp_path, monkeypatch, limit, swap_limit, free):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=10**9))
    monkeypatch.setattr("psutil.swap_memory", lambda: SimpleNamespace(free=10**9))
    monkeypatch.setattr(headroom, "_CGROUP", tmp_path)
    files = {"max": limit, "swap.max": swap_limit, "stat": "anon 100000000\nanon_thp 0\nfile 7"}
    for name, text in files.items():
        (tmp_path / f"memory.{name}").write_text(f"{text}\n")
    lack = headroom.shortage(JOB, tmp_path)
    assert f"500 MB of memory, and {free} is free" in lack if free else lack is None


def test_a_folder_that_is_yet_to_be_made_is_judged_by_its_disk(tmp_path):
    lack = headroom.shortage(headroom.Job("Baking", 0, disk=10**12), tmp_path / "new" / "home")
    assert f"MB of disk in {tmp_path}" in lack


async def test_with_little_memory_the_game_plays_on_and_the_heavy_jobs_decline(launch, tmp_path):
    hat = await launch(first=NO_MEMORY)
    async with in_room(await hat.ready()) as owner:
        assert (await answer(owner, "/help")).text
    assert "90 MB is free" in hat.err
    for command in (["setup", "dog"], ["train", "doodle", "--data", tmp_path]):
        assert "90 MB is free" in await (await launch(*command, first=NO_MEMORY)).complaint()
