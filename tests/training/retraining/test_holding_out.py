from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from training.retraining.holding_out import FEWEST_FOR_A_NEW_LABEL, split

LOTS = st.lists(st.integers(0, 2**32), min_size=FEWEST_FOR_A_NEW_LABEL)


@given(LOTS, LOTS)
def test_no_later_retraining_is_judged_on_what_an_earlier_one_learned(lots, added):
    items = [SimpleNamespace(lot=lot, number=number) for number, lot in enumerate(lots + added)]
    learned, held_out = split(items[: len(lots)], new=True)
    assert len(held_out) >= 5
    assert sorted(item.number for item in learned + held_out) == list(range(len(lots)))
    _, held_out_later = split(items, new=False)
    assert not [item for item in learned if item in held_out_later]
