"""The room as the game sees it, and the life of the server that holds it."""

import errno

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from bot.game import Game
from bot.game.chat import Place, Reply
from bot.game.crew import Duty
from bot.platforms.errors import StartupError
from bot.platforms.web.canvas.routes import CanvasRoutes
from bot.platforms.web.checkup import UNREADY
from bot.platforms.web.pages import page_routes, protect
from bot.platforms.web.relay import Relay
from bot.platforms.web.room.desk import PLACE, Desk
from bot.platforms.web.room.history import Message
from bot.platforms.web.room.players import OWNER_ID, Players
from bot.platforms.web.room.room import Room
from bot.platforms.web.room.routes import RoomRoutes
from bot.platforms.web.switchboard import Switchboard

_EVERY_ADDRESS_OR_LOOPBACK = ("", "0.0.0.0", "::", "127.0.0.1")


class WebPlatform:
    name = PLACE.platform
    frame_seconds = 1.0
    local_pages = True

    def __init__(self, game: Game, host: str, port: int) -> None:
        self.port = port
        self._game = game
        self._host = host
        self._room = Room(Players(game))
        self._desk = Desk(game, self._room)
        self._switchboard = Switchboard()
        self._runner: web.AppRunner | None = None
        self.other_routes: list[web.RouteDef] = []
        """What else shares the port. Add to it before the start."""
        self.ready = True
        """While it isn't, pages and Telegram are told to try again, and so is a load balancer."""
        self._relay = Relay(game)

    def open_sockets(self) -> int:
        return self._switchboard.open_sockets

    @property
    def room_link(self) -> str:
        host = "localhost" if self._host in _EVERY_ADDRESS_OR_LOOPBACK else self._host
        link = URL.build(scheme="http", host=host, port=self.port, path="/", fragment=self._secret)
        return str(link)

    @property
    def _secret(self) -> str:
        return self._game.secret("room")[:16].hex()

    async def start(self) -> list[str]:
        runner = web.AppRunner(
            self._application(), access_log=None, auto_decompress=False, shutdown_timeout=2
        )
        await runner.setup()
        try:
            await web.TCPSite(runner, self._host, self.port).start()
        except OSError as error:
            await runner.cleanup()
            raise StartupError(self._explain(error)) from error
        self._runner = runner
        self.port = runner.addresses[0][1]
        self._game.attach(self)
        self._game.appoint(f"{self.name}:{OWNER_ID}")
        duty = Duty(self.name, _is_room, self._begin, self._switchboard.close, weight=0)
        await self._game.crew.offer(duty)
        return [f"The room is open at {self.room_link}"]

    async def stop(self) -> None:
        runner, self._runner = self._runner, None
        if runner:
            await self._desk.close()
            await self._switchboard.close()
            await runner.cleanup()

    async def _begin(self) -> None:
        await self._room.players.load()
        if self._game.crew.shared:
            await self._relay.move_here(self._host, self.port)

    @web.middleware
    async def _direct(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not self.ready or (self._game.crew.cut_off and request.path == "/healthz"):
            raise web.HTTPServiceUnavailable(text=UNREADY)
        for_room = request.path.startswith("/room/") and not request.match_info.http_exception
        if for_room and not self._game.crew.reaches(PLACE):
            return await self._relay.pass_on(request)
        return await handler(request)

    def _application(self) -> web.Application:
        room = RoomRoutes(self._game, self._room, self._desk, self._switchboard, self._secret)
        canvas = CanvasRoutes(self._game, self._switchboard)
        application = web.Application(middlewares=[self._direct])
        application.add_routes([*page_routes(), *room.routes(), *canvas.routes()])
        application.add_routes(self.other_routes)
        application.on_response_prepare.append(protect)
        return application

    def _explain(self, error: OSError) -> str:
        if error.errno == errno.EADDRINUSE:
            return f"Port {self.port} is in use: stop what holds it, or set DOODLEHAT_PORT."
        if error.errno == errno.EACCES:
            return f"Port {self.port} is not allowed here: set DOODLEHAT_PORT to one above 1023."
        return f"This machine cannot listen on {self._host}: correct DOODLEHAT_HOST."

    async def send(self, place: Place, reply: Reply) -> str | None:
        if reply.private:
            raise ValueError("A private reply cannot be posted to the whole room.")
        return self._room.post(Message(reply))

    async def edit(self, place: Place, message_id: str, reply: Reply) -> bool:
        return self._room.edit(message_id, reply)

    async def send_frame(self, place: Place, message_id: str, reply: Reply) -> bool:
        return self._room.edit(message_id, reply)

    async def delete(self, place: Place, message_id: str) -> None:
        self._room.delete(message_id)

    async def whisper(self, place: Place, person_id: str, reply: Reply) -> bool:
        if self._room.players.get(person_id) is None:
            return False
        self._room.post(Message(reply, only_for=person_id))
        return True

    async def hears_everything(self, place: Place) -> bool:
        return True

    def link_to(self, place: Place) -> str | None:
        # The room's address is its key, which a canvas link must not give away.
        return None


def _is_room(place: Place) -> bool:
    return place.platform == PLACE.platform
