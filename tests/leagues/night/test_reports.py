from datetime import date, timedelta
from decimal import Decimal

import pytest

from games.core.errors import Conflict, Forbidden, Invalid
from games.notifications import outbox
from games.notifications.models import Channel
from leagues.core.figures import figures_of
from leagues.core.lock import locked_league
from leagues.core.weeks import matches_of
from leagues.corrections.actions import APPROVED
from leagues.models import Correction, Game, MatchReport, Pairing, Series
from leagues.night import reports
from leagues.night.actions import reports as actions
from leagues.night.reports import GameSlot, TypedGame
from leagues.planning.matchups import Matchup
from leagues.rosters.actions.bowlers import add_bowler, remove_bowler
from leagues.rosters.actions.merging import merge_bowlers
from leagues.rulings.actions import adjust_points, set_handicap
from leagues.schedule.actions.closing import close_manually, reopen_week
from leagues.schedule.actions.editing import postpone, set_pairings
from leagues.scoring.marks import read_mark
from leagues.setup.actions.leagues import change_settings
from tests.leagues.night.steps import notices_of

pytestmark = [pytest.mark.slow, pytest.mark.database]


def points(night, week=1):
    match = figures_of(night.league, week).match_of(week, night.match.home_id)
    return [result.points for result in match.results]


def with_substitute(night, bowler_id=None, name=""):
    """The home team's first bowler bowls 150, and a substitute then bowls 170 and 180."""
    slots = {GameSlot(night.match.home_id, 1, 2): "170", GameSlot(night.match.home_id, 1, 3): "180"}
    return night.games(first=150) | {
        s: TypedGame(bowler_id, read_mark(cell), name) for s, cell in slots.items()
    }


def test_scores_count_only_once_the_other_captain_confirms_them(night):
    night.send()
    assert not Game.objects.exists()
    assert notices_of(night.away) == [f"Tuesday Mixed: confirm the scores of {night.match} in week 1."]
    assert (len(notices_of(night.boss)), notices_of(night.home)) == (1, [])
    assert [notice.player for notice in outbox.unsent(Channel.MAIL)] == [night.away]
    night.confirm()
    # One game and total pins are won, and two games are tied.
    assert points(night) == [3, 1]
    assert not outbox.current().exists()
    assert not Correction.objects.exists()


def test_nobody_else_sends_or_confirms(night):
    teammate = night.roster(night.match.away_id)[1].player
    with pytest.raises(Forbidden):
        night.send(teammate)
    night.send()
    for player in night.home, teammate:
        with pytest.raises(Forbidden):
            night.confirm(player)


def test_sending_or_confirming_again_changes_nothing(night):
    assert [night.send().version for _twice in range(2)] == [1, 1]
    seen = night.preview().fingerprint
    assert all(night.confirm(seen=seen).is_confirmed for _twice in range(2))
    assert Game.objects.count() == 12
    with pytest.raises(Conflict, match="count already"):
        night.send(games=night.games(first=200))


def test_a_correction_goes_back_to_the_first_captain(night):
    night.send()
    name = night.roster(night.match.home_id)[0].name
    assert night.send(night.away, night.games(first=140)).comment == f"Game 1: {name} 160 → {name} 140"
    assert (len(notices_of(night.home)), notices_of(night.away)) == (1, [])
    with pytest.raises(Forbidden):
        night.confirm(night.away)
    night.confirm(night.home)
    assert points(night) == [1, 3]


def test_the_same_scores_from_both_captains_confirm_each_other(night):
    night.send()
    assert night.send(night.away).is_confirmed


def test_scores_that_are_sent_back_wait_for_their_sender(night):
    night.send()
    with pytest.raises(Conflict):
        actions.send_back(night.away, night.league.id, night.match.id, "Old news", version=0)
    actions.send_back(night.away, night.league.id, night.match.id, "Game 1 was 140", version=1)
    assert notices_of(night.home) == ["Tuesday Mixed: your scores for week 1 were sent back: Game 1 was 140"]
    assert notices_of(night.away) == notices_of(night.boss) == []
    night.send()
    assert (notices_of(night.home), len(notices_of(night.away))) == ([], 1)


