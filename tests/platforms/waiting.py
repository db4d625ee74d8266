"""Waiting for what happens on the other side of a socket, or in another process."""

import asyncio


async def until(condition):
    async with asyncio.timeout(180):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.002)
