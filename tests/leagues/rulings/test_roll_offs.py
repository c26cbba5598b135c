from datetime import timedelta

import pytest
from django.utils import timezone

from games.core.errors import Conflict, Invalid
from games.notifications.models import Notice
from leagues.core.figures import figures_of
from leagues.models import Ruling
from leagues.online.actions.periodic import open_and_close_weeks, send_reminders
from leagues.schedule.actions.editing import move_week
from leagues.setup.actions.leagues import change_settings
from tests.leagues.online.steps import OPENS, bowl_a_ball_and_resign, statuses
from tests.leagues.rulings.steps import adjust, name_winners, notices, page, team, withdraw
from tests.leagues.schedule.steps import SINGLES, agree, bowl_week, enter, meetings, week_of

pytestmark = pytest.mark.slow

TIED = "Bowler 1A and Bowler 3A tied for first place."


def test_a_tied_part_holds_up_the_playoff_until_its_winner_is_named(tied_part, client):
    assert meetings(tied_part, 2) == []
    assert notices(tied_part) == [f"Tuesday Mixed: {TIED} Name the winner of the roll-off."]
    sheet, schedule = page(client, tied_part), page(client, tied_part, "league-schedule")
    assert f"{TIED} A roll-off will decide it. Name the winner" in sheet
    assert ("paired after the roll-off" in sheet, "Enter week 2's scores" in sheet) == (True, False)
    assert f"Playoff {TIED} A roll-off will decide it. Name the winner" in schedule
    assert f"{TIED} This round waits for their roll-off. Name the winner" in schedule

    assert "Week 2 is drawn: Bowler 3A v Bowler 1A." in name_winners(tied_part, 1, 3).effects
    assert (meetings(tied_part, 2), notices(tied_part)) == (["Bowler 3A v Bowler 1A"], [])
    assert "Name the winner" not in page(client, tied_part)


def test_a_league_that_holds_no_roll_offs_gives_a_tie_to_pins(tied_part):
    agree(change_settings, tied_part, ties_wait_for_roll_off=False)
    assert (meetings(tied_part, 2), notices(tied_part)) == (["Bowler 1A v Bowler 3A"], [])


def test_naming_another_winner_replaces_the_first_and_withdrawing_takes_the_draw_back(tied_part):
    name_winners(tied_part, 1, 3)
    name_winners(tied_part, 1, 1)
    assert meetings(tied_part, 2) == ["Bowler 1A v Bowler 3A"]
    assert (
        "Week 2, pairings: Bowler 1A v Bowler 3A → none" in withdraw(tied_part, Ruling.objects.get()).changes
    )
    assert (meetings(tied_part, 2), len(notices(tied_part))) == ([], 1)


def test_only_a_team_in_the_tie_can_win_it(tied_part):
    for week, *winners in (1, 2), (1, 1, 2), (2, 1), (1,):
        with pytest.raises(Conflict, match="no such tie"):
            name_winners(tied_part, week, *winners)


def test_a_roll_off_counts_only_while_its_tie_stands(tied_part, client):
    name_winners(tied_part, 1, 3)
    shown = adjust(tied_part, 1, 1, "1")
    assert "Roll-off after week 1 (Bowler 1A, Bowler 3A): won by Bowler 3A → none" in shown.effects
    assert meetings(tied_part, 2) == ["Bowler 1A v Bowler 3A"]
    assert "It has no effect now" in page(client, tied_part, "league-rulings")
    withdraw(tied_part, Ruling.objects.get(kind="points"))
    assert meetings(tied_part, 2) == ["Bowler 3A v Bowler 1A"]


def test_a_roll_off_lapses_when_a_team_that_was_not_in_it_joins_the_tie(tied_part):
    name_winners(tied_part, 1, 3)
    assert adjust(tied_part, 1, 2, "2").losses == ["Week 1: the ruling “Bowler 3A: roll-off won”"]
    assert meetings(tied_part, 2) == []
    assert "Bowler 1A, Bowler 2A and Bowler 3A tied" in notices(tied_part)[0]


