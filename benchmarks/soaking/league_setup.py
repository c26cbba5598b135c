"""Creates the soak's leagues, for which the API has no request. It runs in the site's own shell."""

import json
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.test import Client
from django.utils import timezone

from games.players.actions import add_player
from games.players.models import Player
from leagues.accounting.fees import Rate
from leagues.models import League, Venue
from leagues.money.actions.settings import set_up_money
from leagues.online.actions.periodic import advance_league
from leagues.rosters.actions.bowlers import add_bowler
from leagues.schedule.actions.generating import make_schedule
from leagues.setup.actions.leagues import create_league

WEEKS = 12


def print_leagues(count: int, games: int) -> None:
    """Print a JSON list of pairs of leagues, one online and one at an alley, with `games` in a series."""
    pairs = [[online_league(number, games), alley_league(number, games)] for number in range(count)]
    print(json.dumps(pairs))


def online_league(number: int, games: int) -> dict[str, Any]:
    players, tokens = zip(*(add_player(f"league{number}{side}") for side in "ab"), strict=True)
    league = singles(players[0], Venue.ONLINE, games, list(players))
    league.weeks.filter(number=1).update(opens_at=timezone.now())
    advance_league(league.id)
    return {"id": league.id, "tokens": tokens, "sessions": [session_of(player) for player in players]}


def alley_league(number: int, games: int) -> dict[str, Any]:
    secretary, token = add_player(f"secretary{number}")
    league = singles(secretary, Venue.ALLEY, games, [None, None])
    set_up_money(secretary, league.id, Rate(from_week=1, lineage=1200, prize_fund=700, expenses=100))
    places = league.bowlers.values_list("spots__team", "id", "money_account")
    return {"id": league.id, "token": token, "weeks": WEEKS, "places": list(places)}


def singles(organizer: Player, venue: Venue, games: int, players: list[Player | None]) -> League:
    league = create_league(
        organizer,
        name="Soak",
        venue=venue,
        team_size=1,
        games_a_series=games,
        planned_weeks=WEEKS,
        starts_on=timezone.now().date() + timedelta(days=1),
    )
    for name, player in zip(("Home", "Away"), players, strict=True):
        add_bowler(organizer, league.id, name, player=player)
    make_schedule(organizer, league.id)
    return league


def session_of(player: Player) -> str:
    browser = Client()
    browser.force_login(player)
    return browser.cookies[settings.SESSION_COOKIE_NAME].value
