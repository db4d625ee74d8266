"""Which of an ended game's drawings make its story."""

from collections import Counter

from bot.game.refusal import RefusalError
from bot.game.rounds.state import Match
from bot.game.rounds.step import Step
from bot.game.stories.teller import BEATS
from classifier.kana import SOUND_OF_KANA


def lingering(match: Match) -> list[str]:
    """Four, in the order drawn, or none. Only canvas drawings outlast their game.

    Kana are letters, which no plot has a part for.
    """
    works = {d: w for d, w in match.works.items() if not w.uploaded and d not in match.voided}
    works = {d: w for d, w in works.items() if w.word not in SOUND_OF_KANA}
    if len(works) < BEATS:
        return []
    earned: Counter[str] = Counter()
    for points in match.points:
        earned[points.drawing] += points.amount
    chosen: list[str] = []

    def staleness(drawing: str) -> tuple[int, int, int]:
        work, others = works[drawing], [works[other] for other in chosen]
        same_word = sum(other.word == work.word for other in others)
        return same_word, sum(other.artist == work.artist for other in others), -earned[drawing]

    while len(chosen) < BEATS:
        chosen.append(min((drawing for drawing in works if drawing not in chosen), key=staleness))
    return [drawing for drawing in works if drawing in chosen]


def retell(step: Step) -> None:
    match = step.match
    if not match.over or step.rules.private:
        raise RefusalError("stale_button")
    if match.retold:
        raise RefusalError("story.retold")
    if not lingering(match):
        raise RefusalError("story.too_late")
    match.retold = True
    step.tell("story")
