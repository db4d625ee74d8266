"""Forgetting: a player when they ask, and everything else when its time is up."""

from datetime import UTC, date, datetime

from sqlalchemy import Connection, or_, select

from storage import tables
from storage.database import scrub_afterwards
from storage.drawings import ERASED

_DAY = 24 * 3600
_REPORTABLE_SECONDS = 30 * _DAY
_ABANDONED_SECONDS = 2 * _DAY
_REDELIVERY_SECONDS = _DAY
"""How long Telegram may go on sending an update again."""
_PAD_SECONDS = 3600


def forget_player(db: Connection, player: str, today: date) -> None:
    """Only keyed hashes stay: one for each ban, and one for today's daily word."""
    bans, dailies = tables.bans, tables.dailies
    db.execute(bans.update().where(bans.c.player == player).values(player=None))
    db.execute(
        dailies.update()
        .where(dailies.c.player == player, dailies.c.day == today)
        .values(player=None, passed=False, seconds=None, drawing=None)
    )
    db.execute(tables.chats.delete().where(tables.chats.c.direct_with == player))
    # The rows stay, naming nobody, so that the messages that show these can still be reported.
    theirs = tables.drawings.update().where(tables.drawings.c.artist == player)
    db.execute(theirs.values(artist="", **ERASED))
    for table in tables.metadata.sorted_tables:
        if "player" in table.c:
            db.execute(table.delete().where(table.c.player == player))
    scrub_afterwards(db)


def sweep(db: Connection, now: float) -> None:
    dailies, drawings, matches = tables.dailies, tables.drawings, tables.matches
    today = datetime.fromtimestamp(now, UTC).date()
    db.execute(dailies.delete().where(dailies.c.player.is_(None), dailies.c.day < today))
    # Nothing wakes the games of a platform whose token has been taken away.
    db.execute(matches.delete().where(matches.c.wake_at < now - _ABANDONED_SECONDS))
    orphaned = drawings.c.keep_until.is_(None) & drawings.c.match_id.not_in(select(matches.c.id))
    expired = (drawings.c.keep_until < now) | orphaned
    unerased = or_(*(drawings.c[name].is_not(None) for name in ERASED))
    db.execute(drawings.update().where(unerased, expired).values(ERASED))
    db.execute(drawings.delete().where(drawings.c.made_at < now - _REPORTABLE_SECONDS))
    errands, pads = tables.errands, tables.pads
    db.execute(errands.delete().where(errands.c.left_at < now - _REDELIVERY_SECONDS))
    db.execute(pads.delete().where(pads.c.touched_at < now - _PAD_SECONDS))
    scrub_afterwards(db)
