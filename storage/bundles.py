"""Retrained models on their way from one worker's data folder to the others'."""

from sqlalchemy import Connection, select

from storage.tables import bundles
from storage.upsert import put


def digests(db: Connection) -> dict[str, str]:
    return {row.model: row.digest for row in db.execute(select(bundles.c.model, bundles.c.digest))}


def save(db: Connection, model: str, digest: str, archive: bytes) -> None:
    put(db, bundles, {"model": model}, digest=digest, archive=archive)


def archive(db: Connection, model: str) -> bytes:
    found: bytes = db.scalars(select(bundles.c.archive).where(bundles.c.model == model)).one()
    return found
