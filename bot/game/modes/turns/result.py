"""The message that ends a turn."""

from bot.game.chat import Text
from bot.game.modes import easel
from bot.game.modes.script import Scene
from bot.game.modes.turns.rules import queue
from bot.game.posts import Post
from bot.game.rounds import guessing
from bot.game.rounds.state import Ending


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
    credit = scene.say("copied.result" if entry.copied else "turns.result.artist", name=artist)
    return easel.result(scene, "turns.result.lost", credit, _hats_part(scene))


def _hats_part(scene: Scene) -> Text:
    round_ = scene.round
    if any(p.round == round_.number and p.reason == "beat_hat" for p in scene.match.points):
        return scene.say("hat_remark", remark=scene.say("turns.result.hat_beaten"))
    if round_.hat_at is not None:
        seconds = scene.duration(round_.hat_at - round_.began_at)
        return scene.say("hat_remark", remark=scene.say("turns.result.hat_first", time=seconds))
    return ()
