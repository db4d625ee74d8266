import cv2
import numpy as np
import pytest

from bot.cards import Profile, Standing, board_card, cup_card, podium_card, profile_card
from bot.cards.paint.palette import BRONZE, DEEP, GOLD, HOUSE_COLOURS, SILVER, pale
from tests.cards.looking import changed, opened, where


def patch(card, colour):
    """The rows and columns where a card has a solid patch of a colour."""
    solid = cv2.erode(where(card, colour, 8).astype(np.uint8), np.ones((5, 5), np.uint8))
    return np.nonzero(solid)


def emblem(card, house):
    """The top and the middle of a house's emblem."""
    ys, xs = patch(card, HOUSE_COLOURS[house])
    return ys.min(), xs.mean()


def test_a_board_shows_ten_standings_at_most():
    standings = [Standing(rank, 100 - rank, None) for rank in range(1, 13)]
    nine, ten, twelve = (board_card("Week", standings[:count]) for count in (9, 10, 12))
    assert opened(nine).height < opened(ten).height
    assert twelve == ten


def test_a_board_bar_is_a_share_of_the_leaders_points():
    card = board_card("Week", [Standing(1, 800, "Ravenclaw"), Standing(2, 400, "Slytherin")])
    full, half = (patch(card, pale(house))[1].max() for house in ("Ravenclaw", "Slytherin"))
    assert full == pytest.approx(696, abs=8)
    assert half == pytest.approx((152 + 696) / 2, abs=8)


def test_the_winner_stands_highest_in_the_middle():
    houses = ["Ravenclaw", "Gryffindor", "Slytherin"]
    card = podium_card([Standing(rank, 9 - rank, house) for rank, house in enumerate(houses, 1)])
    tops, middles = zip(*(emblem(card, house) for house in houses), strict=True)
    assert tops[0] < tops[1] < tops[2]
    assert middles[1] < middles[0] < middles[2]


def test_a_tie_shares_a_step_and_leaves_out_the_next():
    card = podium_card(
        [Standing(1, 9, "Ravenclaw"), Standing(1, 9, "Gryffindor"), Standing(3, 1, "Slytherin")]
    )
    assert emblem(card, "Ravenclaw")[0] == pytest.approx(emblem(card, "Gryffindor")[0], abs=2)
    assert [len(patch(card, metal)[0]) > 9000 for metal in (GOLD, SILVER, BRONZE)] == [1, 0, 1]


def test_those_off_the_podium_are_listed_under_it():
    card = podium_card([*[Standing(1, 9, None)] * 3, Standing(4, 8, "Slytherin")])
    assert patch(card, pale("Slytherin"))[0].min() > patch(card, GOLD)[0].max()


def test_the_cup_lists_every_house_with_the_leader_first():
    card = cup_card({"Ravenclaw": 20, "Hufflepuff": 50})
    order = ["Hufflepuff", "Ravenclaw", "Gryffindor", "Slytherin", "Death Eater"]
    assert (np.diff([emblem(card, house)[1] for house in order]) > 100).all()


def test_a_cup_tube_fills_with_the_score():
    def surface(score):
        return patch(cup_card({"Gryffindor": 90, "Slytherin": score}), pale("Slytherin"))[0].min()

    assert surface(20) - surface(40) == pytest.approx((surface(40) - surface(80)) / 2, abs=3)
    assert surface(20) > surface(40) + 30


def test_the_crowned_house_colours_the_cup():
    scores = {"Slytherin": 50}
    assert where(cup_card(scores, crowned=["Slytherin"]), DEEP["Slytherin"]).mean() > 0.3
    assert where(cup_card(scores), DEEP["Slytherin"]).mean() < 0.01


def test_each_figure_of_a_profile_has_a_place_of_its_own():
    plain = profile_card(Profile("Ravenclaw", *[7] * 6))
    places = [
        changed(plain, profile_card(Profile("Ravenclaw", *figures)))
        for figures in (7 + 1_234_560 * np.eye(6, dtype=int)).tolist()
    ]
    assert all(place.any() for place in places)
    assert np.sum(places, axis=0).max() == 1
