"""`/words`: a chat's own word list."""

from dataclasses import replace

from bot.game import uploads
from bot.game.chat import Button, Command, Option, OptionKind, Role
from bot.game.commands.routes import Routes
from bot.game.commands.settings import change
from bot.game.posts import Post
from bot.game.refusal import RefusalError
from bot.game.visit import Visit
from bot.game.voice import quoted
from bot.game.words import WordListError, read_word_list
from storage import Connection, chats

routes = Routes()


@routes.command(
    Command(
        "words",
        "Play turns with this chat's own words",
        (
            Option("list", "Words with commas between them"),
            Option("file", "A text or CSV file of words", OptionKind.FILE),
        ),
        Role.ADMIN,
        private=True,
    ),
    always=True,
)
async def words(visit: Visit) -> None:
    typed, voice, services = visit.option("list"), visit.voice, visit.services
    if visit.place.direct:
        raise RefusalError("words.needs_group")
    if typed and visit.request.upload:
        raise RefusalError("words.both")
    if typed or visit.request.upload:
        async with services.readers.turn(visit.chat.id):
            source = typed or await uploads.fetch(visit)
            try:
                listed = await services.readers.run(read_word_list, source)
            except WordListError as error:
                raise RefusalError("words.unreadable", reason=quoted(str(error))) from None
        await visit.db.run(_save, visit, listed)
        line = "words.saved"
    else:
        listed, line = await visit.db.run(chats.own_words, visit.chat.id), "words.stored"
    if not listed:
        raise RefusalError("words.none")
    buttons = [[Button(voice.label("button.delete_words"), "unlist")]]
    await visit.send(
        Post(
            voice(
                line,
                words=voice.count("words", len(listed)),
                first=quoted(listed[0]),
                last=quoted(listed[-1]),
            ),
            buttons,
            private=True,
        )
    )


@routes.button("unlist", role=Role.ADMIN, always=True)
async def delete_words(visit: Visit, _: str) -> None:
    await visit.db.run(_save, visit, [])
    await visit.revise(Post(visit.voice("words.deleted")))


def _save(db: Connection, visit: Visit, listed: list[str]) -> None:
    chats.save_own_words(db, visit.chat.id, listed)
    change(db, visit, lambda settings: replace(settings, own_words=bool(listed)))
