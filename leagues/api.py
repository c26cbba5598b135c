from django.db.models import Q
from ninja import Router

from games.players.auth import PlayerRequest
from leagues import schemas
from leagues.awards.api import router as awards_router
from leagues.core.access import league_for_member
from leagues.core.lookups import find_week
from leagues.models import League
from leagues.money.api import router as money_router
from leagues.moving_in.api import router as roster_router
from leagues.night.api import router as night_router
from leagues.prizes.api import router as prizes_router
from leagues.rulings.api import router as rulings_router
from leagues.schedule.api import router as schedule_router
from leagues.scores.actions import record_scores
from leagues.scores.lineups import entries_in, stored_lineups
from leagues.sheet.export import export_tables

router = Router(tags=["leagues"])
router.add_router("", schedule_router)
router.add_router("", rulings_router)
router.add_router("", night_router)
router.add_router("", awards_router)
router.add_router("", prizes_router)
router.add_router("", money_router)
router.add_router("", roster_router)

SCORES = "/{slug:league_id}/weeks/{int:number}/scores"


@router.get("", response=schemas.LeagueList, summary="List your leagues")
def your_leagues(request: PlayerRequest) -> schemas.LeagueList:
    yours = League.objects.filter(Q(organizers=request.auth) | Q(bowlers__player=request.auth))
    return {"leagues": [_summary(league) for league in yours.order_by("name", "season").distinct()]}


@router.get("/{slug:league_id}", response=schemas.LeagueState, summary="Read a league")
def read_league(request: PlayerRequest, league_id: str) -> schemas.LeagueState:
    league = league_for_member(league_id, request.auth)
    teams, bowlers = league.teams.values("id", "name"), league.bowlers.listed().values("id", "name")
    return {**_summary(league), "teams": list(teams), "bowlers": list(bowlers)}


@router.get("/{slug:league_id}/sheet", response=schemas.SheetState, summary="Read the standings sheet")
def read_sheet(request: PlayerRequest, league_id: str, week: int | None = None) -> schemas.SheetState:
    league = league_for_member(league_id, request.auth)
    return {"tables": export_tables(league, None if week is None else find_week(league, week).number)}


@router.get(SCORES, response=schemas.ScoresState, summary="Read a week's scores")
def read_scores(request: PlayerRequest, league_id: str, number: int) -> schemas.ScoresState:
    week = find_week(league_for_member(league_id, request.auth), number)
    lines: list[schemas.LineState] = [
        {
            "team": place.team_id,
            "position": place.position,
            "bowler": entry.bowler_id,
            "games": [{"game": n, "kind": kind, "score": score} for n, (kind, score) in entry.games.items()],
            "pre_bowled": entry.is_pre_bowled,
        }
        for place, entry in entries_in(stored_lineups(week))
    ]
    return {"version": week.version, "lines": lines}


@router.post(SCORES, response=schemas.ScoresOutcome, summary="Enter or correct a week's scores")
def post_scores(
    request: PlayerRequest, league_id: str, number: int, body: schemas.NewScores
) -> schemas.ScoresOutcome:
    lines = {number: [line.line() for line in body.lines]}
    versions = None if body.version is None else {number: body.version}
    recorded = record_scores(
        request.auth, league_id, lines, reason=body.reason, versions=versions, preview=body.preview
    )
    return {"changes": recorded.changes, "effects": recorded.effects, "needs_reason": recorded.needs_reason}


def _summary(league: League) -> schemas.LeagueSummary:
    return {
        "id": league.id,
        "name": league.name,
        "season": league.season,
        "venue": league.venue,
        "ruleset": league.ruleset,
        "by_hand": league.by_hand,
        "team_size": league.team_size,
        "games_a_series": league.games_a_series,
        "version": league.version,
    }
