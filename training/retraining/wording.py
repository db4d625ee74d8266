"""Small pieces of the sentences that an operator reads."""

from collections.abc import Sequence

_NAMED = 5


def listed(names: Sequence[str]) -> str:
    rest = len(names) - _NAMED
    *first, last = [*names[:_NAMED], f"{rest} more"] if rest > 1 else names
    return f"{', '.join(first)} and {last}" if first else last


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
