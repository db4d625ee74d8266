from hypothesis import given
from hypothesis import strategies as st

from bot.game.crew import Duty
from bot.game.crew.rota import GRACE_SECONDS, Rota


def duties(shards):
    fixed = [Duty("room", *[None] * 3, weight=0), Duty("telegram", *[None] * 3)]
    movable = [Duty(f"discord {number}", *[None] * 3, movable=True) for number in range(shards)]
    return {duty.name: duty for duty in (*movable, *fixed)}


@given(st.integers(0, 6), st.lists(st.integers(1, 5), min_size=1, max_size=4))
def test_as_workers_come_and_go_each_duty_settles_on_one_of_them(shards, fleet_sizes):
    everything, workers, now = duties(shards), [], 0
    for size in fleet_sizes:
        workers = [*workers[-size:], *((Rota(everything), set()) for _ in range(size))][:size]
        for _ in range(20):
            now += GRACE_SECONDS
            before = [set(mine) for _, mine in workers]
            for rota, mine in workers:
                rota.see(size, everything.keys() - set().union(*(held for _, held in workers)), now)
                if duty := rota.surplus(mine):
                    assert duty.movable
                    mine.remove(duty.name)
                elif duty := rota.next_to_take(mine, now):
                    mine.add(duty.name)
        assert before == [mine for _, mine in workers]
        assert sorted(name for mine in before for name in mine) == sorted(everything)
        assert all(len(mine - {"room"}) < (shards + 1) / size + 1 for mine in before)


def test_a_duty_waits_for_its_worker_to_reconnect_and_longer_after_each_failure():
    rota = Rota(duties(0))
    rota.see(1, ["telegram"], 0)
    assert not rota.next_to_take((), GRACE_SECONDS - 1)
    for pause in (5, 10, 20):
        rota.failed("telegram", 100)
        rota.waive_grace("telegram")
        assert not rota.next_to_take((), 100 + pause - 1)
        assert rota.next_to_take((), 100 + pause).name == "telegram"
