"""Chooses a plot that suits four things, and puts them into its words."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from bot.game.chat import Span, Text, plain
from bot.game.stories.cast import Casting, Character, Noun
from bot.game.voice import LANGUAGES

BEATS = 4

_SLOT = re.compile(r"(\{\w+\}|\[.+?\])")
_AGREEMENT = re.compile(r"\[(?:(\d) )?(.+)\|(.+)\]")
_SENTENCE_START = re.compile(r"(^|[.?!] |\.” )$")


@dataclass(frozen=True)
class Plot:
    title: str
    beats: Sequence[Mapping[str, str]]
    """Each has a wording for "any" kind of thing, and may have better ones for some."""

    def tell(self, casting: Casting, nouns: Sequence[Noun]) -> list[Text]:
        return [
            _fill(beat.get(noun.kind, beat["any"]), casting.characters(nouns[:number]))
            for number, (beat, noun) in enumerate(zip(self.beats, nouns, strict=True), 1)
        ]


@dataclass(frozen=True)
class Teller:
    casting: Casting
    plots: Sequence[Plot]

    @staticmethod
    @cache
    def load(language: str = "en") -> "Teller":
        folder = LANGUAGES / language
        listed = tomllib.loads((folder / "story_plots.toml").read_text(encoding="utf-8"))["plot"]
        plots = [Plot(p["title"], [p[str(n + 1)] for n in range(BEATS)]) for p in listed]
        return Teller(Casting(folder / "story_words.toml"), plots)

    def choose(self, nouns: Sequence[Noun], random: Random) -> Plot:
        """Each part that was written for its thing's kind makes a plot three times as likely."""
        weights = [
            3 ** sum(noun.kind in beat for beat, noun in zip(plot.beats, nouns, strict=True))
            for plot in self.plots
        ]
        return random.choices(self.plots, weights)[0]


def _fill(wording: str, cast: Sequence[Character]) -> Text:
    """The last of the cast is the one that this beat brings in."""
    newcomer = cast[-1]
    slots = {"{a}": newcomer.introduced, "{any}": newcomer.in_general}
    slots["{who}"] = (Span(newcomer.who),)
    slots |= {f"{{{number}}}": character.known for number, character in enumerate(cast, 1)}
    said: Text = ()
    for piece in filter(None, _SLOT.split(wording)):
        if agreement := _AGREEMENT.fullmatch(piece):
            subject = cast[int(agreement[1]) - 1] if agreement[1] else newcomer
            said += (Span(agreement[3] if subject.plural else agreement[2]),)
        elif piece.startswith("{"):
            first, *rest = slots[piece]
            if _SENTENCE_START.search(plain(said)):
                first = replace(first, text=first.text[:1].upper() + first.text[1:])
            said += (first, *rest)
        else:
            said += (Span(piece),)
    return said
