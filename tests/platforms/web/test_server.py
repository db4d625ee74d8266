import asyncio
import logging
from urllib.parse import urlsplit

import aiohttp
import pytest

from bot.game.canvas.view import Mood
from bot.game.chat import Attachment, Reply, Span
from bot.platforms.errors import StartupError
from bot.platforms.web import WebPlatform, connection, switchboard
from bot.platforms.web.room.desk import PLACE
from tests.platforms.web.clients import open_site

HATS = [f"/hat/{mood}.png" for mood in Mood]
SOCKETS = ("/room/socket", "/canvas/socket", "/canvas/camera")
PUBLIC = ["/healthz", "/", "/canvas", "/headings.ttf", "/static/room/main.js", *HATS]


async def test_start_prints_a_link_that_survives_a_restart(game):
    links = []
    for _ in range(2):
        platform = WebPlatform(game, "127.0.0.1", 0)
        (printed,) = await platform.start()
        await platform.stop()
        assert printed.endswith(platform.room_link)
        assert platform.room_link.startswith(f"http://localhost:{platform.port}/#")
        links.append(urlsplit(platform.room_link).fragment)
    assert links[0] == links[1]
    assert len(links[0]) >= 32


async def test_a_busy_port_names_the_setting(game, site):
    with pytest.raises(StartupError, match=f"{site.platform.port}.*DOODLEHAT_PORT"):
        await WebPlatform(game, "127.0.0.1", site.platform.port).start()


async def test_public_pages_carry_the_policy_and_no_secret(site):
    for path in PUBLIC:
        async with site.http.get(path) as response:
            assert response.status == 200, path
            assert "default-src 'self'" in response.headers["Content-Security-Policy"]
            assert "unsafe" not in response.headers["Content-Security-Policy"]
            assert response.headers["Referrer-Policy"] == "no-referrer"
            assert site.secret.encode() not in await response.read()


@pytest.mark.parametrize("path", ["/static/", "/static/%2e%2e/pages.py", "/hat/angry.png"])
async def test_nothing_else_is_served_as_a_file(site, path):
    async with site.http.get(path) as response:
        assert response.status in (403, 404)


@pytest.mark.parametrize("credential", [None, "", "Bearer ", "Bearer wrong", "Bearer clé"])
async def test_no_other_route_answers_without_the_secret(site, requests, credential):
    card = await site.platform.send(PLACE, Reply((), Attachment(b"card", "card.png")))
    headers = {} if credential is None else {"Authorization": credential}
    open_to_all = {*PUBLIC, "/static", "/hat/{mood}.png", *SOCKETS}
    routes = site.platform._application().router.routes()
    guarded = [route for route in routes if route.resource.canonical not in open_to_all]
    assert guarded
    for route in guarded:
        path = route.resource.canonical.format(player="1", message=card)
        async with site.http.request(route.method, path, headers=headers) as response:
            assert response.status == 401, path
    assert not requests


@pytest.mark.parametrize("path", SOCKETS)
@pytest.mark.parametrize(
    "hello",
    [
        '{"credential": ""}',
        '{"credential": "wrong"}',
        '{"credential": "clé.ключ"}',
        '{"credential": "\\ud800"}',
        '{"credential": 1}',
        '{"type": "say", "text": "/help"}',
        "[" * 5000,
    ],
    ids=lambda hello: hello[:24],
)
async def test_a_socket_without_a_credential_hears_only_goodbye(site, path, hello):
    async with site.http.ws_connect(path) as socket:
        await socket.send_str(hello)
        assert [frame.json()["type"] async for frame in socket] == ["goodbye"]


async def test_neither_credential_opens_the_other_door(site):
    room = await site.enter_room()
    await room.request(type="canvas")
    link = room.of_type("canvas")[0]["link"]
    assert (await site.enter_room(secret=urlsplit(link).fragment)).closed
    assert (await site.open_canvas(site.platform.room_link)).closed
    canvas = await site.open_canvas(link)
    assert site.secret not in str(canvas.events)


