import asyncio
import json
import os
import sys
from urllib.parse import urlsplit

import psutil
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.cli.tunnel import Tunnel, follow_tunnel
from tests.platforms.waiting import until

# It follows a plan, one item for each time that it is started, and logs as the real one does.
CLOUDFLARED = """
import json, os, signal, sys
from pathlib import Path

runs = Path(__file__).with_name("runs")
with runs.open("a") as file:
    print(json.dumps({"pid": os.getpid(), "arguments": sys.argv[1:]}), file=file)
name = PLAN[len(runs.read_text().splitlines()) - 1]
print("INF Terms of Use (https://www.cloudflare.com/website-terms/)", file=sys.stderr)
print("INF Requesting new quick Tunnel on trycloudflare.com...", file=sys.stderr)
if not name:
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel"')
print(f"INF |  https://{name}.trycloudflare.com   |", file=sys.stderr)
print("INF Registered tunnel connection\\n" * 10_000, file=sys.stderr)
runs.with_name("heard").touch()
signal.pause()
"""


class Cloudflared:
    def __init__(self, folder):
        self.folder = folder

    def install(self, *plan):
        program = self.folder / "cloudflared"
        (self.folder / "standin.py").write_text(f"PLAN = {plan!r}\n{CLOUDFLARED}")
        program.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{self.folder}/standin.py" "$@"\n')
        program.chmod(0o755)

    @property
    def runs(self):
        return [json.loads(line) for line in (self.folder / "runs").read_text().splitlines()]


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    """The PATH holds nothing else, so that a real one is never started."""
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return Cloudflared(tmp_path / "bin")


async def test_the_tunnel_leads_to_the_game_and_ends_with_it(launch, cloudflared):
    cloudflared.install("quiet-owl")
    hat = await launch("--share")
    port = urlsplit(await hat.ready()).port
    await hat.says(r"The canvas is public at https://quiet-owl\.trycloudflare\.com\n")
    await until((cloudflared.folder / "heard").exists)
    [run] = cloudflared.runs
    assert run["arguments"][-2:] == ["--url", f"http://127.0.0.1:{port}"]
    assert await hat.stop() == 0
    assert not psutil.pid_exists(run["pid"])
    assert "cloudflared" not in hat.err


async def test_a_missing_cloudflared_is_explained(launch, cloudflared):
    assert "install it" in await (await launch("--share")).complaint()


async def test_a_failing_cloudflared_is_explained(launch, cloudflared):
    cloudflared.install(None)
    assert "gave no public address" in await (await launch("--share")).complaint()


async def test_a_tunnel_that_dies_is_withdrawn_and_then_reopened(game, cloudflared, caplog):
    cloudflared.install("first", None, "third")
    services = game.services
    services.public_url = None
    tunnel = Tunnel(services, "0.0.0.0", 8765)
    await tunnel.open()
    keeping = asyncio.create_task(tunnel.keep_open(retry_seconds=0))
    try:
        assert services.public_url == "https://first.trycloudflare.com"
        os.kill(cloudflared.runs[0]["pid"], 9)
        await until(lambda: services.public_url is None)
        await until(lambda: services.public_url)
        assert services.public_url == "https://third.trycloudflare.com"
        assert "cloudflared has stopped" in caplog.text
    finally:
        keeping.cancel()
        await tunnel.close()


async def test_a_tunnel_that_runs_apart_is_followed_through_its_restarts(game):
    services, answers = game.services, []

    async def status(request):
        return web.Response(text=answers[-1])

    application = web.Application()
    application.router.add_get("/quicktunnel", status)
    async with TestServer(application, host="127.0.0.1") as server:
        answers.append("Starting")
        address = f"http://127.0.0.1:{server.port}"
        following = asyncio.create_task(follow_tunnel(services, address, 0.01))
        for name, expected in [
            ("first.trycloudflare.com", "https://first.trycloudflare.com"),
            ("first.trycloudflare.com.example.org", None),
            ("second.trycloudflare.com", "https://second.trycloudflare.com"),
        ]:
            answers.append(json.dumps({"hostname": name}))
            await until(lambda expected=expected: services.public_url == expected)
    await until(lambda: services.public_url is None)
    following.cancel()
    await asyncio.wait([following])
