"""What a story says while it is drawn. The panels stay out of the chat until all four are in."""

from dataclasses import replace

from bot.game.canvas.view import Mood, View
from bot.game.chat import Text, plain
from bot.game.modes import finale
from bot.game.modes.script import Scene, Script, Stage, drawing_brief, drawing_view
from bot.game.modes.story.rules import has_room, still_drawing
from bot.game.modes.story.strip import strip
from bot.game.posts import Post
from bot.game.stories.teller import BEATS
from bot.game.voice import joined


class StoryScript(Script):
    def stage(self, scene: Scene) -> Stage:
        busy = list(still_drawing(scene.match))
        done = list(dict.fromkeys(work.artist for work in scene.match.works.values()))
        lines = [
            _heading(scene),
            scene.say("story.calling"),
            scene.say("race.busy", names=scene.names(busy)) if busy else (),
            scene.say("story.done", names=scene.names(done)) if done else (),
        ]
        return Stage("story", Post(joined(lines), [[scene.button("draw", primary=True)]]))

    def news(self, scene: Scene, kind: str) -> Post | None:
        if kind != "ended":
            return None
        works, buttons = scene.match.works, [[finale.again_button(scene)]]
        if len(works) == BEATS:
            return replace(strip(scene, list(works)), buttons=buttons)
        line = "story.unfinished" if works else "finale.nothing_drawn"
        return Post(scene.say(line, number=len(works)), buttons, quiet=True)

    def brief(self, scene: Scene, player: str) -> Post:
        if player in still_drawing(scene.match):
            return drawing_brief(scene, player, _heading(scene))
        more = [scene.button("more", primary=True)] if _wants_more(scene) else []
        return Post(_receipt(scene, player), [more], private=True)

    def view(self, scene: Scene, player: str | None) -> View:
        heading, entry = plain(_heading(scene)), scene.round.entries.get(player or "")
        if entry and not entry.closed:
            view = drawing_view(scene, entry, heading)
            done = [scene.action("done", primary=True)] if entry.seen_as else []
            return replace(view, actions=[*done, *view.actions])
        if not player or not entry:
            waiting = View("waiting", heading, "", scene.label("story.ready"))
            return finale.over_view(scene) if scene.match.over else waiting
        return View(
            entry.drawing,
            heading,
            "",
            plain(_receipt(scene, player)),
            Mood.DELIGHTED if entry.drawing in scene.match.works else Mood.WAITING,
            actions=[scene.action("more", primary=True)] if _wants_more(scene) else [],
            finished=scene.match.over,
        )


def _heading(scene: Scene) -> Text:
    return scene.say("story.heading", number=len(scene.match.works), of=BEATS)


def _wants_more(scene: Scene) -> bool:
    return not scene.match.over and has_room(scene.match)


def _receipt(scene: Scene, player: str) -> Text:
    """What became of a player's latest sheet."""
    works, entry = scene.match.works, scene.round.entries.get(player)
    if not entry or entry.drawing not in works:
        return scene.say("story.dropped")
    guess = scene.phrase(works[entry.drawing].word)
    taken = scene.say("story.taken", list(works).index(entry.drawing), guess=guess)
    return joined([taken, scene.say("story.told") if len(works) == BEATS else ()], " ")
