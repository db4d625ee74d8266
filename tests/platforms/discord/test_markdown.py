import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.game.chat import Span, Style, plain
from bot.platforms.discord.lengths import paginate, shorten
from bot.platforms.discord.markdown import markdown
from tests.platforms.discord.standin.reader import read

TRICKS = [
    *("```", "`", "``", "@everyone", "<test/>", "a_b_c", "*", "**", "~~", "||", "\\", "# ", "-# "),
    *("> ", "- ", "1", ". ", "<@5>", "<#5>", "</play:5>", "<t:5>", ":smile:", "[a](https://b.c)"),
    *("https://example.org/a_b", "discord.gg/abc", "\n", " ", "cat", "🎩", "שלום"),
]
words = st.lists(st.sampled_from(TRICKS), max_size=6).map("".join)
spans = st.builds(Span, words, st.sampled_from(Style), foreign=st.just(True))


@settings(max_examples=400)
@given(st.lists(spans, max_size=4).map(tuple))
def test_a_players_words_are_shown_as_typed_and_do_nothing(text):
    reading = read(markdown(text))
    assert reading.text == plain(text)
    for style in Style:
        wanted = "".join(span.text for span in text if span.style is style)
        shown = "".join(inner for name, inner in reading.effects if name == style)
        assert style is Style.PLAIN or "".join(shown.split()) == "".join(wanted.split())
    assert {name for name, _ in reading.effects} <= set(Style)


@pytest.mark.parametrize("name", ["```@everyone", "<test/>", "a_b", "\u200fשלום", "Otter\\"])
def test_an_awkward_name_leaves_the_line_intact(name):
    reading = read(markdown((Span(name, Style.BOLD, foreign=True), Span(" drew a_cat."))))
    assert (reading.text, reading.effects) == (f"{name} drew a_cat.", [("bold", name)])


def test_a_name_cannot_turn_the_line_around():
    assert markdown((Span("\u202eOtter\u2069", foreign=True), Span(" 5"))) == "Otter 5"
    assert markdown((Span("שלום", foreign=True), Span(" 5"))) == "\u2068שלום\u2069 5"


def test_the_hats_own_link_works_and_gets_no_preview():
    link = "https://example.org/canvas#a_b-c_"
    assert markdown((Span(f"Draw at {link}."),)) == f"Draw at <{link}>."


def test_ordinary_sentences_need_no_backslash():
    sentence = "A lion (93%), well-drawn: try /sort, it's #1!"
    assert markdown((Span(sentence),)) == sentence


@settings(max_examples=25)
@given(st.lists(spans, min_size=1, max_size=3), st.integers(50, 200))
def test_pages_fit_and_lose_nothing(text, repeats):
    text = tuple(Span(span.text * repeats, span.style, foreign=True) for span in text)
    pages = paginate(text, most=100)
    assert "".join(map(plain, pages)) == plain(text)
    assert all(len(markdown(page).encode("utf-16-le")) <= 4000 for page in pages)


def test_a_mention_is_never_split_and_endless_text_ends():
    text = Span("a" * 1975), Span("Otter the Great", pings="5" * 18), Span("b" * 9000)
    pages = [markdown(page) for page in paginate(text, most=3)]
    assert "".join(pages).count("<@") == 1
    assert (len(pages), pages[-1][-1]) == (3, "…")


@pytest.mark.parametrize(
    ("label", "short"), [("abcd", "abcd"), ("abcde", "abc…"), ("🎩🎩🎩", "🎩…")]
)
def test_a_label_is_shortened_to_fit(label, short):
    assert shorten(label, 4) == short
