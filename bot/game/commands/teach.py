"""`/teach`: a word of one chat's own, learned from five drawings."""

import asyncio
from collections.abc import Sequence

from bot.cards import Line
from bot.game.art import pack_lines
from bot.game.canvas import links
from bot.game.chat import Button, Command, Option, Role, Text
from bot.game.commands.routes import Routes
from bot.game.posts import Post, in_rows
from bot.game.refusal import RefusalError
from bot.game.visit import Visit
from bot.game.voice import joined, quoted
from bot.game.words import Judgement, WordListError, read_word, same_word
from storage import Connection, lessons
from storage.lessons import DRAWINGS_NEEDED, Lesson

routes = Routes()

MOST_LESSONS = 10
_MOST_DRAWINGS = 10


@routes.command(
    Command(
        "teach",
        "Teach the hat a word of this chat's own",
        (Option("word", "A mascot or an in-joke; leave it out to list or forget words"),),
        Role.ADMIN,
    )
)
async def teach(visit: Visit) -> None:
    if not visit.option("word"):
        await visit.send(_listing(visit, await visit.db.run(lessons.of_chat, visit.chat.id)))
        return
    if not links.has_canvas(visit.services, visit.place):
        raise RefusalError("teach.needs_canvas")
    word = await asyncio.to_thread(_word_to_teach, visit)
    lesson = await visit.db.run(_begin, visit, word)
    text = joined(
        [
            visit.voice("teach.call", word=quoted(lesson.word), needed=DRAWINGS_NEEDED),
            _progress(visit, lesson) if lesson.drawings else (),
            visit.voice("teach.terms"),
        ]
    )
    draw = Button(
        visit.voice.label("button.draw"), f"lesson:{lesson.id}", primary=True, private=True
    )
    await visit.send(Post(text, [[draw]]))


@routes.button("lesson")
async def open_lesson(visit: Visit, lesson_id: str) -> None:
    visit.require_person()
    lesson = await visit.db.run(find_lesson, visit, lesson_id)
    url = links.free_link(visit.services, visit.place, visit.sender, lesson.id)
    if not url:
        raise RefusalError("teach.needs_canvas")
    button = Button(visit.voice.label("button.canvas"), url=url, primary=True)
    text = visit.voice("entry.draw", word=quoted(lesson.word))
    await visit.confide(Post(text, [[button]], private=True))


@routes.button("unlearn", role=Role.ADMIN)
async def forget_lesson(visit: Visit, lesson_id: str) -> None:
    def forget(db: Connection) -> dict[int, Lesson]:
        lessons.remove(db, find_lesson(db, visit, lesson_id).id)
        return lessons.of_chat(db, visit.chat.id)

    left = await visit.db.run(forget)
    visit.services.eyes.drop_lessons(visit.chat.id)
    await visit.revise(_listing(visit, left))


def find_lesson(db: Connection, visit: Visit, lesson_id: object) -> Lesson:
    for lesson in lessons.of_chat(db, visit.chat.id).values():
        if str(lesson.id) == str(lesson_id):
            return lesson
    raise RefusalError("teach.gone")


async def take_drawing(visit: Visit, lesson_id: int, lines: Sequence[Line]) -> Text:
    """Keep one drawing of a lesson, and say how far that has brought the hat."""

    def keep(db: Connection) -> Lesson:
        if find_lesson(db, visit, lesson_id).drawings >= _MOST_DRAWINGS:
            raise RefusalError("teach.enough")
        lessons.add_drawing(db, lesson_id, visit.sender.key, pack_lines(lines))
        return find_lesson(db, visit, lesson_id)

    if not any(len(line.points) > 1 for line in lines):
        raise RefusalError("photo.blank")
    lesson = await visit.db.run(keep)
    visit.services.eyes.drop_lessons(visit.chat.id)
    if lesson.drawings == DRAWINGS_NEEDED:
        await visit.send(Post(visit.voice("teach.learned", word=quoted(lesson.word))))
    return _progress(visit, lesson)


def _word_to_teach(visit: Visit) -> str:
    try:
        word = read_word(visit.option("word"))
    except WordListError as error:
        raise RefusalError("teach.unusable", reason=quoted(str(error))) from None
    lexicon = visit.services.lexicon
    listed = lexicon.find(word)
    if listed and not listed.known_to_hat:
        return listed.name
    for known in visit.services.classifier.words:
        if lexicon.judge(word, known) is Judgement.RIGHT:
            raise RefusalError("teach.known", word=visit.services.phrase(known))
    return word


def _begin(db: Connection, visit: Visit, word: str) -> Lesson:
    begun = lessons.of_chat(db, visit.chat.id).values()
    if same := next((lesson for lesson in begun if same_word(lesson.word, word)), None):
        return same
    if len(begun) >= MOST_LESSONS:
        raise RefusalError("teach.full", most=MOST_LESSONS)
    return lessons.add(db, visit.chat.id, word)


def _progress(visit: Visit, lesson: Lesson) -> Text:
    line = "teach.known_from" if lesson.learned else "teach.so_far"
    return visit.voice(line, drawings=lesson.drawings, needed=DRAWINGS_NEEDED)


def _listing(visit: Visit, taught: dict[int, Lesson]) -> Post:
    voice, rows, buttons = visit.voice, [], []
    for number, lesson in enumerate(taught.values(), 1):
        progress = _progress(visit, lesson)
        rows.append(voice("teach.row", number=number, word=quoted(lesson.word), progress=progress))
        buttons.append(Button(voice.label("button.unlearn", number=number), f"unlearn:{lesson.id}"))
    heading = voice("teach.heading" if rows else "teach.none")
    return Post(joined([heading, *rows]), in_rows(buttons, 3), quiet=True)
