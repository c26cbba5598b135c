from decimal import Decimal
from fractions import Fraction

import pytest

from leagues.scoring.awards.averages import StartSource, cut, improvement
from leagues.scoring.awards.candidates import AwardOptions, Bar, bowler_entries, team_entries
from leagues.scoring.awards.eligibility import scheduled_games, team_games
from leagues.scoring.awards.kinds import AwardKind, kinds_given
from leagues.scoring.awards.ranking import rank_awards, winners
from leagues.scoring.raw import Entrant, RawPairing, RawWeek, TeamEntrant
from leagues.scoring.rules import ScoringRules
from leagues.scoring.season import SeasonFigures
from tests.leagues.scoring.test_arithmetic import week

BOWLERS = (11, 12, 21, 22, 31, 32)


def season(*weeks, entrants=None, through=None, **rules):
    everybody = dict.fromkeys(BOWLERS, Entrant()) | (entrants or {})
    teams = dict.fromkeys((1, 2, 3), TeamEntrant())
    through = max((each.number for each in weeks), default=0) if through is None else through
    return SeasonFigures(ScoringRules(**{"team_size": 1} | rules), teams, everybody, weeks, through)


def marked(raw_week, bowler, **marks):
    raw_week.series[:] = [
        each._replace(**marks) if each.bowler == bowler else each for each in raw_week.series
    ]
    return raw_week


def ranked(figures, regulars=BOWLERS, **options):
    options = AwardOptions(**options)
    entries = [*bowler_entries(figures, options, regulars), *team_entries(figures, options)]
    return rank_awards(kinds_given(figures.rules), entries, one_each=options.one_each)


def lines(candidates):
    return [(each.who, each.performance.score, each.bar or each.place) for each in candidates]


def test_15810_in_90_games_from_170_beats_17600_in_105_from_162():
    entrants = {
        11: Entrant(pins_so_far=17_600, games_so_far=105, last_season_average=162),
        21: Entrant(pins_so_far=15_810, games_so_far=90, last_season_average=170),
    }
    improved = ranked(season(entrants=entrants))[AwardKind.MOST_IMPROVED]
    assert [(each.who, str(cut(each.performance.score))) for each in improved] == [
        (21, "5.666"),
        (11, "5.619"),
    ]


def test_with_no_average_from_last_season_the_first_21_games_are_the_start():
    first = [150] * 20 + [170]  # 3,170 in 21 games is 150
    assert improvement(Entrant(entering_average=100), first) is None
    gain = improvement(Entrant(entering_average=100), [*first, 200, 200, 200])
    assert (gain.start, gain.source, gain.score) == (150, StartSource.FIRST_GAMES, Fraction(3770, 24) - 150)


def test_games_brought_in_begin_the_first_21_and_replace_them_if_there_are_more():
    few = improvement(Entrant(pins_so_far=2700, games_so_far=18), [220, 220, 220, 160])
    assert (few.start, few.source, few.score) == (160, StartSource.FIRST_GAMES, 0)
    many = improvement(Entrant(pins_so_far=6300, games_so_far=42), [180, 180, 180])
    assert (many.start, many.source, many.score) == (150, StartSource.BROUGHT_IN, 2)


def test_a_loss_is_cut_toward_zero_and_wins_nothing():
    assert cut(Fraction(-17, 3)) == Decimal("-5.666")
    figures = season(week({11: "150 150 150"}), entrants={11: Entrant(last_season_average=150)})
    assert lines(ranked(figures)[AwardKind.MOST_IMPROVED]) == [(11, 0, Bar.NO_GAIN)]


def test_the_fraction_decides_high_average_and_equal_averages_share_it():
    figures = season(week({11: "150 150 150", 21: "150 150 151", 31: "151 150 150"}))
    assert [(who, place) for who, _, place in lines(ranked(figures)[AwardKind.AVERAGE])] == [
        (21, 1),
        (31, 1),
        (11, 3),
    ]


def test_an_award_takes_two_thirds_of_the_scheduled_games():
    figures = season(
        week({11: "300 100 100", 21: "200 100 100"}),
        week({11: "100 100 a", 21: "100 100 100"}, 2),
        week({11: "a a i100", 21: "a a a"}, 3),
    )
    assert lines(ranked(figures)[AwardKind.GAME]) == [(11, 300, Bar.TOO_FEW_GAMES), (21, 200, 1)]


def test_two_thirds_is_rounded_up_and_in_mid_season_is_of_the_weeks_gone_by():
    weeks = [RawWeek(number, is_closed=number < 5) for number in range(1, 11)]
    games = scheduled_games(season(*weeks, through=5, games_a_series=2))
    assert (games.so_far, games.needed, games.in_season, games.needed_in_season) == (8, 6, 20, 14)


def test_a_playoff_adds_no_scheduled_games_but_its_scores_count():
    figures = season(
        week({11: "100 100 100", 21: "150 150 150"}), week({11: "90 90 200"}, 2, is_playoff=True)
    )
    assert scheduled_games(figures).in_season == 3
    assert lines(ranked(figures)[AwardKind.GAME]) == [(11, 200, 1), (21, 150, 2)]


def test_the_weeks_before_a_move_count_only_if_their_games_were_brought_in():
    fifteenth = week({11: "100 100 100", 21: "250 100 100"}, 15)
    assert scheduled_games(season(fifteenth)).needed == 2
    moved = season(fifteenth, entrants={11: Entrant(pins_so_far=4000, games_so_far=27, high_game_so_far=210)})
    assert scheduled_games(moved).needed == 30
    assert lines(ranked(moved)[AwardKind.GAME]) == [(21, 250, Bar.TOO_FEW_GAMES), (11, 210, 1)]


