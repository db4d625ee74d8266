"""Sends a game's news in order, and then brings its stage up to date."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace

from bot.game.art import art_of
from bot.game.chat import Place
from bot.game.hosting import hosted
from bot.game.hosting.hosted import NEWS_JSON, Hosted
from bot.game.hosting.referee import Referee
from bot.game.hosting.stagehand import Stagehand
from bot.game.modes.script import Scene
from bot.game.posts import record_showing, render
from bot.game.services import Services
from classifier import fingerprint
from storage import Connection, OutageError, drawings, fingerprints, matches
from storage.matches import StoredMatch

logger = logging.getLogger(__name__)

_LAST_MESSAGE_SECONDS = 2
_MOST_REMEMBERED = 10_000


class Announcer:
    """News is stored until it is sent, so a restart may repeat one message but loses none."""

    def __init__(self, services: Services, referee: Referee) -> None:
        self._services = services
        self.stagehand = Stagehand(services, referee)
        self._telling: dict[asyncio.Task[None], Place] = {}
        self._elsewhere: set[str] = set()
        """Games that another worker hosts, which needn't be read after each of their strokes."""
        services.crew.on_catching_up.append(self._elsewhere.clear)
        services.crew.on_standing_down.append(self._stand_down)

    def update(self, match_id: str) -> None:
        if match_id not in self._elsewhere:
            self._services.tasks.refresh(f"announce {match_id}", lambda: self._run(match_id))

    async def _stand_down(self) -> None:
        """What still waits for its turn is the next worker's to send, and so not ours."""
        hosts = self._services.crew.hosts
        if leaving := [task for task, place in self._telling.items() if not hosts(place)]:
            for task in (await asyncio.wait(leaving, timeout=_LAST_MESSAGE_SECONDS))[1]:
                task.cancel()

    async def _run(self, match_id: str) -> None:
        task = asyncio.current_task()
        assert task
        try:
            await self._announce(match_id, task)
        finally:
            self._telling.pop(task, None)

    async def _announce(self, match_id: str, task: asyncio.Task[None]) -> None:
        while True:
            stored, news = await self._services.db.run(_read, match_id)
            game = hosted.revive(stored)
            if not stored or not game or game.chat.platform not in self._services.platforms:
                self.stagehand.forget(match_id)
                return
            if not self._services.crew.hosts(game.place):
                self.stagehand.forget(match_id)
                if len(self._elsewhere) >= _MOST_REMEMBERED:
                    self._elsewhere.clear()
                self._elsewhere.add(match_id)
                return
            self._telling[task] = game.place
            if not news:
                break
            spent: Sequence[str] = ()
            try:
                told = NEWS_JSON.validate_json(news[1])
                scene = replace(game, match=told.match).scene(self._services)
                spent = game.mode.script.done_with(scene, told.kind)
                await self._tell(game, scene, told.kind)
            except OutageError:
                raise
            except Exception:
                logger.exception("Some news could not be told, so the game goes on without it.")
            await self._services.db.insist(_strike_off, news[0], spent)
        await self.stagehand.update(game, stored)
        if game.match.over:
            # Canvas drawings stay while the game lingers, so that they can be given.
            await self._services.db.run(drawings.erase_art, match_id, only_uploads=True)

    async def _tell(self, game: Hosted, scene: Scene, kind: str) -> None:
        if kind == "ended":
            await self._keep_fingerprints(game)
        post = game.mode.script.news(scene, kind)
        if not post:
            return
        platform = self._services.platforms[game.chat.platform]
        reply = await render(self._services, game.chat, post)
        if post.private:
            await platform.whisper(game.place, scene.match.players[scene.match.starter].id, reply)
        else:
            message_id = await platform.send(game.place, reply)
            await record_showing(self._services, reply, game.channel, message_id)

    async def _keep_fingerprints(self, game: Hosted) -> None:
        """So that a screenshot of a canvas drawing earns nothing. An upload has one already."""
        services = self._services
        for drawing in await services.db.run(drawings.of_match, game.match.id):
            work = game.match.works.get(drawing.id)
            if drawing.lines and (word := work.word if work else drawing.word):
                seen = await services.eyes.see(game.chat.id, art_of(drawing), taught=False)
                if seen.sheet is not None:
                    mark = fingerprint(seen.sheet)
                    await services.db.run(fingerprints.add, game.chat.id, word, mark)


def _strike_off(db: Connection, news_id: int, spent: Sequence[str]) -> None:
    matches.remove_news(db, news_id)
    for drawing in spent:
        drawings.erase(db, drawing)


def _read(db: Connection, match_id: str) -> tuple[StoredMatch | None, tuple[int, str] | None]:
    return matches.find(db, match_id), matches.oldest_news(db, match_id)
