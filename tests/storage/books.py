"""One chat's ledger, kept the way that the game keeps it."""

import itertools
from datetime import UTC, date, datetime, timedelta

from sqlalchemy import select

from storage import boards, chats, ledger, matches, members, tables

MONDAY = date(2027, 1, 4)
NOON = datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp()
DAY = 24 * 3600

_serials = itertools.count()


def week(number):
    return MONDAY + timedelta(7 * number)


def everything(db):
    return {name: db.execute(select(table)).all() for name, table in tables.metadata.tables.items()}


class Books:
    def __init__(self, database, ref="group", direct_with=None):
        self.run = database.run_now
        self.id = self.run(chats.find_or_add, "test", ref, direct_with).id

    def greet(self, player):
        self.run(members.greet, self.id, player, player.title(), NOON)

    def award(self, player, points, *, day=0, round_id=None, key=None, drawing=None):
        serial = next(_serials)
        return ledger.Award(
            key or f"key-{serial}",
            self.id,
            player,
            "turns",
            round_id or f"round-{serial}",
            drawing,
            points,
            NOON + day * DAY + serial / 1000,
            MONDAY + timedelta(day),
            week(day // 7),
        )

    def pay(self, player, points, **details):
        self.greet(player)
        return self.run(ledger.add, self.award(player, points, **details))

    def join(self, player, house, week_number=0):
        self.greet(player)
        self.run(members.set_house, self.id, player, house, None)
        self.run(ledger.give_unsorted_points, self.id, player, week(week_number), house)

    def ban(self, player):
        self.run(members.ban, self.id, player, f"hash-{len(player)}")

    def start(self, match_id, slot="general", *, state="{}", wake_at=NOON, secret=None):
        added = self.run(matches.add, match_id, self.id, "general", slot)
        if added:
            self.run(matches.save, match_id, state, wake_at=wake_at, secret=secret, over=False)
        return added

    def board(self, week_number=None):
        since = None if week_number is None else week(week_number)
        return {p.player: p.points for p in self.run(boards.board, self.id, since)}

    def cup(self, week_number=0):
        return self.run(boards.cup, self.id, week(week_number))
