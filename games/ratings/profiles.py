"""Building a player's profile. It reads running totals, so a long career costs no more than a short one."""

from statistics import fmean

from django.utils.translation import gettext as _

from games.core.errors import NotFound
from games.core.figures.rates import RATES, leaves_among
from games.core.rulesets import checked_ruleset
from games.disciplines import DISCIPLINES
from games.players.lookup import players_named
from games.players.models import Player
from games.ratings.models import PROVISIONAL_GAMES, Record, Result
from games.ratings.schemas import ProfileState, RecentGame, RecordState, TrendPoint
from games.ratings.stored_counts import racks_in
from games.rules import RULESETS, TEN_PIN
from games.tables.access import VIEW_ANY_TABLE

RATES_SHOWN = ("strikes", "spares", "single_pins", "splits_left", "splits_made")
LEAVES_SHOWN = 6
RIVALS_SHOWN = 10
GAMES_SHOWN = 15
GAMES_IN_A_TREND = 10


def find_player(username: str) -> Player:
    if player := players_named(username).filter(is_active=True).first():
        return player
    raise NotFound("no_such_player", _("Nobody bowls here under that name."))


def most_played_ruleset(player: Player, *, by_hand: bool) -> str:
    records = player.records.filter(by_hand=by_hand).order_by("-games", "pk")
    return records.values_list("ruleset", flat=True).first() or TEN_PIN.name


def bowls_by_hand(player: Player) -> bool | None:
    """Go by the player's games if those are all in one way, or else by their setting, which may be None."""
    ways_bowled = set(player.records.values_list("by_hand", flat=True))
    if len(ways_bowled) == 1:
        return ways_bowled.pop()
    return player.by_hand


def ratings_by_way(player: Player, ruleset: str) -> dict[bool, int | None]:
    return dict(player.records.filter(ruleset=ruleset, solvable=False).values_list("by_hand", "rating"))


def profile_state(
    player: Player, ruleset: str | None, viewer: Player | None, *, by_hand: bool = False
) -> ProfileState:
    ruleset = checked_ruleset(ruleset or most_played_ruleset(player, by_hand=by_hand), DISCIPLINES).name
    records = {each.solvable: each for each in player.records.filter(ruleset=ruleset, by_hand=by_hand)}
    main, solvable = records.get(False), records.get(True)
    return {
        "name": player.username,
        "ruleset": ruleset,
        "by_hand": by_hand,
        "rating": main.rating if main else None,
        "rated_games": main.rated_games if main else 0,
        "provisional": main.is_provisional if main else True,
        "games_to_qualify": max(0, PROVISIONAL_GAMES - (main.qualifying_games if main else 0)),
        "rated_lanes": record_state(main, viewer) if main else None,
        "solvable_lanes": record_state(solvable, viewer) if solvable else None,
    }


def record_state(record: Record, viewer: Player | None) -> RecordState:
    racks = racks_in(record.counts, RULESETS[record.ruleset].layout)
    sees_all = viewer is not None and (viewer.pk == record.player_id or viewer.has_perm(VIEW_ANY_TABLE))
    rivalries = record.rivalries.filter(public=not sees_all, opponent__is_active=True)
    latest = record.results.order_by("-finished_at").prefetch_related("table__seats__player")
    return {
        "games": record.games,
        "average": round(record.pinfall / record.games, 1) if record.games else None,
        "high_game": record.high_game,
        "high_series": record.high_series,
        "trend": trend_of(record),
        "rates": {name: RATES[name].among(racks) for name in RATES_SHOWN},
        "leaves": leaves_among(racks)[:LEAVES_SHOWN],
        "head_to_head": [
            {"name": each.opponent.username, "wins": each.wins, "draws": each.draws, "losses": each.losses}
            for each in rivalries.select_related("opponent").order_by("-games", "opponent_id")[:RIVALS_SHOWN]
        ],
        "recent": [recent_game(result, record, viewer, sees_all=sees_all) for result in latest[:GAMES_SHOWN]],
    }


def trend_of(record: Record) -> list[TrendPoint]:
    """The latest totals, oldest first, each with the average of the ten games up to it."""
    totals = record.latest_totals
    # Once older totals have been dropped, the first that are kept only feed the averages.
    first = 0 if len(totals) == record.games else GAMES_IN_A_TREND
    return [
        {"total": total, "average": round(fmean(totals[: index + 1][-GAMES_IN_A_TREND:]), 1)}
        for index, total in enumerate(totals[first:], first)
    ]


def recent_game(result: Result, record: Record, viewer: Player | None, *, sees_all: bool) -> RecentGame:
    table = result.table
    others = [seat for seat in table.seats.all() if seat.player_id != record.player_id]
    shown = sees_all or not table.private or any(viewer and seat.player == viewer for seat in others)
    return {
        "table": table.id if shown else None,
        "opponents": [seat.name for seat in others] if shown else None,
        "finished_at": result.finished_at,
        "lane": table.lane,
        "total": result.total,
        "place": result.place if others else None,
        "level": any(seat.place == result.place for seat in others),
        "ended_early": not result.whole,
        "rating_change": result.rating_change,
    }