async def test_secrets_stay_out_of_the_log(site, caplog):
    caplog.set_level(logging.DEBUG)
    room = await site.enter_room()
    await room.request(type="canvas")
    link = room.of_type("canvas")[0]["link"]
    await site.open_canvas(link)
    await room.upload(b"not a picture")
    assert site.secret not in caplog.text
    assert urlsplit(link).fragment not in caplog.text


async def test_a_silent_socket_is_closed(site, monkeypatch):
    monkeypatch.setattr(switchboard, "HELLO_SECONDS", 0)
    async with site.http.ws_connect("/room/socket") as socket:
        assert [frame async for frame in socket] == []


async def test_silent_sockets_make_way_for_a_player(site, monkeypatch):
    monkeypatch.setattr(switchboard, "MAX_STRANGERS", 2)
    oldest, newest = [await site.http.ws_connect("/room/socket") for _ in range(2)]
    assert (await site.enter_room()).of_type("welcome")
    assert (await oldest.receive()).type is aiohttp.WSMsgType.CLOSED
    await newest.send_json({"credential": site.secret})
    assert (await newest.receive_json())["type"] == "welcome"
    await newest.close()


async def test_one_link_cannot_take_every_socket(site, monkeypatch):
    monkeypatch.setattr(switchboard, "MAX_PER_LINK", 2)
    monkeypatch.setattr(switchboard, "MAX_CONNECTIONS", 3)
    first, _, third = [await site.enter_room() for _ in range(3)]
    assert "too many screens" in third.sentences("goodbye")[0]
    await first.request(type="canvas")
    assert not (await site.open_canvas(first.of_type("canvas")[0]["link"])).closed
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        await site.enter_room()


async def test_an_oversized_message_ends_the_socket(site, requests):
    room = await site.enter_room()
    await room.say("x" * switchboard.MAX_MESSAGE_BYTES)
    assert room.closed
    assert not requests


async def test_a_hasty_page_waits_and_holds_up_nobody(site, monkeypatch):
    monkeypatch.setattr(connection, "MESSAGES_A_SECOND", 0.001)
    monkeypatch.setattr(connection, "BURST", 4.5)
    hasty, calm = await site.enter_room(), await site.enter_room()
    for _ in range(20):
        await hasty.socket.send_json({"type": "ping"})
    await hasty.until(lambda: len(hasty.of_type("pong")) >= 3)
    for _ in range(3):
        await calm.catch_up()
    assert len(hasty.of_type("pong")) == 3


async def test_a_page_that_stops_reading_is_dropped_and_the_rest_go_on(site, monkeypatch):
    monkeypatch.setattr(connection, "MAX_BACKLOG", 8)
    reader = await site.enter_room()
    stalled = await site.http.ws_connect("/room/socket")
    await stalled.send_json({"credential": site.secret})
    await stalled.receive()
    sent = 60
    for _ in range(sent):
        message_id = await site.platform.send(PLACE, Reply((Span("x" * 500_000),)))
        await reader.catch_up()
        assert message_id in reader.messages
    assert len([frame async for frame in stalled]) < sent


async def test_stop_lets_an_answer_in_flight_arrive(game, monkeypatch):
    started, release = asyncio.Event(), asyncio.Event()
    handle = game.handle

    async def slowly(request):
        started.set()
        await release.wait()
        await handle(request)

    monkeypatch.setattr(game, "handle", slowly)
    async with open_site(game) as site:
        room = await site.enter_room()
        await room.socket.send_json({"type": "say", "text": "/help"})
        await started.wait()
        stopping = asyncio.create_task(site.platform.stop())
        await room.say("/help")
        assert room.sentences("refused") == ["The room is closing."]
        release.set()
        await stopping
        await room.until(lambda: room.closed)
    assert any(message["author"] is None for message in room.messages.values())
