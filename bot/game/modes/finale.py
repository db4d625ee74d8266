"""How a game ends: a replay of its best drawing, the podium, and a story if one is asked for."""

from collections import Counter

from bot import cards
from bot.game.canvas.view import Mood, View
from bot.game.chat import Button, Text, plain
from bot.game.modes.script import Scene
from bot.game.modes.story.strip import strip
from bot.game.posts import Post
from bot.game.rounds import panels
from bot.game.voice import joined

_PLACES_LISTED = 10


def replay(scene: Scene) -> Post | None:
    match = scene.match
    earned: Counter[str] = Counter()
    for points in match.points:
        if points.drawing in match.works:
            earned[points.drawing] += points.amount
    if not earned:
        return None
    [(best, _)] = earned.most_common(1)
    work = match.works[best]
    text = scene.say("finale.replay", artist=scene.name(work.artist), word=scene.phrase(work.word))
    return Post(
        text, (), lambda art: cards.replay_card(art.get(best, ())), "alt.replay", [best], quiet=True
    )


def podium(scene: Scene) -> Post:
    scores = scene.match.scores().most_common()
    buttons = [ending_buttons(scene)]
    if not scores:
        line = "finale.no_points" if scene.match.works else "finale.nothing_drawn"
        return Post(scene.say(line), buttons, quiet=True)
    ranks = [1 + sum(other > points for _, other in scores) for _, points in scores]
    winners = [player for (player, _), rank in zip(scores, ranks, strict=True) if rank == 1]
    lines = [scene.say("finale.tie" if winners[1:] else "finale.won", names=scene.names(winners))]
    standings = []
    for (player, points), rank in zip(scores[:_PLACES_LISTED], ranks, strict=False):
        name = scene.name(player)
        lines.append(scene.say("board.row", rank=rank, name=name, points=scene.points(points)))
        standings.append(cards.Standing(rank, points, scene.match.players[player].house))
    if not any(standing.house for standing in standings):
        lines.append(scene.say("finale.unsorted"))
    if scene.match.settings.own_words:
        lines.append(scene.say("finale.own_words"))
    return Post(joined(lines), buttons, lambda _: cards.podium_card(standings), "alt.podium")


def story(scene: Scene) -> Post:
    return strip(scene, panels.lingering(scene.match))


NEWS = {"replay": replay, "ended": podium, "story": story}


def ending_buttons(scene: Scene) -> list[Button]:
    retell = Button(scene.label("button.retell"), f"retell:{scene.match.id}")
    return [again_button(scene), retell] if panels.lingering(scene.match) else [again_button(scene)]


def again_button(scene: Scene, *, private: bool = False) -> Button:
    label = scene.label("button.again")
    return Button(label, f"play:{scene.match.mode}", primary=True, private=private)


def over_view(scene: Scene, says: Text = ()) -> View:
    text = plain(says or scene.say("canvas.back_to_chat"))
    return View("over", scene.label("canvas.over"), "", text, Mood.DELIGHTED, finished=True)
