"""What a race says. The word stays out of the chat until the gallery opens."""

from dataclasses import replace

from bot.game.canvas.view import View
from bot.game.chat import Button, Text, plain
from bot.game.modes import finale
from bot.game.modes.race.rules import ENTERING_SECONDS
from bot.game.modes.script import (
    Scene,
    Script,
    Stage,
    drawing_brief,
    drawing_view,
    judgement,
    merit,
)
from bot.game.posts import Post, gallery_post, in_rows
from bot.game.rounds.scoring import CROWD_FAVOURITE
from bot.game.rounds.state import Phase
from bot.game.voice import joined


class RaceScript(Script):
    section = "race"
    """Of the hat's lines, for those that say what is being drawn."""

    def heading(self, scene: Scene) -> Text:
        match = scene.match
        return scene.say(
            f"{self.section}.heading", number=match.played + 1, of=match.settings.rounds
        )

    def hand_over(self, scene: Scene, player: str) -> Post:
        return drawing_brief(scene, player, self.heading(scene))

    def stage(self, scene: Scene) -> Stage | None:
        if scene.round.phase is Phase.VOTING:
            return None
        entrants = list(scene.round.entries)
        done = [key for key in entrants if scene.round.entries[key].settled]
        busy = [key for key in entrants if key not in done]
        time = scene.duration(scene.match.wait(ENTERING_SECONDS))
        text = joined(
            [
                self.heading(scene),
                scene.say(f"{self.section}.calling", time=time),
                scene.say("race.busy", names=scene.names(busy)) if busy else (),
                scene.say("race.done", names=scene.names(done)) if done else (),
            ]
        )
        return Stage(
            f"race {scene.round.number}", Post(text, [[scene.button("draw", primary=True)]])
        )

    def news(self, scene: Scene, kind: str) -> Post | None:
        if kind == "gallery":
            return _gallery(scene, f"{self.section}.gallery")
        return {"favourite": _favourite, **finale.NEWS}[kind](scene)

    def brief(self, scene: Scene, player: str) -> Post:
        entry = scene.round.entries.get(player)
        if not entry:
            return Post(scene.say("entry.closed"), private=True)
        if not entry.settled:
            return self.hand_over(scene, player)
        text, _ = judgement(scene, scene.round, entry)
        return Post(joined([text, scene.say("race.entered")]), private=True)

    def view(self, scene: Scene, player: str | None) -> View:
        if scene.match.over:
            return finale.over_view(scene)
        heading = plain(self.heading(scene))
        entry, voting = scene.round.entries.get(player or ""), scene.round.phase is Phase.VOTING
        if not entry:
            actions = [] if voting else [scene.action("draw", primary=True)]
            says = scene.label("race.voting" if voting else f"{self.section}.ready")
            return View("waiting", heading, "", says, actions=actions)
        view = drawing_view(scene, entry, heading)
        if not entry.settled:
            return view
        text, mood = judgement(scene, scene.round, entry)
        next_up = "race.voting" if voting else "race.polish" if entry.takes_ink else "race.entered"
        says = plain(joined([text, scene.say(next_up)], " "))
        return replace(view, hat_says=says, mood=mood, seconds_left=None, actions=())


def _gallery(scene: Scene, opening: str) -> Post:
    round_, match = scene.round, scene.match
    scores, voting = match.scores(round_.number), round_.phase is Phase.VOTING
    lines = [scene.say(opening, word=scene.phrase(round_.word))]
    exhibits, votes = {}, []
    for number, key in enumerate(round_.gallery, 1):
        entry = round_.entries[key]
        caption = merit(scene, entry)
        exhibits[entry.drawing] = (number, caption, entry.passed)
        if not (entry.passed or entry.copied) and entry.seen_as not in (None, round_.word):
            caption = scene.label("merit.mistaken", guess=scene.phrase(entry.seen_as or ""))
        row = scene.say("race.row", number=number, name=scene.name(key), merit=caption)
        lines.append(
            joined([row, scene.say("earned", amount=scores[key]) if scores[key] else ()], " ")
        )
        label = scene.label("button.vote", number=number)
        votes.append(Button(label, scene.data("vote", match.players[key].seat)))
    if voting:
        lines.append(scene.say("race.vote", time=scene.duration(round_.deadline - round_.began_at)))
    title = scene.services.lexicon.phrase(scene.services.on_cards(round_.word))
    return gallery_post(joined(lines), title, exhibits, in_rows(votes) if voting else ())


def _favourite(scene: Scene) -> Post:
    names = scene.names(scene.round.winners)
    return Post(scene.say("race.favourite", names=names, amount=CROWD_FAVOURITE), quiet=True)
