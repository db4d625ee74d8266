"""Four of a game's drawings as a comic strip, with its story in the message too."""

from collections.abc import Mapping, Sequence
from random import Random

from bot import cards
from bot.game.chat import plain
from bot.game.modes.script import Scene
from bot.game.posts import Post
from bot.game.stories.teller import Teller
from bot.game.voice import joined


def strip(scene: Scene, drawings: Sequence[str]) -> Post:
    teller, lexicon = Teller.load(), scene.services.lexicon
    casting, works = teller.casting, [scene.match.works[drawing] for drawing in drawings]
    nouns = [casting.noun(work.word, lexicon) for work in works]
    plot = teller.choose(nouns, Random(scene.match.id))
    beats = enumerate(plot.tell(casting, nouns), 1)
    artists = list(dict.fromkeys(work.artist for work in works))
    lines = [
        scene.say("story.title", title=plot.title),
        *(scene.say("story.beat", number=number, beat=beat) for number, beat in beats),
        scene.say("story.credit", names=scene.names(artists)),
    ]
    captions = plot.tell(casting, [casting.noun(w.word, lexicon, for_card=True) for w in works])

    def card(art: Mapping[str, cards.Art]) -> cards.Card:
        pairs = zip(drawings, captions, strict=True)
        panels = [cards.Panel(art.get(drawing, ()), plain(caption)) for drawing, caption in pairs]
        return cards.strip_card(plot.title, panels)

    return Post(joined(lines), (), card, "alt.strip", drawings)
