"""What a game of turns says. Only `brief` and the drawer's `view` may hold a live word."""

from dataclasses import replace

from bot import cards
from bot.game.canvas.view import Action, Mood, Remark, View
from bot.game.chat import Button, Text, plain
from bot.game.modes import easel, finale
from bot.game.modes.script import Scene, Script, Stage, drawing_brief
from bot.game.modes.turns.result import result_post
from bot.game.modes.turns.rules import queue
from bot.game.posts import Post
from bot.game.rounds import guessing
from bot.game.rounds.events import Sight
from bot.game.rounds.state import Phase
from bot.game.voice import joined


class TurnsScript(Script):
    def stage(self, scene: Scene) -> Stage:
        if scene.round.phase is Phase.GATHERING:
            return Stage("gathering", _gathering(scene))
        if scene.round.phase in (Phase.DRAWING, Phase.GRACE):
            return _easel(scene)
        return Stage(f"calling {scene.round.number}", _calling(scene))

    def news(self, scene: Scene, kind: str) -> Post | None:
        return {"result": result_post, **finale.NEWS}[kind](scene)

    def brief(self, scene: Scene, player: str) -> Post:
        round_ = scene.round
        if player != round_.drawer or scene.match.over or round_.phase is Phase.CALLING:
            return Post(scene.say("turns.turn_over"), private=True)
        if round_.phase is Phase.CHOOSING:
            buttons = [[Button(pick.label, pick.id, private=True)] for pick in _picks(scene)]
            return Post(scene.say("turns.choose"), buttons, private=True)
        if round_.entries[player].uploaded:
            return Post(scene.say("turns.uploaded"), private=True)
        return drawing_brief(scene, player, _heading(scene))

    def view(self, scene: Scene, player: str | None) -> View:
        round_ = scene.round
        if scene.match.over:
            return finale.over_view(scene)
        entry = round_.entries.get(round_.drawer or "")
        view = View(
            entry.drawing if entry else "waiting",
            scene.label("canvas.watching", name=scene.name(round_.drawer)),
            easel.hint_so_far(scene),
            plain(_hat_says(scene) if entry else _last_result(scene)),
            Mood.DELIGHTED if _hat_has_it(scene) or round_.winners else Mood.THINKING,
            seconds_left=max(0, round_.deadline - scene.now),
            seconds_total=round_.deadline - round_.began_at,
            remarks=_remarks(scene),
        )
        if not player or player != round_.drawer:
            return view
        view = replace(view, heading=plain(_heading(scene)))
        if round_.phase is Phase.CALLING:
            return replace(view, actions=[scene.action("draw", primary=True)])
        if not entry:
            return replace(view, hat_says=scene.label("turns.choose"), actions=_picks(scene))
        if entry.copied:
            view = replace(view, hat_says=scene.label("copied.aloud"), mood=Mood.STUMPED)
        actions = [scene.action("pass")] if round_.phase is not Phase.GRACE else []
        return replace(view, prompt=round_.word, can_draw=entry.takes_ink, actions=actions)


def _heading(scene: Scene) -> Text:
    return scene.say("turns.heading", number=scene.match.played + 1, of=scene.match.settings.rounds)


def _gathering(scene: Scene) -> Post:
    waiting = queue(scene.match)
    text = joined(
        [
            scene.say("turns.gathering", name=scene.name(scene.match.starter)),
            scene.say("turns.queue", names=scene.names(waiting)) if waiting else (),
        ]
    )
    buttons = [scene.button("join", primary=True), scene.button("leave"), scene.button("begin")]
    return Post(text, [buttons])


def _calling(scene: Scene) -> Post:
    round_ = scene.round
    name = scene.name(round_.drawer)
    if round_.phase is Phase.CALLING:
        name = replace(name, pings=scene.match.players[round_.drawer or ""].id)
    seconds = scene.duration(round_.deadline - round_.began_at)
    line = "turns.on_paper" if round_.phase is Phase.ON_PAPER else "turns.calling"
    if round_.phase is Phase.CHOOSING:
        line = "turns.choosing"
    text = joined([_heading(scene), scene.say(line, name=name, time=seconds)])
    buttons = [scene.button("draw", primary=True), scene.button("join"), scene.button("leave")]
    return Post(text, [buttons])


def _easel(scene: Scene) -> Stage:
    round_, links = scene.round, scene.link_buttons(None)
    controls = [scene.button("join"), scene.button("draw", "my_word")]
    stage = easel.stage(scene, _heading(scene), "turns.drawing", _hat_says(scene), links, controls)
    _, share = stage.picture

    async def glance(art: cards.Art) -> Sight:
        eyes, taught = scene.services.eyes, scene.match.word_was_taught
        return (await eyes.see(scene.chat_id, art, uncovered=share, taught=taught)).probabilities

    hat_plays = round_.hat_at is None and scene.match.hat_knows(round_.word, scene.services.lexicon)
    return replace(stage, glance=glance) if hat_plays else stage


def _picks(scene: Scene) -> list[Action]:
    picks = []
    for index, option in enumerate(scene.round.options):
        for_hat = scene.match.hat_knows(option, scene.services.lexicon)
        label = scene.label("button.hat_word", option=option) if for_hat else option
        picks.append(Action(scene.data("pick", index), label))
    return picks


def _hat_has_it(scene: Scene) -> bool:
    return scene.round.hat_at is not None and scene.round.hat_at <= scene.now


def _hat_says(scene: Scene) -> Text:
    if scene.round.winners:
        return scene.say("turns.hat.won", name=scene.name(scene.round.winners[0]))
    if not scene.match.hat_knows(scene.round.word, scene.services.lexicon):
        return scene.say("turns.hat.sits_out")
    return scene.say("turns.hat.has_it" if _hat_has_it(scene) else "turns.hat.playing")


def _last_result(scene: Scene) -> Text:
    last = scene.match.last
    if not last or not guessing.shown(last):
        return scene.say("turns.hat.waiting")
    return scene.say("turns.hat.it_was", word=scene.phrase(last.word))


def _remarks(scene: Scene) -> list[Remark]:
    close, right = scene.label("canvas.close"), scene.label("canvas.right")
    said = [(remark.player, remark.text or close) for remark in scene.round.remarks]
    said += [(winner, right) for winner in scene.round.winners]
    return [Remark(scene.name(player).text, text) for player, text in said]
