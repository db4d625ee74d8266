import re

import pytest

from bot.cards.drawing import CANVAS_SIDE, MAX_LINES, MAX_POINTS, PEN_COLOURS, PEN_WIDTHS
from bot.game import LinkError
from bot.game.chat import Person
from bot.platforms.web.canvas.wire import FULL
from bot.platforms.web.room.desk import PLACE
from tests.platforms.web.doodles import HOUSE, line

DOT = line([(1, 1)])
YEAR = 365 * 24 * 3600


@pytest.fixture
def link(game):
    return game.canvases.free_link(PLACE, Person("room", "1", "Otter"))


async def test_the_pens_come_from_python(site, link):
    (pens,) = (await site.open_canvas(link)).of_type("pens")
    assert tuple(pens["widths"].values()) == PEN_WIDTHS
    assert tuple(pens["colours"].values()) == PEN_COLOURS


async def test_the_hat_guesses_aloud_and_no_line_is_echoed(site, link):
    canvas = await site.open_canvas(link)
    for stroke in HOUSE:
        await canvas.draw(line(stroke[:2]))
        await canvas.draw(line(stroke), keep=len(canvas.lines) - 1)
    await canvas.until(lambda: "house" in canvas.view["hatSays"].lower())
    assert len(canvas.of_type("ink")) == 1
    assert (await site.open_canvas(link)).lines == [line(stroke) for stroke in HOUSE]


async def test_a_line_that_a_game_has_stored_is_not_echoed_either(table):
    drawer = table.seats[0]
    await drawer.command("/play race")
    await drawer.press("Draw")
    canvas = await table.site.open_canvas(drawer.private[-1].buttons[0].url)
    views = len(canvas.of_type("view"))
    await canvas.draw(line(HOUSE[0]))
    await canvas.until(lambda: len(canvas.of_type("view")) > views)
    await canvas.catch_up()
    # An echo would cut off the line that the pen is in the middle of.
    assert len(canvas.of_type("ink")) == 1


async def test_two_pages_on_one_link_agree(site, link):
    phone, laptop = await site.open_canvas(link), await site.open_canvas(link)
    stale = {"type": "draw", "revision": laptop.revision, "keep": 0, "add": []}
    await phone.draw(DOT)
    await laptop.until(lambda: laptop.lines == [DOT])
    await laptop.ask(stale, "drawn")
    assert (await site.open_canvas(link)).lines == [DOT]


async def test_an_action_for_another_sheet_is_ignored(site, link):
    room, canvas = await site.enter_room(), await site.open_canvas(link)
    await canvas.draw(*map(line, HOUSE))
    await canvas.until(lambda: canvas.view["actions"])
    send = next(action["id"] for action in canvas.view["actions"] if action["primary"])
    await canvas.ask({"type": "act", "sheet": "an older one", "id": send}, "acted")
    await room.catch_up()
    assert not room.messages
    await canvas.act(send)
    await room.until(lambda: any(room.attachments.values()))


@pytest.mark.parametrize(
    "most", [[DOT] * MAX_LINES, [line([(1, 1)] * MAX_POINTS)]], ids=["lines", "points"]
)
async def test_a_full_page_is_explained_and_put_back(site, link, most):
    canvas = await site.open_canvas(link)
    await canvas.draw(*most)
    assert not canvas.sentences("refused")
    await canvas.draw(DOT)
    assert canvas.sentences("refused") == [FULL]
    assert canvas.lines == most


@pytest.mark.parametrize(
    "wrong",
    [
        {"add": [line([])]},
        {"add": [line([(-1, 0)])]},
        {"add": [line([(0, CANVAS_SIDE + 1)])]},
        {"add": [line([(0.5, 0)])]},
        {"add": [line([(float("nan"), 0)])]},
        {"add": [line([(True, 0)])]},
        {"add": [line([(1, 2, 3)])]},
        {"add": [line([(1, 1)], width=9999)]},
        {"add": [line([(1, 1)], colour="url(x)")]},
        {"keep": -1},
        {"keep": "0"},
        {"type": "erase"},
    ],
    ids=str,
)
async def test_a_malformed_line_never_reaches_the_game(site, link, wrong):
    canvas = await site.open_canvas(link)
    draw = {"type": "draw", "revision": canvas.revision, "keep": 0, "add": [DOT]}
    await canvas.ask(draw | wrong, "goodbye", "drawn")
    assert canvas.sentences("goodbye")
    assert (await site.open_canvas(link)).lines == []


async def test_a_bad_or_expired_link_gets_the_games_own_sentence(game, clock, site, link):
    await clock.advance(YEAR)
    for bad in (link, "/canvas#nonsense"):
        with pytest.raises(LinkError) as refusal:
            await anext(game.canvases.watch(bad.partition("#")[2]))
        canvas = await site.open_canvas(bad)
        assert canvas.events == [{"type": "goodbye", "text": str(refusal.value)}]


async def test_a_watch_link_is_sent_no_word_and_can_change_nothing(table):
    drawer = table.seats[0]
    await drawer.command("/play turns")
    await drawer.press("Start")
    await drawer.press("Draw")
    await drawer.press(drawer.private[-1].buttons[0].label)
    easel = await table.site.open_canvas(drawer.private[-1].buttons[0].url)
    watcher = await table.site.open_canvas(next(b.url for b in table.public[-1].buttons if b.url))
    await easel.draw(DOT)
    await watcher.until(lambda: watcher.lines == [DOT])

    await watcher.draw(line(HOUSE[0]), keep=0)
    await watcher.act(easel.view["actions"][0]["id"])
    await table.settle()
    await easel.catch_up()
    assert (easel.lines, easel.view["canDraw"]) == ([DOT], True)
    assert watcher.lines == [DOT]
    assert not re.search(rf"\b{easel.view['prompt']}\b", str(watcher.of_type("view")))
