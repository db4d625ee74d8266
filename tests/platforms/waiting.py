"""Waiting for what happens on the other side of a socket."""

import asyncio


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.002)