def test_only_the_sender_or_an_organizer_discards(night):
    night.send()
    with pytest.raises(Forbidden):
        actions.discard_report(night.away, night.league.id, night.match.id, version=1)
    actions.discard_report(night.home, night.league.id, night.match.id, version=1)
    assert not MatchReport.objects.exists()
    assert not outbox.current().exists()


@pytest.mark.parametrize("change", ["scores", "handicap"])
def test_what_is_confirmed_is_what_was_seen(night, change):
    night.send()
    seen = night.preview().fingerprint
    if change == "scores":
        night.send(games=night.games(first=161))
    else:
        set_handicap(
            night.boss,
            night.league.id,
            1,
            night.roster(night.match.home_id)[0].id,
            0,
            "Ruled",
            approval=APPROVED,
        )
    with pytest.raises(Conflict, match="since you looked"):
        night.confirm(seen=seen)
    assert not Game.objects.exists()


def test_a_captain_does_not_replace_scores_that_arrived_after_they_looked(night):
    seen = actions.preview_games(night.match, night.games(first=140)).fingerprint
    night.send()
    with pytest.raises(Conflict, match="since you looked"):
        night.send(night.away, night.games(first=140), seen=seen)


def test_an_unlisted_substitute_joins_when_the_scores_are_confirmed(night):
    night.send(games=with_substitute(night, name="Sam Park"))
    assert night.preview().new_names == ["Sam Park"]
    assert not night.league.bowlers.filter(name="Sam Park").exists()
    night.confirm()
    # Sam averages 175, for a handicap of 40: 426, 423 and 433 against 426 a game.
    assert points(night) == [2.5, 1.5]
    assert not night.league.bowlers.get(name="Sam Park").spots.exists()


def test_bad_games_are_refused_and_nothing_is_stored(night):
    games, slot = night.games(), GameSlot(night.match.home_id, 1, 1)
    opponent = games[GameSlot(night.match.away_id, 1, 1)]
    for bad, problem in [
        (night.games(first=301), "cannot have bowled 301"),
        ({other: game for other, game in games.items() if other != slot}, "no game 1 in position 1"),
        (games | {GameSlot(0, 1, 1): games[slot]}, "This match has no game"),
        (games | {slot: opponent}, night.roster(night.match.away_id)[0].name),
        (with_substitute(night, name="bowler 2b"), "in the league already"),
    ]:
        with pytest.raises(Invalid, match=problem):
            night.send(games=bad)
    assert not MatchReport.objects.exists()


def test_an_organizers_own_scores_count_at_once(night):
    night.league.organizers.add(night.home)
    assert night.send().is_confirmed
    assert points(night) == [3, 1]


def test_organizers_are_told_at_once_of_a_bye_or_a_captain_with_no_account(make_night):
    night = make_night(teams=3)
    bye = Pairing.objects.get(week__number=1, away=None)
    night.league.bowlers.filter(player=night.away).update(player=None)
    night.send()
    night.send(bye.home.captain.player, match=bye)
    assert [notice.player for notice in outbox.unsent(Channel.MAIL)] == [night.boss] * 2
    assert night.preview(bye).points == {bye.home_id: 4}
    assert night.confirm(night.boss, bye).is_confirmed


def test_a_new_captain_takes_over_the_answer(night):
    night.send()
    successor = night.roster(night.match.away_id)[1]
    with locked_league(night.league.id) as league:
        league.teams.filter(id=night.match.away_id).update(captain=successor)
    assert (notices_of(night.away), len(notices_of(successor.player))) == ([], 1)
    with pytest.raises(Forbidden):
        night.confirm(night.away)
    assert night.confirm(successor.player).is_confirmed


def test_an_organizers_typing_stands_and_a_whole_match_of_it_ends_the_report(night):
    night.send()
    first, *others = night.roster(night.match.home_id) + night.roster(night.match.away_id)
    night.type_in_grid(first, 140, 150, 150)
    assert night.preview().overruled == [f"Game 1: {first} 160 → {first} 140"]
    assert night.preview().points[night.match.home_id] == 1
    for bowler in others:
        night.type_in_grid(bowler, 150, 150, 150)
    assert not MatchReport.objects.exists()
    assert not outbox.current().exists()


