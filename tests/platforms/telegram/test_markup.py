"""Whatever a span holds is shown as it is."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game.chat import Span, Style, plain
from bot.platforms.telegram.markup import DIRECTION_MARKS, MAX_CAPTION, MAX_TEXT, pages
from tests.platforms.telegram.standin.entities import covered, parse_html, units

FORMATTING = {"bold", "italic", "code"}
PIECES = [
    *("<test/>", "</b>", "&amp;", "&", '"', "```", "a_b", "@everyone", "@", "/ban", "#tag"),
    *("evil.com", ".", "com", "https://", "tg://user?id=1", "+1 212 555 0123", "$USD"),
    *("\u202e", "\u2067", "\u2069", "שלום", "🦁", " ", "\n", "otter"),
]
awkward = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
styles = st.sampled_from(Style)


def shown(*spans):
    (page,) = pages(spans, MAX_TEXT)
    text, entities = parse_html(page)
    return text, [(entity["type"], covered(text, entity)) for entity in entities]


def letters(text):
    return "".join(DIRECTION_MARKS.sub("", text).split())


@given(awkward, styles)
def test_a_players_words_are_shown_but_do_nothing(words, style):
    text, marks = shown(Span("By "), Span(words, style, foreign=True), Span(", at last"))
    assert DIRECTION_MARKS.sub("", text) == f"By {DIRECTION_MARKS.sub('', words)}, at last"
    assert {kind for kind, _ in marks} <= FORMATTING


@given(awkward, styles)
def test_no_other_text_pings(words, style):
    _, marks = shown(Span(words, style))
    assert not {kind for kind, _ in marks} & {"mention", "text_mention", "text_link"}


def test_a_ping_reaches_only_its_person():
    _, marks = shown(Span("@everyone", pings="42", foreign=True), Span(", your turn"))
    assert marks == [("text_mention", "@everyone")]


def test_the_hats_own_commands_can_be_tapped_and_plain_names_stay_plain():
    _, marks = shown(Span("Dr. O'Otter", Style.BOLD, foreign=True), Span(", try /play"))
    assert marks == [("bold", "Dr. O'Otter"), ("bot_command", "/play")]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("\u202eotter", "otter 3"),
        ("\u2067otter\u200f", "otter 3"),
        ("שלום\u2069\u202e", "\u2068שלום\u2069 3"),
    ],
)
def test_a_names_direction_ends_with_the_name(name, expected):
    assert shown(Span(name, foreign=True), Span(" 3"))[0] == expected


long_spans = st.builds(
    lambda words, times, style: Span(words * times, style, foreign=True),
    awkward,
    st.sampled_from([1, 40, 150]),
    styles,
)


@given(st.lists(long_spans, max_size=4))
def test_long_text_is_cut_to_fit_and_nothing_is_lost(spans):
    first, *rest = [parse_html(page)[0] for page in pages(tuple(spans), MAX_CAPTION)]
    assert units(first) <= MAX_CAPTION
    assert all(0 < units(text) <= MAX_TEXT for text in rest)
    assert letters(first + "".join(rest)) == letters(plain(spans))


def test_text_is_cut_between_lines():
    lines = [f"line {number} of the board" for number in range(400)]
    cut = pages((Span("\n".join(lines)),), MAX_TEXT)
    assert len(cut) == 3
    assert [line for page in cut for line in page.splitlines()] == lines


def test_a_long_list_of_links_stays_dead_past_telegrams_hundredth_entity():
    spans = [span for _ in range(150) for span in (Span("evil.com", foreign=True), Span(" "))]
    entities = [entity for page in pages(tuple(spans), MAX_TEXT) for entity in parse_html(page)[1]]
    assert [entity["type"] for entity in entities] == ["code"] * 150
