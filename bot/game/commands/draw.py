"""`/draw`: the hat draws a word on request."""

import zlib

from bot import cards
from bot.game.chat import Button, Command, Option
from bot.game.commands.routes import Routes
from bot.game.posts import Post
from bot.game.refusal import RefusalError
from bot.game.sketchbook import next_sketch
from bot.game.visit import Visit
from bot.game.words.lexicon import LONGEST_GUESS
from bot.game.words.lookup import word_meant, words_like
from classifier.gallery import Gallery

routes = Routes()

_SUGGESTIONS = 3


@routes.command(
    Command("draw", "Watch the hat draw something", (Option("word", "What it should draw"),))
)
async def draw(visit: Visit) -> None:
    services, typed = visit.services, visit.option("word")[:LONGEST_GUESS]
    gallery = await _open_gallery(visit)
    if not typed:
        await _show(visit, gallery, services.random.choice(gallery.words))
        return
    async with services.painters.turn(visit.chat.id):
        word = await services.painters.run(word_meant, services.lexicon, typed, gallery.words)
    await (_show(visit, gallery, word) if word else _suggest(visit, gallery, typed))


@routes.button("sketch")
async def draw_by_button(visit: Visit, tag: str) -> None:
    gallery = await _open_gallery(visit)
    word = next((word for word in gallery.words if _tag(word) == tag), None)
    if not word:
        raise RefusalError("stale_button")
    await _show(visit, gallery, word)


async def _open_gallery(visit: Visit) -> Gallery:
    # A drawer could have the word spelt out, and anyone could push the round off the screen.
    if visit.chat_is_guessing:
        raise RefusalError("draw.not_now")
    services = visit.services
    async with services.painters.turn(visit.chat.id):
        return await services.painters.run(lambda: services.sketchbook.gallery)


async def _show(visit: Visit, gallery: Gallery, word: str) -> None:
    lines = await visit.db.run(next_sketch, gallery, visit.chat.id, word)
    text = visit.voice("draw.done", word=visit.services.phrase(word))
    again = _button(visit.voice.label("button.sketch_again"), word)
    await visit.send(Post(text, [[again]], lambda _: cards.replay_card(lines), "alt.replay"))


async def _suggest(visit: Visit, gallery: Gallery, typed: str) -> None:
    others = visit.services.random.sample(gallery.words, min(_SUGGESTIONS, len(gallery.words)))
    words = list(dict.fromkeys(words_like(typed, gallery.words) + others))[:_SUGGESTIONS]
    text = visit.voice("draw.unknown", count=visit.voice.count("words", len(gallery.words)))
    await visit.send(Post(text, [[_button(word, word) for word in words]], quiet=True))


def _button(label: str, word: str) -> Button:
    return Button(label, f"sketch:{_tag(word)}")


def _tag(word: str) -> str:
    """A button's data is short and ASCII, which an operator's word may not be."""
    return f"{zlib.crc32(word.encode()):x}"
