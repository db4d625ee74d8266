"""The words that a chat has taught the hat, and the drawings that teach them."""

from collections import defaultdict
from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from storage.tables import lesson_drawings, lessons

DRAWINGS_NEEDED = 5


@dataclass(frozen=True)
class Lesson:
    id: int
    word: str
    drawings: int

    @property
    def learned(self) -> bool:
        return self.drawings >= DRAWINGS_NEEDED


def add(db: Connection, chat_id: int, word: str) -> Lesson:
    added = lessons.insert().values(chat_id=chat_id, word=word).returning(lessons.c.id)
    return Lesson(db.execute(added).scalar_one(), word, 0)


def of_chat(db: Connection, chat_id: int) -> dict[int, Lesson]:
    rows = db.execute(
        select(lessons.c.id, lessons.c.word, func.count(lesson_drawings.c.id))
        .outerjoin(lesson_drawings)
        .where(lessons.c.chat_id == chat_id)
        .group_by(lessons.c.id)
        .order_by(lessons.c.id)
    )
    return {row.id: Lesson(*row) for row in rows}


def add_drawing(db: Connection, lesson_id: int, player: str, lines: str) -> None:
    db.execute(lesson_drawings.insert().values(lesson_id=lesson_id, player=player, lines=lines))


def learned_drawings(db: Connection, chat_id: int) -> dict[str, list[str]]:
    """The drawings of each word that has enough of them."""
    query = select(lessons.c.word, lesson_drawings.c.lines).join(lesson_drawings)
    found = defaultdict(list)
    for word, lines in db.execute(query.where(lessons.c.chat_id == chat_id)):
        found[word].append(lines)
    return {word: drawn for word, drawn in found.items() if len(drawn) >= DRAWINGS_NEEDED}


def remove_drawings(db: Connection, player: str, chat_id: int | None = None) -> set[int]:
    """Remove a player's drawings from one chat's lessons or from all, and return those chats."""
    query = select(lesson_drawings.c.id, lessons.c.chat_id).join_from(lesson_drawings, lessons)
    rows = db.execute(query.where(lesson_drawings.c.player == player))
    found = {row.id: row.chat_id for row in rows if chat_id in (None, row.chat_id)}
    db.execute(lesson_drawings.delete().where(lesson_drawings.c.id.in_(found)))
    return set(found.values())


def remove(db: Connection, lesson_id: int) -> None:
    db.execute(lessons.delete().where(lessons.c.id == lesson_id))
