"""What a solo game says."""

from dataclasses import replace

from bot.game.canvas.view import Mood, View
from bot.game.chat import Button, Text, plain
from bot.game.modes import finale
from bot.game.modes.script import Scene, Script, drawing_brief, drawing_view, judgement
from bot.game.modes.solo.rules import WORDS
from bot.game.posts import Post
from bot.game.voice import joined


class SoloScript(Script):
    def heading(self, scene: Scene) -> Text:
        return scene.say("solo.heading", number=scene.match.played + 1, of=WORDS)

    def summary(self, scene: Scene) -> Text:
        match = scene.match
        points = scene.points(match.scores().total())
        name = scene.name(match.starter)
        return scene.say(
            "solo.summary", name=name, passed=len(match.works), of=WORDS, points=points
        )

    def farewell(self, scene: Scene) -> Text:
        return self.summary(scene)

    def ending_buttons(self, scene: Scene) -> list[Button]:
        return [finale.again_button(scene, private=True)]

    def news(self, scene: Scene, kind: str) -> Post | None:
        if kind == "timed_out":
            more = scene.match.played < WORDS and not scene.match.day
            text = scene.say("solo.timed_out", word=scene.phrase(scene.round.word))
            return Post(text, [[scene.button("draw", "next", primary=True)] * more], private=True)
        if kind == "replay":
            post = finale.replay(scene)
            return post and replace(post, private=True)
        if not scene.match.played:
            return None
        return Post(self.summary(scene), [self.ending_buttons(scene)], quiet=True)

    def brief(self, scene: Scene, player: str) -> Post:
        if player in scene.round.entries and not scene.match.over:
            return drawing_brief(scene, player, self.heading(scene))
        text, _ = _last_word(scene, player)
        buttons = [] if scene.match.over else [scene.button("draw", "next", primary=True)]
        return Post(text or scene.say("solo.stopped"), [buttons], private=True)

    def view(self, scene: Scene, player: str | None) -> View:
        match, player = scene.match, scene.match.starter
        if player in scene.round.entries and not match.over:
            return drawing_view(scene, scene.round.entries[player], plain(self.heading(scene)))
        says, mood = _last_word(scene, player)
        drawn = match.last and match.last.entries.get(player)
        sheet = drawn.drawing if drawn else "between"
        if match.over:
            over = finale.over_view(scene, joined([says, self.farewell(scene)]))
            return replace(over, sheet=sheet, mood=mood)
        heading = scene.label("solo.so_far", points=scene.points(match.scores().total()))
        actions = [scene.action("draw", "next", primary=True)]
        return View(sheet, heading, "", plain(says), mood, actions=actions)


def _last_word(scene: Scene, player: str) -> tuple[Text, Mood]:
    last = scene.match.last
    if not last or player not in last.entries:
        return (), Mood.WAITING
    text, mood = judgement(scene, last, last.entries[player])
    earned = scene.match.scores(last.number)[player]
    return joined([text, scene.say("earned", amount=earned) if earned else ()], " "), mood
