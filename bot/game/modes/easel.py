"""The messages of a round that the chat guesses, whoever draws it."""

import zlib
from collections.abc import Sequence

from bot import cards
from bot.game.chat import Ask, Button, Text
from bot.game.modes.script import Scene, Stage
from bot.game.posts import Post
from bot.game.rounds import guessing
from bot.game.rounds.state import Ending, Phase
from bot.game.voice import joined, quoted
from bot.game.words import hint

_SCORERS_LISTED = 11


def stage(
    scene: Scene,
    heading: Text,
    drawing_line: str,
    remark: Text,
    links: Sequence[Button] = (),
    controls: Sequence[Button] = (),
) -> Stage:
    """As much of the drawing and of the hint as the clock allows."""
    round_ = scene.round
    entry = round_.entries[round_.drawer or ""]
    share, clue = guessing.share_shown(scene.match, scene.now), hint_so_far(scene)
    time = scene.duration(guessing.time_left(round_, scene.now))
    text = joined(
        [
            heading,
            scene.say(drawing_line, name=scene.name(round_.drawer), time=time),
            scene.say("turns.how.plain" if scene.hears_everything else "turns.how.reply"),
            scene.say("turns.hint", hint=quoted(clue)) if clue else (),
            scene.say("hat_remark", remark=remark),
        ]
    )
    guess = Button(scene.label("button.guess"), "guess", primary=True, asks=Ask.TEXT)
    post = Post(
        text,
        [links if scene.hears_everything else [guess, *links], controls],
        lambda art: cards.frame_card(art.get(entry.drawing), shown=share),
        "alt.frame",
        [entry.drawing] if entry.revision else [],
    )
    frozen = round_.phase is Phase.GRACE
    return Stage(f"drawing {round_.number}", post, (entry.revision, share), frozen)


def hint_so_far(scene: Scene) -> str:
    round_ = scene.round
    if round_.phase is not Phase.DRAWING:
        return ""
    seed = zlib.crc32(scene.match.round_id(round_.number).encode())
    return hint(round_.word, guessing.share_elapsed(round_, scene.now), seed)


def result(scene: Scene, lost_line: str, *remarks: Text) -> Post:
    """The word, who had it and what they earned, with the finished drawing."""
    round_ = scene.round
    word, drawing = scene.phrase(round_.word), round_.entries[round_.drawer or ""].drawing
    if round_.winners:
        headline = scene.say("turns.result.won", name=scene.name(round_.winners[0]), word=word)
    else:
        skipped = round_.ending is Ending.SKIPPED
        headline = scene.say("turns.result.skipped" if skipped else lost_line, word=word)
    text = joined([headline, *remarks, earnings(scene), tip_offs(scene)])
    return Post(text, (), lambda art: cards.frame_card(art.get(drawing)), "alt.drawing", [drawing])


def earnings(scene: Scene) -> Text:
    scores = scene.match.scores(scene.round.number).most_common(_SCORERS_LISTED)
    rows = (scene.say("turns.result.score", name=scene.name(key), amount=n) for key, n in scores)
    return joined(rows, " · ")


def tip_offs(scene: Scene) -> Text:
    players = scene.round.tipped_off
    return scene.say("turns.result.tipped_off", names=scene.names(players)) if players else ()