def test_a_roll_off_does_not_follow_its_part_to_another_week(make_league):
    league = make_league(planned_weeks=3, parts=2, part_ends=[1], ties_wait_for_roll_off=True, **SINGLES)
    bowl_week(league, 1, 200, 100, 190, 110)
    name_winners(league, 1, 3)
    assert "Winner of part 1: Bowler 3A → none" in agree(change_settings, league, part_ends=[2]).effects
    assert figures_of(league).standings[0].team == team(league, 1)


def test_a_playoff_that_has_begun_keeps_its_draw_when_a_part_is_tied_again(tied_part):
    name_winners(tied_part, 1, 3)
    enter(tied_part, 2, "Bowler 1A", 150)
    assert withdraw(tied_part, Ruling.objects.get()).effects[0].startswith("Week 2 has begun, so it keeps")
    assert meetings(tied_part, 2) == ["Bowler 3A v Bowler 1A"]


def test_a_dead_heat_in_the_playoff_waits_for_one_winner(semi_finals, client):
    bowl_week(semi_finals, 2, 200, 100, 150, 150)
    assert meetings(semi_finals, 3) == []
    assert "Tied: a roll-off will decide it" in page(client, semi_finals)
    with pytest.raises(Invalid, match="Only one team"):
        name_winners(semi_finals, 2, 3, 4)
    name_winners(semi_finals, 2, 4)
    assert meetings(semi_finals, 3) == ["Bowler 1A v Bowler 4A"]
    assert "Bowler 4A wins, by a roll-off" in page(client, semi_finals)


def test_a_semi_final_that_is_tied_after_the_final_can_go_only_to_the_finalist(semi_finals):
    bowl_week(semi_finals, 2, 200, 100, 190, 110)
    bowl_week(semi_finals, 3, 200, None, 190)
    enter(semi_finals, 2, "Bowler 4A", 190)
    assert figures_of(semi_finals).champions == []
    with pytest.raises(Conflict, match="Bowler 3A would lose in week 2"):
        name_winners(semi_finals, 2, 4)
    assert "Champion: none → Bowler 1A" in name_winners(semi_finals, 2, 3).effects


@pytest.fixture
def online(make_league, time_machine):
    """Nobody came in week 1, so all are in a dead heat."""
    time_machine.move_to(OPENS, tick=False)
    league = make_league(planned_weeks=1, playoff_teams=4, venue="online", with_accounts=True, **SINGLES)
    open_and_close_weeks()
    after(time_machine, days=7)
    return league


def after(time_machine, days):
    time_machine.shift(timedelta(days=days))
    open_and_close_weeks()


def test_an_online_playoff_waits_however_long_it_takes_and_then_has_time(online, time_machine):
    assert len(notices(online)) == 1
    after(time_machine, days=30)
    assert statuses(online) == ["closed", "upcoming", "upcoming"]
    name_winners(online, 1, 2)
    open_and_close_weeks()
    assert statuses(online) == ["closed", "open", "upcoming"]
    assert week_of(online, 2).closes_at == timezone.now() + timedelta(hours=48)


def test_an_online_round_that_is_moved_while_it_waits_has_a_whole_week(online, time_machine):
    after(time_machine, days=30)
    agree(move_week, online, 2, timezone.localdate(), with_later=True)
    name_winners(online, 1, 2)
    open_and_close_weeks()
    week = week_of(online, 2)
    assert (week.status, week.closes_at) == ("open", timezone.now() + timedelta(days=7))


def test_an_online_round_that_is_taken_back_shuts_again(online, time_machine):
    name_winners(online, 1, 2)
    open_and_close_weeks()
    send_reminders()
    reminders = Notice.objects.filter(text__contains="week 2", expires_at__gt=timezone.now())
    assert reminders.count() == 4
    withdraw(online, Ruling.objects.get())
    assert reminders.count() == 0
    after(time_machine, days=30)
    assert statuses(online) == ["closed", "upcoming", "upcoming"]


def test_online_a_match_cannot_be_left_tied_once_the_next_round_has_begun(online, time_machine):
    name_winners(online, 1, 1)
    open_and_close_weeks()
    after(time_machine, days=7)
    for winner in 1, 2:
        name_winners(online, 2, winner)
    open_and_close_weeks()
    bowl_a_ball_and_resign(online, "1A", week=3)
    with pytest.raises(Conflict, match="cannot be left tied"):
        withdraw(online, Ruling.objects.last())
