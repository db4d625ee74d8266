"""The stand-in must refuse what Discord refuses, or the other tests prove nothing."""

import aiohttp
import pytest

from tests.platforms.discord.standin.world import APPLICATION, GENERAL, TOKEN

MESSAGES = f"/channels/{GENERAL}/messages"


@pytest.fixture
async def post(standin):
    async def post(path, body):
        async with session.post(f"{standin.world.address}/api/v10{path}", json=body) as response:
            return response.status

    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:
        yield post
    standin.refusals.clear()


async def test_it_holds_requests_to_the_openapi_description(post, shared):
    def with_label(label):
        button = {"type": 2, "style": 1, "custom_id": "a", "label": label}
        return {"content": "Hi", "components": [{"type": 1, "components": [button]}]}

    assert await post(MESSAGES, with_label("a" * 80)) == 200
    assert await post(MESSAGES, with_label("a" * 81)) == 400


async def test_it_limits_length(post):
    statuses = [await post(MESSAGES, {"content": "a" * count}) for count in (0, 2000, 2001)]
    assert statuses == [400, 200, 400]


async def test_it_limits_the_rate_on_the_games_clock(post, scripted, monkeypatch):
    monkeypatch.setattr("tests.platforms.discord.standin.limits.HASTE", 0.01)
    assert [await post(MESSAGES, {"content": "Hi"}) for _ in range(6)] == [200] * 5 + [429]
    scripted.now += 5
    assert await post(MESSAGES, {"content": "Hi"}) == 200


async def test_an_interaction_is_acknowledged_once_and_lives_15_minutes(post, scripted, otter):
    asked = await otter.slash("play")
    assert await post(f"/interactions/{asked.id}/{asked.token}/callback", {"type": 5}) == 400
    assert await post(f"/webhooks/{APPLICATION}/{asked.token}", {"content": "Hi"}) == 200
    scripted.now += 15 * 60
    assert await post(f"/webhooks/{APPLICATION}/{asked.token}", {"content": "Hi"}) == 401
