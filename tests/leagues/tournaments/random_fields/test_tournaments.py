"""Fields of 2 to 64 go through seeded random results, withdrawals, voids and sweeps, on the real actions.

Nothing is committed here, so no step that follows a commit runs. The sweep alone must carry each one.
"""

from collections import Counter
from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from games.core.errors import Conflict
from games.notifications.models import Notice
from games.players.models import Player
from games.tables.actions.due import due_tables, handle_due_table
from games.tables.actions.leaving import resign
from games.tables.actions.moderation import void
from games.tables.models import Seat, Status, Table
from leagues.tournaments.actions.entering import enter, withdraw
from leagues.tournaments.actions.lock import locked_tournament
from leagues.tournaments.actions.sweeping import bring_up_to_date, sweep
from leagues.tournaments.draws.finals import MatchState
from leagues.tournaments.models import Amendment, Entry, FinalsMatch, Score, Stage, Tournament
from tests.games.tables.lines import STRIKE, bowl_next, bowl_out, gutter, some_pins
from tests.leagues.tournaments.actions.steps import START, press_bowl
from tests.leagues.tournaments.steps import let_bots_bowl, load, online

pytestmark = [pytest.mark.slow, pytest.mark.database, pytest.mark.django_db]

MAX_VOIDS = 4
MAX_STEPS = 600


def every_row():
    models = Tournament, Entry, Score, FinalsMatch, Amendment, Notice, Table
    return [list(model.objects.order_by("pk").values_list()) for model in models]


