"""What the hat says while it draws. Nothing here holds a live word."""

from bot.game.canvas.view import View
from bot.game.modes import easel, finale
from bot.game.modes.script import Scene, Script, Stage
from bot.game.posts import Post
from bot.game.rounds import guessing
from bot.game.rounds.state import Phase


class HatScript(Script):
    def stage(self, scene: Scene) -> Stage | None:
        if scene.round.phase is Phase.CALLING:
            return None
        match = scene.match
        heading = scene.say("hat.heading", number=match.played + 1, of=match.settings.rounds)
        finished = guessing.share_shown(match, scene.now) == 1
        remark = scene.say("hat.finished" if finished else "hat.busy")
        return easel.stage(scene, heading, "hat.drawing", remark)

    def news(self, scene: Scene, kind: str) -> Post | None:
        if kind == "result":
            return easel.result(scene, "hat.lost")
        if kind == "ended" and not scene.match.scores():
            return Post(scene.say("hat.no_points"), [finale.ending_buttons(scene)], quiet=True)
        return finale.NEWS[kind](scene)

    def brief(self, scene: Scene, player: str) -> Post:
        """No player ever has an entry in this mode."""
        return Post(scene.say("entry.closed"), private=True)

    def view(self, scene: Scene, player: str | None) -> View:
        """No link to a canvas is ever made in this mode."""
        return finale.over_view(scene)