def test_a_pre_bowl_is_kept_and_cannot_be_changed_by_a_captain(night):
    early = night.roster(night.match.home_id)[0]
    night.type_in_grid(early, 160, 150, 150, is_pre_bowled=True)
    with pytest.raises(Conflict, match="Only an organizer"):
        night.send(games=night.games(first=200))
    assert night.send().games.count() == 9
    night.confirm()
    assert [series.bowler for series in Series.objects.filter(is_pre_bowled=True)] == [early]


def test_a_match_sent_ahead_is_pre_bowled_however_late_it_is_confirmed(night, clock):
    ahead = Pairing.objects.get(week__number=2)
    night.send(match=ahead)
    clock.shift(timedelta(days=8))
    night.confirm(match=ahead)
    assert set(Series.objects.values_list("is_pre_bowled", flat=True)) == {True}


def test_a_closed_week_holds_a_report_until_it_is_reopened(night):
    night.send()
    seen = night.preview().fingerprint
    close_manually(night.boss, night.league.id, 1)
    assert notices_of(night.away) == []
    with pytest.raises(Conflict, match="closed"):
        night.confirm(seen=seen)
    reopen_week(night.boss, night.league.id, 1)
    assert len(notices_of(night.away)) == 1
    night.confirm()
    assert Correction.objects.first().reason == "A captain's scores were confirmed."


def test_confirming_a_postponed_match_settles_it(night):
    postpone(night.boss, night.league.id, night.match.id, date(2027, 1, 9))
    close_manually(night.boss, night.league.id, 1)
    night.send()
    assert Pairing.objects.postponed().exists()
    night.confirm()
    assert not Pairing.objects.postponed().exists()
    assert points(night) == [3, 1]


def test_new_pairings_drop_a_report_and_its_sender_is_told(make_night):
    night = make_night(teams=4)
    night.send()
    one, other = matches_of(night.match.week)
    swapped = [Matchup(one.home, other.away, one.first_lane), Matchup(other.home, one.away, other.first_lane)]
    set_pairings(night.boss, night.league.id, 1, swapped, APPROVED)
    assert notices_of(night.away) == []
    assert "the scores that you sent are dropped" in notices_of(night.home)[0]


def test_the_sender_is_told_when_a_shorter_season_drops_their_week(night):
    night.send(match=Pairing.objects.get(week__number=3))
    change_settings(night.boss, night.league.id, planned_weeks=2, approval=APPROVED)
    assert "week 3 no longer has" in notices_of(night.home)[0]


def test_a_position_round_keeps_its_draw_only_while_a_captains_scores_wait(make_night):
    night = make_night(teams=4, position_rounds=[2])
    close_manually(night.boss, night.league.id, 1)
    last = Pairing.objects.of_team(night.league.teams.last().id).get(week__number=2)
    night.send(last.home.captain.player, match=last)
    adjust_points(night.boss, night.league.id, 1, last.home_id, Decimal(10), "Protest", approval=APPROVED)
    assert MatchReport.objects.get().pairing == last
    actions.discard_report(last.home.captain.player, night.league.id, last.id, version=1)
    assert not Pairing.objects.filter(id=last.id).exists()


def test_in_singles_each_bowler_is_a_captain(make_night):
    night = make_night(team_size=1)
    with pytest.raises(Invalid, match="singles"):
        night.send(games=with_substitute(night, name="Sam Park"))
    night.send()
    night.confirm()
    assert points(night) == [3, 1]


def test_a_merged_substitute_is_followed_and_a_removed_one_must_be_replaced(night):
    kept, duplicate = (add_bowler(night.boss, night.league.id, name) for name in ("Sam Park", "Sam P"))
    report = night.send(games=with_substitute(night, duplicate.id))
    merge_bowlers(night.boss, night.league.id, kept.id, duplicate.id, approval=APPROVED)
    assert reports.reported_games(report) == with_substitute(night, kept.id)
    remove_bowler(night.boss, night.league.id, kept.id, approval=APPROVED)
    assert "Choose who bowled game 2" in actions.review_report(report)[1]
