"""Guesses, timers, leaving, restarts and duplicate deliveries, in any order."""

import asyncio
import re
import shutil
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from sqlalchemy import select

from bot.game import Game, LinkError
from bot.game.chat import Say
from bot.game.hosting import hosted
from storage import Database, matches, tables
from tests.conftest import PUBLIC_URL, Clock
from tests.game.moves import gather
from tests.game.parlour import Parlour
from tests.play.fixtures import drawable_lexicon
from tests.play.pens import Canvas, lines_of, other_than, picture_of

SEATS = st.integers(0, 3)
SECONDS = st.sampled_from([0.5, 2, 5, 5, 30, 80])


class Turns(RuleBasedStateMachine):
    def __init__(self, empty_database, classifier, reached):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        file = shutil.copy(empty_database, Path(self.folder.name))
        self.url, self.classifier, self.reached = f"sqlite:///{file}", classifier, reached
        self.runner, self.clock = asyncio.Runner(), Clock()
        self.run = self.runner.run
        self.parlour = Parlour(self.start_game())
        self.table = self.parlour.table()
        self.delivered, self.ledger = [], {}
        self.before_word = {}
        self.run(gather(self.table))

    def start_game(self):
        game = self.clock.game = Game(
            Database(self.url),
            self.classifier,
            public_url=PUBLIC_URL,
            clock=self.clock,
            random=Random(1),
        )
        game.services.lexicon = drawable_lexicon()
        return game

    def teardown(self):
        self.run(self.clock.game.close())
        self.runner.close()
        self.folder.cleanup()

    def query(self, work):
        return self.clock.game.services.db.run_now(work)

    @property
    def match(self):
        game = hosted.revive(self.query(lambda db: matches.in_slot(db, 1, "#general")))
        return game and game.match

    @property
    def drawer(self):
        match = self.match
        return next(
            (s for s in self.table.seats if match and s.person.key == match.round.drawer), None
        )

    def send(self, seat, request):
        self.delivered.append(request)
        self.run(seat.deliver(request))

    def press(self, seat, label):
        try:
            button = seat.button(label)
        except LookupError:
            return
        self.send(seat, seat.request(button))

    @precondition(lambda self: not self.match)
    @rule()
    def play_again(self):
        self.run(gather(self.table))

    @initialize(upload=st.booleans())
    def begin_with_a_drawing(self, upload):
        self.the_drawer_goes_on(3, upload)

    @precondition(lambda self: self.drawer)
    @rule(steps=st.sampled_from([1, 2, 3, 3, 3]), upload=st.booleans())
    def the_drawer_goes_on(self, steps, upload):
        seat = self.drawer
        if not self.match.round.word:
            self.before_word = {m.id: len(m.versions) for m in self.parlour.messages.values()}
            for label in ("Draw", "🎩")[:steps]:
                self.press(seat, label)
        word = self.match and self.match.round.word
        if steps == 3 and word and upload:
            self.send(seat, seat.request(Say("", addressed=True), picture_of(word), direct=True))
        elif steps == 3 and word:
            self.run(Canvas(self.clock.game, seat.private).draw(lines_of(word)))

    @precondition(lambda self: self.match and self.match.round.word)
    @rule(
        who=st.lists(SEATS, min_size=1, max_size=3), right=st.booleans(), late=SECONDS | st.just(0)
    )
    def guess_at_once_with_the_timer(self, who, right, late):
        word, game = self.match.round.word, self.clock.game
        say = Say(word if right else other_than(word), addressed=False)
        requests = [self.table.seats[seat].request(say) for seat in who]
        self.delivered += requests
        self.clock.now += late

        async def together():
            await asyncio.gather(*map(game.handle, requests), game.tick())
            await game.settle()

        self.run(together())

    @rule(seconds=SECONDS)
    def wait(self, seconds):
        self.run(self.clock.advance(seconds))

    @rule(who=SEATS, label=st.sampled_from(["Join", "Leave", "Give up", "Use paper", "Report"]))
    def press_something(self, who, label):
        self.press(self.table.seats[who], label)

    @rule(who=SEATS, name=st.sampled_from(["skip", "skip", "stop", "forgetme"]))
    def command(self, who, name):
        seat = self.table.seats[who]
        self.run(seat.command(f"/{name}"))
        if name == "forgetme":
            self.run(seat.press("Erase me"))
            self.ledger = {
                k: row for k, row in self.ledger.items() if row.player != seat.person.key
            }

    @precondition(lambda self: self.delivered)
    @rule(back=st.integers(1, 4))
    def deliver_again(self, back):
        request = self.delivered[-back:][0]
        self.run(self.clock.game.handle(request))
        self.run(self.table.settle())

    @rule(seconds=SECONDS)
    def restart(self, seconds):
        self.run(self.clock.game.close())
        self.parlour.host(self.start_game())
        self.run(self.clock.advance(seconds))

    @invariant()
    def each_drawing_has_one_result(self):
        """A result is the one message that still shows a drawing after its round."""
        results = [m for m in self.table.public if "Drawn by" in m.text]
        shown = self.query(lambda db: db.execute(select(tables.showings)).all())
        ended = Counter(s.drawing_id for s in shown if s.message_id in {m.id for m in results})
        assert set(ended.values()) <= {1}
        match = self.match
        assert not match or not any(
            d.startswith(f"{match.round_id(match.round.number)}-") for d in ended
        )
        self.reached["a result"] += bool(results)

    @invariant()
    def every_award_is_paid_once_and_stays(self):
        rows = self.query(lambda db: db.execute(select(tables.awards)).all())
        now = {row.key: row for row in rows}
        assert all(now[key].points == row.points for key, row in self.ledger.items())
        self.ledger = now
        reasons = Counter((row.round, row.player, row.key.rpartition("-")[2]) for row in rows)
        assert set(reasons.values()) <= {1}
        if match := self.match:
            paid = Counter()
            for row in rows:
                paid[row.player] += row.points * (row.round.startswith(match.id) and not row.void)
            assert +paid == match.scores()
        self.reached["an award"] += bool(rows)

    @invariant()
    def no_guesser_receives_the_word(self):
        match, drawer = self.match, self.drawer
        if not match or not match.round.word:
            return
        received = [
            version
            for message in self.parlour.messages.values()
            if message.only_for != drawer.person.id
            for version in message.versions[self.before_word.get(message.id, 0) :]
        ]
        links = {
            b.url
            for m in self.parlour.messages.values()
            if m.only_for != drawer.person.id
            for b in m.buttons
            if b.url
        }
        received += filter(None, map(self.view_behind, links))
        assert not re.search(rf"\b{match.round.word}\b", repr(received), re.IGNORECASE)
        self.reached["a live word"] += 1

    def view_behind(self, link):
        async def view():
            views = self.clock.game.canvases.watch(link.partition("#")[2])
            try:
                return await anext(views)
            except LinkError:
                return None
            finally:
                await views.aclose()

        return self.run(view())


@pytest.mark.usefixtures("no_faults")
def test_turns_in_any_order(empty_database, classifier):
    reached = Counter()
    run_state_machine_as_test(
        lambda: Turns(empty_database, classifier, reached),
        settings=settings(max_examples=20, stateful_step_count=40),
    )
    assert min(reached[what] for what in ("a result", "an award", "a live word")) > 10
