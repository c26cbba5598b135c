from datetime import timedelta

import pytest
from django.apps import apps
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.utils import timezone
from django.utils.module_loading import import_string

from bowling_site.pruning.tasks import prune
from games.core import pruning
from games.matchmaking.models import Challenge, RematchOffer, Search
from games.notifications.actions import notify
from games.players.models import Invitation, Player
from games.ratings.models import Report
from games.realtime.downtime import record_heartbeat
from games.realtime.models import Heartbeat, Outage
from games.tables.actions.due import handle_due_table
from games.tables.actions.leaving import resign
from games.tables.actions.seating import open_table
from games.tables.models import Status, Table
from games.tables.options import TableOptions
from leagues.models import Week
from leagues.schedule.deadlines import after_downtime
from leagues.tournaments.deadlines import matches_due, qualifying_ends
from leagues.tournaments.models import FinalsMatch, Stage, Tournament
from tests.leagues.making import league_maker
from tests.leagues.tournaments.steps import online

HOUR, DAY = timedelta(hours=1), timedelta(days=1)


@pytest.fixture
def players(make_player, time_machine):
    time_machine.move_to("2027-01-05 12:00+00:00", tick=False)
    return make_player("ann"), make_player("bob")


def down_for_an_hour(start):
    Outage.objects.create(part="web", started_at=start, ended_at=start + HOUR)


def leave_leftovers(ann, bob):
    """Make one of each thing that is offered and never bowled, all of which end now."""
    now = timezone.now()
    Challenge.objects.create(challenger=ann, opponent=bob, clock_s=60, lapses_at=now)
    Invitation.objects.create(expires_at=now)
    table = open_table(ann, TableOptions())
    Search.objects.create(table=table)
    resign(table.id, ann)
    return table


def counts(*models):
    return [model.objects.count() for model in models]


def test_what_was_never_bowled_goes_after_thirty_days_and_games_stay(players, time_machine):
    ann, bob = players
    leave_leftovers(ann, bob)
    game, now = open_table(ann, TableOptions(seats=1)), timezone.now()
    resign(game.id, ann)
    Challenge.objects.create(challenger=ann, opponent=bob, clock_s=60, lapses_at=now, table=game)
    RematchOffer.objects.create(table=game, player=ann, lapses_at=now)
    Search.objects.create(table=game)
    waiting = open_table(bob, TableOptions())
    Search.objects.create(table=waiting)
    models = Challenge, Invitation, RematchOffer, Search, Table

    time_machine.shift(30 * DAY)
    prune()
    assert counts(*models) == [2, 1, 1, 3, 3]
    time_machine.shift(HOUR)
    prune()
    assert counts(*models) == [1, 0, 0, 1, 2]
    assert (Challenge.objects.get().table, Search.objects.get().table) == (game, waiting)


def test_a_cancelled_table_stays_while_a_report_names_it(players, time_machine):
    Report.objects.create(reporter=players[1], player=players[0], table=leave_leftovers(*players))
    time_machine.shift(31 * DAY)
    prune()
    assert Table.objects.get().status == Status.CANCELLED


def test_an_outage_that_nothing_is_owed_goes_after_ninety_days(players):
    for days in (91, 89):
        down_for_an_hour(timezone.now() - days * DAY)
    prune()
    assert Outage.objects.get().started_at == timezone.now() - 89 * DAY


def test_a_table_is_given_its_time_from_however_old_an_outage(players, time_machine):
    table, began = open_table(players[0], TableOptions(seats=1)), timezone.now()
    Table.objects.update(due_at=began + 30 * DAY)
    down_for_an_hour(began + DAY)
    time_machine.shift(200 * DAY)
    Outage.objects.create(part="web", started_at=began + 2 * DAY, ended_at=timezone.now())
    prune()
    handle_due_table(table.id)
    assert Table.objects.get().due_at == began + (30 + 198) * DAY + HOUR
    prune()
    assert Outage.objects.count() == 1


def an_open_week(_players):
    week = league_maker()(teams=2, team_size=1, venue="online", lane="house").weeks.get(number=1)
    week.pairings.all().delete()
    Week.objects.filter(pk=week.pk).update(status=Week.Status.OPEN)
    return lambda: after_downtime(week.closes_at), lambda: Week.objects.update(status=Week.Status.CLOSED)


def a_postponed_match(_players):
    week = league_maker()(teams=2, team_size=1, venue="online", lane="house").weeks.get(number=1)
    Week.objects.update(status=Week.Status.CLOSED)
    week.pairings.update(postponed_until=week.closes_at + DAY)
    return lambda: after_downtime(week.closes_at + DAY), lambda: week.pairings.update(postponed_until=None)


def qualifying(players):
    tournament = online(*players, closes_at=timezone.now() + 7 * DAY)
    return lambda: qualifying_ends(tournament), lambda: Tournament.objects.update(stage=Stage.CALLED_OFF)


def a_finals_match(players):
    tournament = online(*players, time_to_turn_up=7 * DAY)
    Tournament.objects.update(stage=Stage.FINALS)
    one, other = tournament.entries.order_by("id")
    match = FinalsMatch.objects.create(
        tournament=tournament, round=1, number=1, one=one, other=other, called_at=timezone.now()
    )
    return lambda: matches_due(tournament, [match])[match.pk], lambda: FinalsMatch.objects.update(
        called_at=None
    )


@pytest.mark.parametrize("pending", [an_open_week, a_postponed_match, qualifying, a_finals_match])
def test_an_outage_stays_until_the_deadline_that_it_moved_is_settled(players, time_machine, pending):
    deadline, settle = pending(players)
    planned = deadline()
    down_for_an_hour(planned - 47 * HOUR)
    time_machine.shift(200 * DAY)
    prune()
    assert deadline() == planned + HOUR
    settle()
    prune()
    assert not Outage.objects.exists()


def test_one_run_deletes_a_bounded_number_and_the_next_goes_on(players, monkeypatch):
    for name, value in {"BATCH_SIZE": 2, "MAX_BATCHES": 2, "PAUSE_S": 0}.items():
        monkeypatch.setattr(pruning, name, value)
    for _ in range(7):
        down_for_an_hour(timezone.now() - 100 * DAY)
    for left in (3, 0):
        prune()
        assert Outage.objects.count() == left


def size_of_database():
    rows = {model._meta.label: model._base_manager.count() for model in apps.get_models()}
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            rows["pages"] = cursor.execute("PRAGMA page_count").fetchone()[0]
    return rows


def test_a_site_where_nobody_bowls_stays_the_same_size(players, time_machine):
    jobs = [settings.CELERY_BEAT_SCHEDULE[name] for name in ("notices", "sessions", "guests", "pruning")]
    sizes = []
    for visit in range(12):
        now = timezone.now()
        for part in Heartbeat.Part:
            record_heartbeat(part)
        SessionStore().create()
        Player.objects.create(username=f"Guest ({visit})", guest_until=now + 14 * DAY)
        notify(players[1].pk, kind="challenge", topic="t", key=str(visit), text="", path="/", expires_at=now)
        leave_leftovers(*players)
        for job in jobs:
            import_string(job["task"])()
        sizes.append(size_of_database())
        time_machine.shift(25 * DAY)
    assert sizes[0] != sizes[5] == sizes[-1]