class Run:
    """One tournament. Its first player has a score that stands and never withdraws, so somebody can win."""

    def __init__(self, size, finals, bots, on_tables, luck, time_machine):
        self.on_tables, self.luck, self.time_machine, self.voids = on_tables, luck, time_machine, 0
        self.players = Player.objects.bulk_create(Player(username=f"p{n}") for n in range(size - bots))
        terms = {"finals": finals, "finalists": size, "games": 1 if bots else 2}
        self.tournament = online(
            *self.players, bots=[1] * bots, handicap_percent=luck.choice([0, 90]), **terms
        )
        self.anchor = self.tournament.entries.first().scores.create(number=1, pins=9)

    def some(self, choices, most):
        return self.luck.sample(list(choices), min(len(choices), self.luck.randint(1, most)))

    def qualify(self):
        """Give nearly everybody a first game."""
        for entry in self.tournament.entries.filter(bot=None)[1:]:
            if self.luck.random() < self.on_tables:
                self.play_at(press_bowl(entry.player, self.tournament))
            elif len(self.players) == 64 or self.luck.random() < 0.9:
                entry.scores.create(number=1, pins=self.luck.randint(5, 10))

    def step(self):
        loaded, luck = load(self.tournament), self.luck
        moves = {self.bowl: 8, self.play: 8, self.wait: 2, self.change_mind: 1.5, self.void: 1.5}
        luck.choices(list(moves), list(moves.values()))[0](loaded)

    def bowl(self, loaded):
        """People press Bowl, or else their scores are stored as an organizer's would be."""
        if loaded.tournament.is_qualifying:
            (player,) = self.some(self.players, 1)
            press_bowl(player, self.tournament)
            return
        ready = [drawn for drawn in loaded.draw.matches if drawn.state == MatchState.READY]
        chosen = self.some(ready, 16)
        at_tables = [drawn for drawn in chosen if self.luck.random() < self.on_tables]
        if chosen != at_tables:
            self.store_results([drawn for drawn in chosen if drawn not in at_tables])
        for drawn in at_tables:
            for entry_id in drawn.entries:
                if (player := loaded.entries[entry_id].player) and self.luck.random() < 0.9:
                    press_bowl(player, self.tournament)

    def store_results(self, wanted):
        with locked_tournament(self.tournament.id) as loaded:
            for match_id, drawn in loaded.current_matches.items():
                for entry_id in drawn.entries if drawn in wanted else ():
                    Score.objects.create(
                        match_id=match_id,
                        entry_id=entry_id,
                        number=drawn.verdict.number,
                        pins=self.luck.randint(8, 10),
                    )

    def play(self, _loaded):
        let_bots_bowl()
        for table in self.some(Table.objects.filter(status=Status.PLAYING).order_by("key"), 4):
            self.play_at(table)

    def play_at(self, table):
        people = [seat.player for seat in table.seats.all() if seat.player]
        with suppress(Conflict):  # The clock may have run out.
            if len(people) == 2 and (table.is_roll_off or self.luck.random() < 0.2):
                bowl_out(table, self.luck.choice([gutter, some_pins]) if table.is_roll_off else gutter)
            elif people and table.seats.get(number=table.turn).player:
                if self.luck.random() < 0.85:
                    bowl_next(table, self.luck.choice([STRIKE, some_pins, gutter]))
                resign(table.id, self.luck.choice(people))

    def wait(self, _loaded):
        self.time_machine.shift(timedelta(minutes=self.luck.choice([1, 6, 16, 40])))
        for table_id in due_tables():
            handle_due_table(table_id)

    def change_mind(self, _loaded):
        for player in self.some(self.players[1:], 1):
            with suppress(Conflict):
                self.luck.choice([withdraw, withdraw, enter])(player, self.tournament.id)

    def void(self, loaded):
        if self.voids == MAX_VOIDS:
            return
        self.voids += 1
        scores = [score for score in loaded.scores if score != self.anchor]
        for score in self.some(sorted(scores, key=lambda score: score.pk), 1):
            if score.table_id:
                with suppress(Conflict):
                    void(score.table_id)
            else:
                with locked_tournament(self.tournament.id):
                    whole = Score.objects.filter(match=score.match_id, number=score.number)
                    (whole if score.match_id else whole.filter(pk=score.pk)).delete()

    def check_nobody_is_in_two_matches(self):
        seats = Seat.objects.filter(table__status=Status.PLAYING).values_list("player", "bot_name")
        called = FinalsMatch.objects.exclude(called_at=None).values_list("one", "other")
        running = Score.objects.filter(state="in_play", table__status=Status.PLAYING)
        engaged = Counter(entry_id for pair in called for entry_id in pair)
        engaged.update(running.values_list("entry", flat=True))
        assert {*Counter(seats).values(), *engaged.values()} <= {1}

    def check_sweeping_again_changes_nothing(self):
        sweep()
        rows = every_row()
        # Enough to show a time that is noted again, and too little to reach a deadline.
        self.time_machine.shift(timedelta(microseconds=10))
        sweep()
        bring_up_to_date(self.tournament.id)
        assert every_row() == rows
        assert not Tournament.objects.filter(due_at__lte=timezone.now()).exists(), "The sweep would spin."

    def play_to_the_end(self):
        for _step in range(MAX_STEPS):
            self.time_machine.shift(timedelta(seconds=1))
            self.step()
            self.check_nobody_is_in_two_matches()
            if self.luck.random() < 0.4:
                self.check_sweeping_again_changes_nothing()
                if Tournament.objects.get().is_over:
                    return
        pytest.fail("It did not end.")


@pytest.mark.parametrize(
    ("size", "finals", "bots", "on_tables", "seed"),
    [
        *((2, finals, 0, 1, seed) for finals in ("none", "stepladder", "bracket") for seed in range(2)),
        (2, "bracket", 1, 1, 0),
        *((size, finals, 0, 1, 0) for size in (3, 4, 5) for finals in ("stepladder", "bracket")),
        (8, "stepladder", 0, 0.5, 0),
        (11, "bracket", 0, 0.3, 0),
        (33, "bracket", 0, 0.05, 0),
        (64, "bracket", 0, 0.03, 0),
    ],
)
def test_it_always_ends_with_one_winner_who_bowled(size, finals, bots, on_tables, seed, time_machine, caplog):
    time_machine.move_to(START, tick=False)
    run = Run(size, finals, bots, on_tables, Random(f"{size}/{finals}/{seed}"), time_machine)
    run.qualify()
    run.play_to_the_end()
    run.void(load(run.tournament))
    run.play_to_the_end()
    assert Tournament.objects.get().stage == Stage.FINISHED
    winner = Entry.objects.get(place=1)
    assert winner.scores.filter(match=None, pins__isnull=False).exists()
    assert not winner.withdrawal
    assert not Table.objects.filter(status=Status.PLAYING).exists()
    assert not FinalsMatch.objects.exclude(called_at=None).exists()
    assert [record.message for record in caplog.records if record.exc_info] == []
