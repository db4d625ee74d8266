"""The message that ends a turn."""

from bot import cards
from bot.game.chat import Text
from bot.game.modes.script import Scene
from bot.game.modes.turns import guessing
from bot.game.modes.turns.rules import queue
from bot.game.posts import Post
from bot.game.rounds.state import Ending
from bot.game.voice import joined

_SCORERS_LISTED = 11


def result_post(scene: Scene) -> Post:
    round_ = scene.round
    entry, artist = guessing.shown(round_), scene.name(round_.drawer)
    if round_.ending is Ending.HIDDEN:
        return Post(scene.say("turns.result.hidden"), quiet=True)
    if round_.ending is Ending.SPOILED:
        return Post(scene.say("turns.result.spoiled", name=artist))
    if not entry:
        line = "turns.result.missed" if round_.drawer in queue(scene.match) else "turns.result.out"
        line = "turns.result.passed" if round_.ending is Ending.SKIPPED else line
        return Post(scene.say(line, name=artist), quiet=True)

    word = scene.phrase(round_.word)
    if round_.winners:
        headline = scene.say("turns.result.won", name=scene.name(round_.winners[0]), word=word)
    else:
        skipped = round_.ending is Ending.SKIPPED
        headline = scene.say("turns.result.skipped" if skipped else "turns.result.lost", word=word)
    scores = [
        scene.say("turns.result.score", name=scene.name(player), amount=amount)
        for player, amount in scene.match.scores(round_.number).most_common(_SCORERS_LISTED)
    ]
    tipped_off = scene.say("turns.result.tipped_off", names=scene.names(round_.tipped_off))
    text = joined(
        [
            headline,
            scene.say("turns.result.artist", name=artist),
            _hats_part(scene),
            joined(scores, " · "),
            tipped_off if round_.tipped_off else (),
        ]
    )
    return Post(
        text,
        (),
        lambda art: cards.frame_card(art.get(entry.drawing)),
        "alt.drawing",
        [entry.drawing],
    )


def _hats_part(scene: Scene) -> Text:
    round_ = scene.round
    if any(p.round == round_.number and p.reason == "beat_hat" for p in scene.match.points):
        return scene.say("hat_remark", remark=scene.say("turns.result.hat_beaten"))
    if round_.hat_at is not None:
        seconds = scene.duration(round_.hat_at - round_.began_at)
        return scene.say("hat_remark", remark=scene.say("turns.result.hat_first", time=seconds))
    return ()
