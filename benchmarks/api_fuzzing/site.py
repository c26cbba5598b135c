"""Fills the site that is to be fuzzed with what its API cannot make. This runs in the site's own shell."""

from datetime import date
from typing import Any

from benchmarks.api_fuzzing.plausible import MAX_WEEKS
from benchmarks.datasets.league import bowled_league
from games.players.actions import add_player
from games.players.models import Player
from games.rules import TEN_PIN, read_card
from games.scorebook.actions.adding import add_game
from games.scorebook.lines import entries_of
from leagues.accounting.fees import Rate
from leagues.models import League, LedgerEntry
from leagues.money.actions.entries import record_entries
from leagues.money.actions.settings import set_up_money
from leagues.money.drafts import Draft
from leagues.rosters.actions.bowlers import add_bowler
from leagues.schedule.actions.closing import close_manually, reopen_week
from leagues.schedule.actions.generating import make_schedule
from leagues.scores.actions import record_scores
from leagues.scores.lineups import ScoreLine
from leagues.scoring.marks import Mark
from leagues.setup.actions.leagues import create_league

FEE = Rate(from_week=1, lineage=12_00, prize_fund=7_00, expenses=25)


def fill() -> dict[str, Any]:
    """Return the tokens of ann, who organizes every league, and of bob, and the ids of what they have."""
    (ann, anns_token), (bob, bobs_token) = add_player("ann"), add_player("bob")
    card = add_game(ann, TEN_PIN, [("Ann", entries_of(read_card("X 7/")))])
    main = bowled_league(ann, teams=3, weeks=2)
    reopen_week(ann, main.id, 2)
    set_up_money(ann, main.id, FEE)
    leagues = {
        "main": main,
        "unbowled": singles(ann, bob, weeks=2),
        "to_enter": singles(ann, bob, weeks=MAX_WEEKS),
        "to_confirm": singles(ann, bob, weeks=MAX_WEEKS),
        "won": finished(ann, singles(ann, bob, weeks=1), 200, 100),
        "tied": finished(ann, singles(ann, bob, weeks=1), 150, 150),
    }
    return {
        "tokens": {"ann": anns_token, "bob": bobs_token},
        "leagues": {name: ids_of(league) for name, league in leagues.items()},
        "card": card.id,
        "card_key": card.share_key,
        "visit_key": card.visit.share_key,
    }


def singles(ann: Player, bob: Player, weeks: int) -> League:
    season = {"planned_weeks": weeks, "starts_on": date(2026, 1, 6), "games_a_series": 1}
    league = create_league(ann, name="Singles", venue="alley", team_size=1, handicap_percent=0, **season)
    add_bowler(ann, league.id, "Bob", player=bob)
    add_bowler(ann, league.id, "Cyd")
    make_schedule(ann, league.id)
    return league


def finished(ann: Player, league: League, *scores: int) -> League:
    set_up_money(ann, league.id, FEE)
    ids = ids_of(league)
    lines = [
        ScoreLine(team, bowler, {1: Mark("bowled", score)})
        for team, bowler, score in zip(ids["teams"], ids["bowlers"], scores, strict=True)
    ]
    record_scores(ann, league.id, {1: lines})
    close_manually(ann, league.id, 1)
    # Prize money would be kept back from a winner in arrears.
    accounts = league.money_accounts.exclude(bowler=None)
    record_entries(ann, league.id, [Draft(LedgerEntry.Kind.PAYMENT, FEE.total, each.id) for each in accounts])
    return league


def ids_of(league: League) -> dict[str, Any]:
    return {
        "id": league.id,
        "teams": sorted(team.id for team in league.teams.all()),
        "bowlers": sorted(bowler.id for bowler in league.bowlers.all()),
    }
