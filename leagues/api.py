from dataclasses import asdict

from django.db.models import Q
from ninja import Router

from games.players.auth import PlayerRequest
from games.tables.state import Json
from leagues.core.access import league_for_member
from leagues.core.lookups import find_week
from leagues.models import League, Week
from leagues.schemas import NewScores
from leagues.scores.actions import record_scores
from leagues.scores.lineups import stored_lineups
from leagues.sheet.export import export_tables

router = Router(tags=["leagues"])

SUMMARY = ("id", "name", "season", "venue", "ruleset", "team_size", "games_a_series", "version")


@router.get("", summary="List your leagues")
def your_leagues(request: PlayerRequest) -> Json:
    yours = League.objects.filter(Q(organizers=request.auth) | Q(bowlers__player=request.auth))
    return {"leagues": list(yours.order_by("name", "season").values(*SUMMARY).distinct())}


@router.get("/{slug:league_id}", summary="Read a league")
def read_league(request: PlayerRequest, league_id: str) -> Json:
    league = league_for_member(league_id, request.auth)
    return {name: getattr(league, name) for name in SUMMARY} | {
        "teams": list(league.teams.values("id", "name")),
        "bowlers": list(league.bowlers.listed().values("id", "name")),
    }


@router.get("/{slug:league_id}/sheet", summary="Read the standings sheet")
def read_sheet(request: PlayerRequest, league_id: str, week: int | None = None) -> Json:
    league = league_for_member(league_id, request.auth)
    tables = export_tables(league, None if week is None else find_week(league, week).number)
    return {
        "tables": [{"title": table.title, "header": table.header, "rows": table.rows} for table in tables]
    }


@router.get("/{slug:league_id}/schedule", summary="Read the schedule")
def read_schedule(request: PlayerRequest, league_id: str) -> Json:
    weeks = league_for_member(league_id, request.auth).weeks.prefetch_related("pairings")
    return {"weeks": [week_state(week) for week in weeks]}


@router.get("/{slug:league_id}/weeks/{int:number}/scores", summary="Read a week's scores")
def read_scores(request: PlayerRequest, league_id: str, number: int) -> Json:
    week = find_week(league_for_member(league_id, request.auth), number)
    lines = [
        {
            "team": place.team_id,
            "position": place.position,
            "bowler": entry.bowler_id,
            "games": [{"game": game, **mark._asdict()} for game, mark in sorted(entry.games.items())],
        }
        for place, entry in sorted(stored_lineups(week).items())
    ]
    return {"version": week.version, "lines": lines}


@router.post("/{slug:league_id}/weeks/{int:number}/scores", summary="Enter or correct a week's scores")
def post_scores(request: PlayerRequest, league_id: str, number: int, body: NewScores) -> Json:
    recorded = record_scores(
        request.auth,
        league_id,
        {number: [line.line() for line in body.lines]},
        reason=body.reason,
        versions=None if body.version is None else {number: body.version},
        preview=body.preview,
    )
    return asdict(recorded)


def week_state(week: Week) -> Json:
    pairings = [
        {
            "home": pairing.home_id,
            "away": pairing.away_id,
            "first_lane": pairing.first_lane,
            "postponed_until": pairing.postponed_until,
        }
        for pairing in week.pairings.all()
    ]
    facts = ("number", "part", "kind", "status", "date", "opens_at", "closes_at")
    return {name: getattr(week, name) for name in facts} | {"pairings": pairings}
