"""Keeps any one person from making the hat fill a chat."""

from collections import deque

_SECONDS_BETWEEN_NUDGES = 600
_MINUTE = 60
_ANSWERS_A_MINUTE = 4


class Manners:
    def __init__(self) -> None:
        self._nudged_at: dict[int, float] = {}
        self._answers: deque[tuple[float, int, str]] = deque()

    def may_nudge(self, chat_id: int, now: float) -> bool:
        """People reply to the hat's cards to talk to each other, so in public it rarely answers."""
        recent = now - _SECONDS_BETWEEN_NUDGES
        self._nudged_at = {chat: at for chat, at in self._nudged_at.items() if at > recent}
        first = chat_id not in self._nudged_at
        self._nudged_at.setdefault(chat_id, now)
        return first

    def may_answer(self, chat_id: int, player: str, now: float) -> bool:
        """During a game, public answers draw on the rate budget that its rounds need."""
        while self._answers and self._answers[0][0] <= now - _MINUTE:
            self._answers.popleft()
        if sum(answer[1:] == (chat_id, player) for answer in self._answers) >= _ANSWERS_A_MINUTE:
            return False
        self._answers.append((now, chat_id, player))
        return True
