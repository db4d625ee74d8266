"""The hat's answer to a character that isn't an entry in a game."""

from bot import cards
from bot.game.canvas.view import Mood
from bot.game.chat import Span, Text
from bot.game.posts import Post
from bot.game.verdicts import note_shown, percent
from bot.game.visit import Visit
from bot.game.voice import joined, quoted
from classifier import Verdict
from classifier.kana import SOUND_OF_KANA, KanaVerdict

_GUESSES_SHOWN = 4


async def show_kana(visit: Visit, verdict: Verdict, art: cards.Art) -> None:
    assert isinstance(verdict, KanaVerdict)
    guesses = verdict.guesses[:_GUESSES_SHOWN]
    drawing = await note_shown(visit, verdict, [])
    best = guesses[0]
    mood = Mood.THINKING
    if verdict.doubtful:
        mood = Mood.STUMPED
    elif best.probability >= visit.services.classifier.kana.pass_mark:
        mood = Mood.DELIGHTED
    name, sound = quoted(visit.sender.name), SOUND_OF_KANA[best.label]
    odds: list[Text] = [
        (visit.services.phrase(guess.label), Span(f" {percent(guess.probability)}"))
        for guess in guesses
    ]
    opinion = visit.voice(f"kana.{mood}", name=name, kana=best.label, sound=sound)
    bars = [cards.Bar(guess.label, guess.probability) for guess in guesses]
    await visit.send(
        Post(
            joined([opinion, joined(odds, " · ")]),
            card=lambda _: cards.kana_card(art, bars, mood),
            alt="alt.kana",
            drawings=[drawing],
        )
    )
