"""After a round, its drawer may give their canvas drawing for training."""

from dataclasses import replace

from bot.game.canvas.view import Action, View
from bot.game.hosting.hosted import Hosted
from bot.game.services import Services
from storage import Connection, drawings, gifts
from storage.gifts import Gift


def with_offer(db: Connection, services: Services, game: Hosted, player: str, view: View) -> View:
    gift = _givable(db, services, game, player)
    if not gift:
        return view
    label = services.voice.label
    if gifts.was_given(db, gift.drawing):
        watching = game.match.round.drawer and game.match.round.entries
        return view if watching else replace(view, hat_says=label("gift.thanks"))
    if not gifts.has_room_for(db, gift):
        return view
    offer = Action(_action_id(gift), label("gift.offer", name=gift.word), note=label("gift.terms"))
    return replace(view, actions=[*view.actions, offer])


def accept(db: Connection, services: Services, game: Hosted, player: str, action_id: str) -> bool:
    gift = _givable(db, services, game, player)
    return gift is not None and action_id == _action_id(gift) and gifts.add(db, gift)


def _action_id(gift: Gift) -> str:
    return f"give:{gift.drawing}"


def _givable(db: Connection, services: Services, game: Hosted, player: str) -> Gift | None:
    """Their latest finished drawing. An upload never is: the platforms' terms forbid it."""
    match = game.match
    entry = match.round.entries.get(player) or (match.last and match.last.entries.get(player))
    if not entry or not entry.closed or entry.uploaded:
        return None
    drawing = drawings.find(db, [entry.drawing]).get(entry.drawing)
    if not drawing or drawing.word not in services.classifier.words:
        return None
    if not drawing.word or not drawing.lines or drawing.lines == "[]":
        return None
    return Gift(drawing.id, game.chat.id, player, drawing.word, drawing.lines)
