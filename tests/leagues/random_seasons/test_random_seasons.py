"""Whatever is done to a season, its sheet equals a recount and nothing set manually is lost.

SEASONS=300 runs that many seasons.
"""

import os
from random import Random

import pytest

from leagues.core.figures import figures_of
from leagues.core.weeks import matches_of
from leagues.models import Game, Pairing
from leagues.sheet.export import export_tables
from tests.leagues.random_seasons.recount import recount
from tests.leagues.random_seasons.secretary import RARER_RULES, SETTINGS, Secretary

pytestmark = pytest.mark.slow

MIN_STEPS, MAX_STEPS = 28, 100
# Between them, the four seasons from seed 2 have a roll-off, a substitution and a withdrawn ruling.
SEEDS = range(2, 2 + int(os.environ.get("SEASONS", "4")))


def check_standings(secretary, through):
    tables = {table.title: table for table in export_tables(secretary.league, through or None)}
    standings = next(iter(tables.values()))
    printed = [
        {row[1]: [row[0], *row[2:7]] for row in table.rows}
        for table in (standings, tables.get("Whole season", standings))
    ]
    assert printed == list(recount(secretary.league, secretary.parts, through))


def check_which_week_is_shown(league, shown):
    """Never one before a closed week, and never an open one on the strength of one team's scores."""
    assert not league.weeks.filter(status="closed", number__gt=shown).exists()
    for week in league.weeks.exclude(status="closed").filter(number=shown):
        assert week.series.values("team").distinct().count() > 1


def check_schedule(secretary):
    league = secretary.league
    weeks = list(league.weeks.exclude(kind="playoff").prefetch_related("pairings"))
    assert (len(weeks), weeks[0].date) == (league.planned_weeks, league.starts_on)
    for matches in map(matches_of, weeks):
        teams = [team for match in matches for team in match.teams]
        assert len(set(teams)) == len(teams)
        assert len({match.first_lane for match in matches}) == len(matches)


def check_position_round(secretary):
    """Until somebody bowls in it or a match of it is put off, first meets second and third meets fourth."""
    league = secretary.league
    closed = league.weeks.filter(status="closed").values_list("number", flat=True)
    drawn = league.weeks.filter(kind="position", number__in=[number + 1 for number in closed], series=None)
    pending = Pairing.objects.exclude(postponed_until=None)
    for week in drawn.exclude(status="closed").exclude(pairings__in=pending):
        rows, _season = recount(league, secretary.parts, week.number - 1)
        met = [
            (rows[each.home.name][0], rows[each.away.name][0]) for each in week.pairings.exclude(away=None)
        ]
        places = [place for pair in sorted(map(sorted, met)) for place in pair]
        assert places == sorted(places)


def check_nothing_is_lost(secretary):
    weeks = {week.number: week for week in secretary.league.weeks.prefetch_related("pairings")}
    scores = Game.objects.exclude(score=None).values_list(
        "series__week__number", "series__bowler", "number", "score"
    )
    assert {game[:3]: game[3] for game in scores} == secretary.scores
    assert {number: weeks[number].date for number in secretary.dates} == secretary.dates
    for number, matches in secretary.matches.items():
        assert matches <= set(matches_of(weeks[number]))
    pending = Pairing.objects.exclude(postponed_until=None)
    assert {(each.week.number, frozenset(each.team_ids)) for each in pending} >= secretary.postponed


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_season_equals_a_recount_and_keeps_what_was_set_manually(make_league, time_machine, seed):
    dice = Random(seed)
    time_machine.move_to(dice.choice(["2027-01-01", "2027-01-20", "2027-06-01"]))
    league = make_league(
        teams=dice.randint(3, 5),
        team_size=1 + seed % 3,
        points_a_duel=seed % 2,
        games_a_series=dice.randint(1, 3),
        planned_weeks=dice.choice([4, 6]),
        parts=dice.randint(1, 2),
        playoff_teams=dice.choice([0, 2, 4]),
        position_rounds=dice.choice([[], [2, 4], [3]]),
        with_accounts=True,
        **{name: dice.choice(SETTINGS[name]) for name in RARER_RULES},
    )
    secretary = Secretary(league, dice)
    for step in range(1, MAX_STEPS + 1):
        print(secretary.act())
        secretary.figures = figures_of(league)
        shown = secretary.figures.through_week
        check_which_week_is_shown(league, shown)
        check_standings(secretary, shown)
        check_schedule(secretary)
        check_position_round(secretary)
        check_nothing_is_lost(secretary)
        if step >= MIN_STEPS and secretary.done >= secretary.owed:
            break
    assert secretary.done >= secretary.owed
    check_standings(secretary, league.weeks.count())
    assert secretary.scores
