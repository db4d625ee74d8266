"""What a calligraphy race says: all that a race does, with a character to copy."""

from dataclasses import replace

from bot import cards
from bot.game.canvas.view import View
from bot.game.modes.race.script import RaceScript
from bot.game.modes.script import Scene
from bot.game.posts import Post
from bot.game.voice import joined


class KanaScript(RaceScript):
    section = "kana"

    def hand_over(self, scene: Scene, player: str) -> Post:
        kana, entry = scene.round.word, scene.round.entries[player]
        how = "kana.on_paper" if entry.paper else "entry.on_canvas"
        lines = [
            self.heading(scene),
            scene.say("kana.write", word=scene.phrase(kana)),
            scene.say(how, time=scene.duration(entry.deadline - scene.now)),
        ]
        brief = super().hand_over(scene, player)
        return replace(
            brief, text=joined(lines), card=lambda _: cards.example_card(kana), alt="alt.example"
        )

    def view(self, scene: Scene, player: str | None) -> View:
        view = super().view(scene, player)
        if not view.prompt:
            return view
        kana = scene.round.word
        # Once the clock has stopped, the hat's verdict needs the room.
        example = () if view.seconds_left is None else cards.modern_form(kana)
        return replace(view, prompt=scene.phrase(kana).text, example=example)