def test_games_are_needed_as_soon_as_a_league_moves_in_before_it_has_a_schedule():
    moved = season(entrants={11: Entrant(pins_so_far=750, games_so_far=3)}, through=14)
    assert scheduled_games(moved).needed == 28
    assert lines(ranked(moved)[AwardKind.AVERAGE]) == [(11, 250, Bar.TOO_FEW_GAMES)]


def test_a_team_that_joins_after_a_move_has_none_of_the_earlier_games():
    weeks = week({11: "90 90 90", 21: "90 90 90"}, 15), week({11: "90 90 90", 31: "90 90 90"}, 16)
    weeks[1].pairings[:] = [RawPairing(1, 3)]
    moved = season(*weeks, entrants={11: Entrant(pins_so_far=4200, games_so_far=42)})
    assert team_games(moved) == {1: 48, 2: 45, 3: 3}


@pytest.mark.parametrize(
    ("mark", "option", "bar"),
    [
        ("is_pre_bowled", "omit_pre_bowls", Bar.PRE_BOWLED),
        ("is_substitute", "omit_substitutes", Bar.SUBSTITUTE),
    ],
)
def test_a_league_can_leave_out_pre_bowls_or_a_substitutes_games(mark, option, bar):
    usual = {11: "150 150 150", 21: "180 180 180"}
    figures = season(week(usual), week(usual, 2), marked(week({11: "290 280 270"}, 3), 11, **{mark: True}))
    assert lines(ranked(figures)[AwardKind.GAME]) == [(11, 290, 1), (21, 180, 2)]
    without = ranked(figures, **{option: True})
    assert lines(without[AwardKind.GAME]) == [(11, 290, bar), (21, 180, 1), (11, 150, 2)]
    assert lines(without[AwardKind.AVERAGE]) == [(11, Fraction(1740, 9), bar), (21, 180, 1), (11, 150, 2)]


def test_games_that_are_left_out_do_not_count_toward_the_two_thirds():
    figures = season(week({11: "200 200 200"}), marked(week({11: "90 90 90"}, 2), 11, is_pre_bowled=True))
    assert lines(ranked(figures, omit_pre_bowls=True)[AwardKind.GAME]) == [(11, 200, Bar.TOO_FEW_GAMES)]


def test_games_brought_in_by_somebody_who_is_never_on_a_roster_are_a_substitutes():
    figures = season(entrants={11: Entrant(pins_so_far=600, games_so_far=3, high_game_so_far=220)})
    assert lines(ranked(figures, [11], omit_substitutes=True)[AwardKind.GAME]) == [(11, 220, 1)]
    assert lines(ranked(figures, [], omit_substitutes=True)[AwardKind.GAME]) == [(11, 220, Bar.SUBSTITUTE)]


def test_with_one_award_each_every_tied_winner_is_out_of_the_later_awards():
    scores = {11: "200 200 200", 12: "250 200 150", 21: "240 150 150", 22: "160 150 150"}
    figures = season(week(scores), handicap_percent=0)

    def won(**options):
        return [[each.who for each in winners(award)] for award in ranked(figures, **options).values()]

    assert won() == [[11, 12], [11, 12], [12], []]  # average, series, game, most improved
    assert won(one_each=True) == [[11, 12], [21], [22], []]
    assert lines(ranked(figures, one_each=True)[AwardKind.GAME])[0] == (12, 250, Bar.HAS_AN_AWARD)


def test_a_team_keeps_its_substitutes_games_but_can_lose_a_night_with_a_pre_bowl():
    night = week({11: "200", 12: "200", 21: "150", 22: "150"})
    marked(marked(night, 11, is_pre_bowled=True), 21, is_substitute=True)
    figures = season(night, team_size=2, games_a_series=1)
    assert lines(ranked(figures)[AwardKind.TEAM_GAME]) == [(1, 400, 1), (2, 300, 2)]
    strict = ranked(figures, omit_pre_bowls=True, omit_substitutes=True)
    assert lines(strict[AwardKind.TEAM_GAME]) == [(1, 400, Bar.PRE_BOWLED), (2, 300, 1)]


def test_a_team_that_left_early_has_too_few_games_and_a_bye_counts():
    later = [week({21: "90", 22: "90"}, number, [(2, None)]) for number in (2, 3)]
    first = week({11: "200", 12: "200", 21: "150", 22: "150"})
    figures = season(first, *later, team_size=2, games_a_series=1)
    assert lines(ranked(figures)[AwardKind.TEAM_GAME]) == [(1, 400, Bar.TOO_FEW_GAMES), (2, 300, 1)]


def test_a_scratch_league_gives_no_handicap_awards_and_singles_none_for_teams():
    scratch_singles = kinds_given(ScoringRules(team_size=1, handicap_percent=0))
    assert scratch_singles == ["high-average", "high-series", "high-game", "most-improved"]
    assert len(kinds_given(ScoringRules(team_size=2))) == 10


def test_awards_are_final_once_every_week_has_closed_with_nothing_postponed():
    assert season(RawWeek(1), RawWeek(2)).is_over
    assert not season().is_over
    assert not season(RawWeek(1), RawWeek(2), through=1).is_over
    assert not season(RawWeek(1), RawWeek(2, is_closed=False, is_playoff=True)).is_over
    assert not season(RawWeek(1, [RawPairing(1, 2, is_postponed=True)])).is_over
