"""What stays of a picture, so that it can't earn points twice. It names no player."""

from collections.abc import Collection

from sqlalchemy import Connection, select

from storage.tables import fingerprints

_KEPT_FOR_EACH_WORD = 200


def add(db: Connection, chat_id: int, word: str, fingerprint: bytes) -> None:
    same_word = (fingerprints.c.chat_id == chat_id) & (fingerprints.c.word == word)
    # Sending one picture over and over must not push the others out.
    db.execute(fingerprints.delete().where(same_word, fingerprints.c.fingerprint == fingerprint))
    db.execute(
        fingerprints.insert(), {"chat_id": chat_id, "word": word, "fingerprint": fingerprint}
    )
    newest_first = select(fingerprints.c.id).where(same_word).order_by(fingerprints.c.id.desc())
    oldest = newest_first.offset(_KEPT_FOR_EACH_WORD)
    db.execute(fingerprints.delete().where(fingerprints.c.id.in_(oldest)))


def of_words(db: Connection, chat_id: int, words: Collection[str]) -> list[bytes]:
    query = select(fingerprints.c.fingerprint).where(fingerprints.c.chat_id == chat_id)
    return list(db.scalars(query.where(fingerprints.c.word.in_(words))))
