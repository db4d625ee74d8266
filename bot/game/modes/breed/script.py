"""What a game of breeds says. Only `brief` tells which of the four is right."""

from collections.abc import Mapping, Sequence

from PIL import Image

from bot import cards
from bot.game.breeds import breed_facts
from bot.game.canvas.view import View
from bot.game.chat import Ask, Button, Span, Text
from bot.game.modes import easel, finale
from bot.game.modes.breed.rules import FOCUS_STEPS, focus_step
from bot.game.modes.script import Scene, Script, Stage
from bot.game.posts import Post
from bot.game.rounds.events import Sight
from bot.game.rounds.state import Phase
from bot.game.voice import joined
from classifier import Reading
from classifier.photo import breed_name


class BreedScript(Script):
    def stage(self, scene: Scene) -> Stage:
        round_ = scene.round
        if round_.phase is Phase.VOTING:
            return _coming_into_focus(scene)
        line = "breed.fetching" if round_.drawer else "breed.calling"
        text = joined([_heading(scene), scene.say(line, name=scene.name(round_.drawer))])
        send = scene.button("draw", "send_dog", primary=True)
        return Stage(f"calling {round_.number}", Post(text, [[send]]))

    def news(self, scene: Scene, kind: str) -> Post | None:
        if kind == "result":
            return _result(scene)
        if kind in ("replay", "called_off"):
            return None
        if not scene.match.scores():
            line = "breed.no_points" if scene.match.played else "breed.no_dogs"
            return Post(scene.say(line), [[finale.again_button(scene)]], quiet=True)
        return finale.podium(scene)

    def done_with(self, scene: Scene, kind: str) -> Sequence[str]:
        """A photo is kept only for its round."""
        round_is_over = kind in ("result", "called_off")
        return [entry.drawing for entry in scene.round.entries.values()] if round_is_over else ()

    def brief(self, scene: Scene, player: str) -> Post:
        round_ = scene.round
        if player != round_.drawer or scene.match.over:
            return Post(scene.say("turns.turn_over"), private=True)
        if round_.phase is Phase.VOTING:
            return Post(scene.say("breed.confirmed", breed=breed_name(round_.word)), private=True)
        give_up = Button(scene.label("button.cancel"), scene.data("pass"), private=True)
        if round_.phase is Phase.ON_PAPER:
            send = Button(
                scene.label("button.send_picture"), "send", private=True, asks=Ask.PICTURE
            )
            text = scene.say("breed.send", time=scene.duration(round_.deadline - scene.now))
            return Post(text, [[send, give_up]], private=True)
        picks = [
            [
                Button(
                    breed_name(label), scene.data("pick", round_.likely.index(label)), private=True
                )
            ]
            for label in round_.options
        ]
        other = Button(scene.label("button.other_breed"), "name", private=True, asks=Ask.TEXT)
        return Post(scene.say("breed.which"), [*picks, [other, give_up]], private=True)

    def view(self, scene: Scene, player: str | None) -> View:
        """No link to a canvas is ever made in this mode."""
        return finale.over_view(scene)


def _heading(scene: Scene) -> Text:
    return scene.say("breed.heading", number=scene.match.played + 1, of=scene.match.settings.rounds)


def _photo_post(scene: Scene, text: Text, buttons: list[list[Button]], share: float) -> Post:
    drawing = scene.round.entries[scene.round.drawer or ""].drawing

    def card(art: Mapping[str, cards.Art]) -> cards.Card:
        photo = art.get(drawing)
        if isinstance(photo, Image.Image):
            return cards.focus_card(photo, share)
        return cards.frame_card(None)

    return Post(text, buttons, card, "alt.focus", [drawing])


def _coming_into_focus(scene: Scene) -> Stage:
    round_, services = scene.round, scene.services
    share = focus_step(round_, scene.now) / FOCUS_STEPS
    hat_is_in = round_.hat_at is not None and round_.hat_at <= scene.now
    text = joined(
        [
            _heading(scene),
            scene.say("breed.pick", name=scene.name(round_.drawer)),
            scene.say("hat_remark", remark=scene.say("breed.hat_in")) if hat_is_in else (),
        ]
    )
    picks = [
        Button(breed_name(label), scene.data("vote", index))
        for index, label in enumerate(round_.options)
    ]

    async def glance(photo: cards.Art) -> Sight:
        assert isinstance(photo, Image.Image)
        async with services.readers.turn(scene.chat_id, patient=True):
            seen = await services.readers.run(
                lambda: services.classifier.classify(cards.in_focus(photo, share), Reading.DOG)
            )
        return seen.probabilities

    post = _photo_post(scene, text, [picks[:2], picks[2:]], share)
    looks = None if round_.hat_pick else glance
    return Stage(f"focus {round_.number}", post, (1, share), glance=looks)


def _result(scene: Scene) -> Post:
    round_ = scene.round
    facts = breed_facts().get(round_.word)
    hat_line = "breed.hat_right" if round_.hat_pick == round_.word else "breed.hat_wrong"
    hat_says = scene.say(hat_line, breed=breed_name(round_.hat_pick or round_.word))
    lines = [
        scene.say("breed.result", name=scene.name(round_.drawer), breed=breed_name(round_.word)),
        (Span(facts.character),) if facts else (),
        scene.say("hat_remark", remark=hat_says) if round_.hat_pick else (),
        easel.earnings(scene) or scene.say("breed.nobody"),
        easel.tip_offs(scene),
    ]
    return _photo_post(scene, joined(lines), [], 1)
