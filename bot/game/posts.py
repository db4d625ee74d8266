"""A message before its card is drawn."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from bot.cards import Art, Card, Exhibit, gallery_card
from bot.game.art import art_of, with_art
from bot.game.chat import Attachment, AttachmentKind, Button, Reply, Text
from bot.game.services import Services
from storage import drawings
from storage.chats import Chat
from storage.drawings import Drawing

Rows = Sequence[Sequence[Button]]

_BUTTONS_IN_A_ROW = 5


@dataclass(frozen=True)
class Post:
    text: Text
    buttons: Rows = ()
    card: Callable[[Mapping[str, Art]], Card] | None = None
    """Is given the art of `drawings`, less any that has been taken down."""
    alt: str = ""
    """The key of the line that describes the card."""
    drawings: Sequence[str] = ()
    """The players' drawings that it shows, which can then be reported."""
    private: bool = False
    quiet: bool = False


def in_rows(buttons: Sequence[Button], width: int = _BUTTONS_IN_A_ROW) -> list[Sequence[Button]]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def gallery_post(
    text: Text,
    title: str,
    exhibits: Mapping[str, tuple[int, str, bool]],
    buttons: Rows = (),
    *,
    quiet: bool = False,
) -> Post:
    """`exhibits` gives each drawing's number, its caption and whether it passed."""

    def card(art: Mapping[str, Art]) -> Card:
        shown = [Exhibit(art.get(drawing, ()), *rest) for drawing, rest in exhibits.items()]
        return gallery_card(title, shown)

    return Post(text, buttons, card, "alt.gallery", list(exhibits), quiet=quiet)


async def load_drawings(services: Services, post: Post) -> dict[str, Drawing]:
    return await services.db.run(drawings.find, post.drawings) if post.drawings else {}


async def render(
    services: Services, chat: Chat, post: Post, stored: Mapping[str, Drawing] | None = None
) -> Reply:
    if stored is None:
        stored = await load_drawings(services, post)
    shown = with_art(stored.values())
    attachment, rows = None, [row for row in post.buttons if row]
    if (draw := post.card) and (not post.drawings or any(not d.hidden for d in stored.values())):
        async with services.painters.turn(chat.id, patient=True):
            card = await services.painters.run(lambda: draw({d.id: art_of(d) for d in shown}))
        kind = AttachmentKind.ANIMATION if card.extension == "gif" else AttachmentKind.PICTURE
        name, description = f"doodlehat.{card.extension}", services.voice.label(post.alt)
        attachment = Attachment(card.data, name, description, kind)
        if post.drawings and not post.private and not chat.direct_with:
            report = Button(services.voice.label("button.report"), "report")
            beside = rows and len(rows[-1]) < 2
            rows = [*rows[:-1], [*rows[-1], report]] if beside else [*rows, [report]]
    reportable = () if post.private else post.drawings
    return Reply(post.text, attachment, rows, post.private, post.quiet, reportable)


async def record_showing(
    services: Services, reply: Reply, channel: str, message_id: str | None
) -> None:
    if message_id and reply.drawings:
        await services.db.run(drawings.record_showing, reply.drawings, channel, message_id)
