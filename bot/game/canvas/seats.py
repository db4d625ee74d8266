"""The canvas of someone who draws in a game, or watches one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bot.cards import Line
from bot.game.art import pack_lines, uncovered, unpack_lines
from bot.game.canvas import giving
from bot.game.canvas.edits import edited
from bot.game.canvas.links import LinkError, Seat
from bot.game.canvas.view import View
from bot.game.chat import Person
from bot.game.hosting import hosted, oracle
from bot.game.hosting.copies import is_hats_own
from bot.game.hosting.hosted import Hosted
from bot.game.hosting.referee import Referee
from bot.game.modes.controls import Control
from bot.game.refusal import RefusalError
from bot.game.rounds.events import Compare, HandIn, Ink, Look
from bot.game.rounds.guessing import share_shown
from bot.game.services import Services
from storage import Connection, drawings
from storage.drawings import Drawing


class Seats:
    def __init__(self, services: Services, referee: Referee) -> None:
        self._services = services
        self._referee = referee

    async def view(self, seat: Seat) -> View:
        services = self._services

        def read(db: Connection) -> tuple[Hosted, View, Drawing | None]:
            game, player = self._occupant(db, seat)
            view = game.mode.script.view(game.scene(services), player)
            if player:
                view = giving.with_offer(db, services, game, player, view)
            return game, view, drawings.find(db, [view.sheet]).get(view.sheet)

        game, view, drawing = await services.db.run(read)
        view = replace(view, way_back=services.platforms[game.chat.platform].link_to(game.place))
        if not drawing or not drawing.picture:
            return replace(view, lines=unpack_lines(drawing.lines if drawing else None))
        share = share_shown(game.match, services.clock())
        if share == 1:
            return replace(view, picture=drawing.picture)
        async with services.painters.turn(game.chat.id, patient=True):
            picture = await services.painters.run(uncovered, drawing.picture, share)
        return replace(view, picture=picture)

    async def draw(self, seat: Seat, sheet: str, keep: int, add: Sequence[Line]) -> bool:
        def save(db: Connection) -> tuple[Hosted, str, list[Line]]:
            game, player = self._occupant(db, seat)
            round_ = game.match.round
            entry = round_.entries.get(player or "")
            if not player or not entry or entry.drawing != sheet:
                raise RefusalError("entry.closed")
            self._referee.rule(db, game.match.id, Ink(player, round_.number)).check()
            stored = drawings.find(db, [sheet]).get(sheet)
            lines = edited(unpack_lines(stored.lines if stored else None), keep, add)
            now, packed = self._services.clock(), pack_lines(lines)
            drawing = Drawing(sheet, game.chat.id, player, now, game.match.id, round_.word, packed)
            drawings.save(db, drawing)
            return game, player, lines

        try:
            game, player, lines = await self._services.db.run(save)
        except RefusalError:
            return False
        self._referee.changed(game.match.id)
        self._services.tasks.refresh(f"look {sheet}", lambda: self._look(game, player, lines))
        return True

    async def act(self, seat: Seat, action_id: str) -> None:
        game, player = await self._services.db.run(self._occupant, seat)
        if not player:
            return
        if await self._services.db.run(giving.accept, self._services, game, player, action_id):
            self._referee.changed(game.match.id)
        offered = game.mode.script.view(game.scene(self._services), player).actions
        if action_id in (action.id for action in offered):
            who = game.match.players[player]
            event = Control.parse(action_id).event(Person(game.chat.platform, who.id, who.name))
            if isinstance(event, HandIn):
                await self._last_look(game, player)
            with suppress(RefusalError):
                await self._referee.play(game.match.id, event)

    async def _last_look(self, game: Hosted, player: str) -> None:
        """The hat's guess can lag behind the pen."""
        sheet = game.match.round.entries[player].drawing
        if stored := (await self._services.db.run(drawings.find, [sheet])).get(sheet):
            await self._look(game, player, unpack_lines(stored.lines))

    async def _look(self, game: Hosted, player: str, lines: Sequence[Line]) -> None:
        """Check that a drawing is the player's own, and judge it if that falls to the hat."""
        services, match_id, round_ = self._services, game.match.id, game.match.round
        verdict = await services.eyes.see(
            game.chat.id, lines, reading=game.mode.rules.reading, taught=game.uses_lessons
        )
        copied = await is_hats_own(services, game, verdict)
        judging = not (game.mode.rules.guessed_by_chat or round_.entries[player].passed)

        def judge(db: Connection) -> bool:
            latest = hosted.find(db, match_id)
            entry = latest and latest.match.round.entries.get(player)
            if differs := bool(entry and entry.copied != copied):
                self._referee.rule(db, match_id, Compare(player, round_.number, copied))
            if judging:
                self._referee.rule(db, match_id, Look(player, round_.number, verdict.probabilities))
                named = [guess.label for guess in verdict.guesses[:1]]
                oracle.note_named(db, services.lexicon, player, named)
            return differs or judging

        with suppress(RefusalError):
            if await services.db.run(judge):
                self._referee.changed(match_id)

    def _occupant(self, db: Connection, seat: Seat) -> tuple[Hosted, str | None]:
        game = hosted.find(db, seat.match_id)
        if game and game.chat.platform in self._services.platforms:
            if seat.number is None:
                return game, None
            for key, player in game.match.players.items():
                if player.seat == seat.number:
                    return game, key
        raise LinkError(self._services.voice.label("canvas.game_gone"))
