from datetime import date, timedelta

import pytest
from django.utils import timezone

from games.core.errors import Conflict
from games.realtime.models import Heartbeat, Outage
from leagues.models import Game, League, Pairing
from leagues.online.actions.periodic import open_and_close_weeks
from leagues.schedule.listing import list_weeks
from tests.games.tables.lines import bowl_out, gutter
from tests.leagues.online import steps
from tests.leagues.online.steps import OPENS, kinds, start, statuses

pytestmark = [pytest.mark.slow, pytest.mark.database]

league = steps.league
HOUR, DAY, SECOND = timedelta(hours=1), timedelta(days=1), timedelta(seconds=1)
CLOSES = OPENS + 7 * DAY


@pytest.fixture
def at(time_machine):
    def run_beat_at(moment):
        time_machine.move_to(moment, tick=False)
        open_and_close_weeks()

    return run_beat_at


def was_down(start, end):
    for part in Heartbeat.Part:
        Outage.objects.create(part=part, started_at=start, ended_at=end)


def test_a_week_closes_on_time_and_marks_its_absentees_once(league, at):
    at(CLOSES - SECOND)
    assert statuses(league) == ["open", "upcoming", "upcoming"]
    at(CLOSES)
    version = League.objects.get().version
    at(CLOSES + SECOND)
    assert statuses(league) == ["closed", "open", "upcoming"]
    assert list(Game.objects.values_list("kind", flat=True)) == ["absentee"] * 8
    assert League.objects.get().version == version


@pytest.mark.parametrize(
    ("down_from", "down_until", "closes"),
    [
        (CLOSES - 5 * DAY, CLOSES - 4 * DAY, CLOSES),
        (CLOSES - 10 * HOUR, CLOSES - 7 * HOUR, CLOSES + 3 * HOUR),
        (CLOSES - SECOND, CLOSES + 5 * DAY, CLOSES + 7 * DAY),
        (OPENS, CLOSES + DAY, CLOSES + 3 * DAY),
    ],
)
def test_an_outage_near_its_end_lengthens_the_window(league, at, down_from, down_until, closes):
    was_down(down_from, down_until)
    at(closes - SECOND)
    assert statuses(league)[0] == "open"
    at(closes)
    assert statuses(league)[0] == "closed"


def test_the_schedule_shows_the_ends_that_an_outage_has_moved(league, at):
    Pairing.objects.filter(week__number=1).update(postponed_until=CLOSES + DAY)
    was_down(CLOSES - 10 * HOUR, CLOSES - 7 * HOUR)
    at(CLOSES - HOUR)
    first = list_weeks(league)[0]
    assert (first.last_day, first.pairings.all()[0].postponed_to) == (date(2027, 1, 12), date(2027, 1, 13))


def test_a_week_does_not_close_while_the_web_is_down(league, at):
    Heartbeat.objects.create(part="web", at=CLOSES - SECOND)
    for moment in CLOSES, CLOSES + 30 * DAY:
        at(moment)
        assert statuses(league)[0] == "open"


def test_after_weeks_off_the_air_each_week_gets_two_days_in_turn(league, at):
    back = OPENS + 25 * DAY
    was_down(OPENS + HOUR, back)
    for week in 1, 2, 3:
        at(back + (week - 1) * 2 * DAY)
        at(back + week * 2 * DAY - SECOND)
        bowl_out(start(league, week=week), gutter)
        assert kinds(league, week=week) == ["bowled"]


def test_a_game_in_progress_is_waited_for_but_no_other_starts(league, at):
    at(CLOSES - SECOND)
    table = start(league)
    at(CLOSES + 60 * SECOND)
    assert statuses(league)[0] == "open"
    with pytest.raises(Conflict, match="run out"):
        start(league, "1B")
    bowl_out(table, gutter)
    open_and_close_weeks()
    assert kinds(league) == ["bowled", "absentee"]


def test_the_grace_is_two_hours(league, at):
    start(league)
    at(CLOSES + 2 * HOUR - SECOND)
    assert statuses(league)[0] == "open"
    at(CLOSES + 2 * HOUR)
    assert statuses(league)[0] == "closed"


def test_a_postponed_match_is_settled_at_its_own_time(league, at):
    Pairing.objects.filter(week__number=1).update(postponed_until=CLOSES + 3 * DAY)
    at(CLOSES + DAY)
    bowl_out(start(league), gutter)
    assert (statuses(league)[0], kinds(league)) == ("closed", ["bowled"])
    at(CLOSES + 3 * DAY)
    assert kinds(league) == ["bowled", "absentee"]
    assert not Pairing.objects.exclude(postponed_until=None).exists()


def test_an_alleys_week_is_left_to_its_organizer(make_league, at):
    alley = make_league()
    at(timezone.now() + 100 * DAY)
    assert statuses(alley) == ["upcoming"] * 3


def test_one_leagues_error_does_not_stop_another(league, make_league, at, monkeypatch, caplog):
    other = make_league(venue="online", lane="house")
    open_and_close_weeks()
    broken, sound = sorted([league, other], key=lambda each: each.id)
    save = League.save
    monkeypatch.setattr(League, "save", lambda self, **how: 1 / 0 if self == broken else save(self, **how))
    at(CLOSES)
    assert (statuses(broken)[0], statuses(sound)[0]) == ("open", "closed")
    assert broken.id in caplog.text
