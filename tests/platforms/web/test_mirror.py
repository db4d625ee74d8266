from hypothesis import given
from hypothesis import strategies as st

from bot.cards.drawing import Line
from bot.game.canvas.view import View
from bot.platforms.web.canvas.mirror import Mirror

lines = st.builds(Line, st.sampled_from([((0, 0),), ((0, 0), (5, 5)), ((9, 9),)]))
drawings = st.lists(lines, max_size=5)
edits = st.lists(st.tuples(st.integers(0, 5), drawings), max_size=10)


def view(drawing, sheet="a", can_draw=False):
    return View(sheet, "heading", can_draw=can_draw, lines=drawing)


@given(st.lists(st.tuples(drawings, st.sampled_from("ab"), st.booleans()), min_size=1))
def test_a_page_that_draws_nothing_always_ends_up_with_the_views_lines(views):
    mirror, page = Mirror(), []
    for drawing, sheet, can_draw in views:
        if ink := mirror.follow(view(drawing, sheet, can_draw)):
            page = page[: ink["keep"]] + [Line(**line) for line in ink["add"]]
        assert page == drawing


@given(drawings, lines)
def test_a_watcher_is_sent_only_what_is_new(drawing, new):
    mirror = Mirror()
    mirror.follow(view(drawing))
    ink = mirror.follow(view([*drawing, new]))
    assert (ink["keep"], len(ink["add"])) == (len(drawing), 1)


@given(edits, st.data())
def test_a_drawer_is_never_sent_its_own_lines_however_late_the_views_are(edits, data):
    mirror = Mirror()
    mirror.follow(view([], can_draw=True))
    versions = [[]]
    for keep, add in edits:
        mirror.drew(keep, add)
        versions.append(versions[-1][:keep] + add)
        del versions[: data.draw(st.integers(0, len(versions) - 1))]
        assert mirror.follow(view(versions[0], can_draw=True)) is None
        assert mirror.lines == versions[-1]


def test_lines_from_another_page_start_a_drawer_afresh():
    mirror = Mirror()
    first = mirror.follow(view([], can_draw=True))
    mirror.drew(0, [Line(((1, 1),))])
    ink = mirror.follow(view([Line(((2, 2),))], can_draw=True))
    assert (ink["keep"], ink["revision"]) == (0, first["revision"] + 1)
