"""Waiting for a service to come back, so that an outage delays a result and doesn't lose it."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

Result = TypeVar("Result")

PAUSES = (1, 2, 4, 8, *[15] * 19)
"""Five minutes in all."""


async def outlast(
    request: Callable[[], Awaitable[Result]],
    is_outage: Callable[[Exception], bool],
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
) -> Result:
    """Repeat a request while it meets an outage. Any other failure is raised, as is the last."""
    for pause in PAUSES:
        try:
            return await request()
        except Exception as error:
            if not is_outage(error):
                raise
        await sleep(pause)
    return await request()
