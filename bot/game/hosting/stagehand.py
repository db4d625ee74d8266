"""Keeps a game's stage, its one live message, true to the game and within sight."""

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.game.art import art_of, with_art
from bot.game.hosting.hosted import Hosted
from bot.game.hosting.referee import Referee
from bot.game.modes.script import Stage
from bot.game.posts import Post, load_drawings, record_showing, render
from bot.game.refusal import RefusalError
from bot.game.rounds.events import Look
from bot.game.services import Services
from storage import Connection, drawings, matches
from storage.drawings import Drawing
from storage.matches import StoredMatch

_MESSAGES_ON_A_SCREEN = 10
_SECONDS_BETWEEN_REPOSTS = 20
_FRAMES_MISSED_AT_MOST = 4


@dataclass
class _Shown:
    content: object = None
    """None after a restart, when the message may be anything or gone."""
    tried_at: float = -math.inf
    posted_at: float = -math.inf
    chatter: int = 0
    misses: int = 0


class Stagehand:
    def __init__(self, services: Services, referee: Referee) -> None:
        self._services = services
        self._referee = referee
        self._shown: dict[str, _Shown] = {}
        self.behind: set[str] = set()
        """The games whose latest frame had to wait."""

    def hear_chatter(self, match_id: str) -> None:
        if shown := self._shown.get(match_id):
            shown.chatter += 1

    def forget(self, match_id: str) -> None:
        self._shown.pop(match_id, None)
        self.behind.discard(match_id)

    async def update(self, game: Hosted, stored: StoredMatch) -> None:
        services, match_id = self._services, game.match.id
        platform = services.platforms[game.chat.platform]
        stage = None
        if not game.match.over and not game.mode.rules.private:
            hears = await platform.hears_everything(game.place)
            stage = game.mode.script.stage(game.scene(services, hears_everything=hears))
        if not stage:
            self.forget(match_id)
            if stored.stage_scene:
                await self._replace(game, stored, None, None)
            return

        self.behind.discard(match_id)
        shown, now = self._shown.setdefault(match_id, _Shown()), services.clock()
        content = (stage.post.text, stage.picture)
        new_act = stage.act != stored.stage_scene
        buried = (
            shown.chatter >= _MESSAGES_ON_A_SCREEN
            and now - shown.posted_at >= _SECONDS_BETWEEN_REPOSTS
        )
        if not new_act and (stage.frozen or (content == shown.content and not buried)):
            return
        if not new_act and now - shown.tried_at < platform.frame_seconds:
            self.behind.add(match_id)
            return

        shown.tried_at = now
        post = stage.post if new_act else _hushed(stage.post)
        art = await load_drawings(services, post)
        reply = await render(services, game.chat, post, art)
        message_id = None if new_act or buried else stored.stage_id
        # A frame that can't be sent for long may be of a message that someone has deleted.
        if message_id and shown.content and shown.misses < _FRAMES_MISSED_AT_MOST:
            if not await platform.send_frame(game.place, message_id, reply):
                shown.misses += 1
                self.behind.add(match_id)
                return
        elif not message_id or not await platform.edit(game.place, message_id, reply):
            message_id = await platform.send(game.place, reply)
            shown.posted_at, shown.chatter = now, 0
            await self._replace(game, stored, message_id, stage.act)
        shown.content, shown.misses = content, 0
        if new_act and not message_id:
            shown.content = None
            self.behind.add(match_id)
        await record_showing(services, reply, game.channel, message_id)
        if message_id:
            await self._let_hat_look(game, stage, art)

    async def _replace(
        self, game: Hosted, stored: StoredMatch, message_id: str | None, act: str | None
    ) -> None:
        def swap(db: Connection) -> None:
            matches.set_stage(db, game.match.id, message_id, act)
            if stored.stage_id:
                drawings.forget_showing(db, game.chat.id, game.channel, stored.stage_id)

        await self._services.db.run(swap)
        if stored.stage_id:
            await self._services.platforms[game.chat.platform].delete(game.place, stored.stage_id)

    async def _let_hat_look(self, game: Hosted, stage: Stage, art: Mapping[str, Drawing]) -> None:
        """The hat guesses from the frame that the chat has just been sent, and nothing newer."""
        if not stage.glance:
            return
        for drawing in with_art(art.values()):
            sight = await stage.glance(art_of(drawing))
            look = Look(drawing.artist, game.match.round.number, sight)
            with suppress(RefusalError):
                await self._referee.play(game.match.id, look)


def _hushed(post: Post) -> Post:
    return replace(post, text=tuple(replace(span, pings=None) for span in post.text), quiet=True)
