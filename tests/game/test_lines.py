import re
from pathlib import Path

import pytest

import bot
from bot.game.chat import Span, Style
from bot.game.voice import Voice, quoted

LINES = Voice().lines
SOURCE = "\n".join(file.read_text("utf-8") for file in Path(bot.__file__).parent.rglob("*.py"))


def test_every_line_that_the_code_names_exists():
    named = re.findall(r'(?:voice|\.say|label|RefusalError)\(\s*"([a-z_.]+)"', SOURCE)
    assert len(named) > 150
    assert {name for name in named if name not in LINES} <= {"all", "here"}


@pytest.mark.parametrize("line", LINES)
def test_wordings_are_distinct_and_their_markup_is_closed(line):
    assert len(set(LINES[line])) == len(LINES[line])
    for wording in LINES[line]:
        assert wording.count("*") % 2 == wording.count("`") % 2 == 0
        assert not set("{}") & set(re.sub(r"\{\w+\}", "", wording))


def test_a_value_is_never_markup():
    text = Voice()("ban.done", name=quoted("*{name}*"))
    assert text[0] == Span("*{name}*", Style.PLAIN, foreign=True)


@pytest.mark.parametrize(
    ("seconds", "said"),
    [(0, "1 second"), (90, "90 seconds"), (180, "3 minutes"), (3600, "1 hour"), (86400, "1 day")],
)
def test_durations(seconds, said):
    assert Voice().duration(seconds) == said


async def test_help_lists_every_command_that_the_reader_may_use(table, game):
    otter, badger, *_ = table.seats
    game.appoint(otter.person.key)
    for seat in (otter, badger):
        await seat.command("/help")
    listed = set(re.findall(r"/(\w+) ·", otter.told))
    assert listed == {command.name for command in game.commands} - {"help", "start"}
    assert "/ban" not in badger.told
