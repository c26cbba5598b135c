from django.utils.translation import override
from ninja import Router

from games.players.auth import PlayerRequest
from leagues.awards import actions, schemas
from leagues.awards.final_averages import final_averages
from leagues.awards.results import AwardResult, award_results
from leagues.awards.tables import name_of, plain_figure
from leagues.core.access import find_league, league_for_member, league_for_organizer
from leagues.core.groups import members_by_group
from leagues.models import League
from leagues.scoring.awards.eligibility import scheduled_games
from leagues.sheet.weekly import WeeklySheet

router = Router(tags=["leagues"])

GROUPS = "/{slug:league_id}/groups"


@router.get("/{slug:league_id}/awards", response=schemas.AwardList, summary="Read the awards")
def read_awards(request: PlayerRequest, league_id: str) -> schemas.AwardList:
    sheet = WeeklySheet(league_for_member(league_id, request.auth))
    with override("en"):
        awards = [_award_state(sheet, result) for result in award_results(sheet).values()]
    return {
        "is_final": sheet.figures.is_over,
        "games_needed": scheduled_games(sheet.figures).needed,
        "options": _options_state(sheet.league),
        "awards": awards,
    }


@router.post(
    "/{slug:league_id}/awards/options", response=schemas.AwardOptionsState, summary="Set the rules for awards"
)
def set_award_options(
    request: PlayerRequest, league_id: str, body: schemas.NewAwardOptions
) -> schemas.AwardOptionsState:
    return _options_state(actions.set_options(request.auth, league_id, body.model_dump(exclude_none=True)))


@router.get(
    "/{slug:league_id}/final-averages", response=schemas.FinalAverageList, summary="Read the final averages"
)
def read_final_averages(request: PlayerRequest, league_id: str) -> schemas.FinalAverageList:
    return {"averages": final_averages(league_for_organizer(league_id, request.auth))}


@router.get(GROUPS, response=schemas.GroupList, summary="List the groups")
def read_groups(request: PlayerRequest, league_id: str) -> schemas.GroupList:
    return _group_list(league_for_member(league_id, request.auth))


@router.post(GROUPS, response=schemas.GroupList, summary="Add a group")
def add_group(request: PlayerRequest, league_id: str, body: schemas.GroupName) -> schemas.GroupList:
    return _group_list(actions.add_group(request.auth, league_id, body.name).league)


@router.post(f"{GROUPS}/places", response=schemas.GroupList, summary="Put bowlers in groups")
def place_bowlers(request: PlayerRequest, league_id: str, body: schemas.GroupPlaces) -> schemas.GroupList:
    actions.place_bowlers(request.auth, league_id, {place.bowler: place.group for place in body.places})
    return _group_list(find_league(league_id))


@router.post(GROUPS + "/{int:group_id}/rename", response=schemas.GroupList, summary="Rename a group")
def rename_group(
    request: PlayerRequest, league_id: str, group_id: int, body: schemas.GroupName
) -> schemas.GroupList:
    actions.rename_group(request.auth, league_id, group_id, body.name)
    return _group_list(find_league(league_id))


@router.post(GROUPS + "/{int:group_id}/remove", response=schemas.GroupList, summary="Remove a group")
def remove_group(request: PlayerRequest, league_id: str, group_id: int) -> schemas.GroupList:
    actions.remove_group(request.auth, league_id, group_id)
    return _group_list(find_league(league_id))


def _award_state(sheet: WeeklySheet, result: AwardResult) -> schemas.AwardState:
    award = result.award
    return {
        "key": award.key,
        "title": award.title,
        "kind": award.kind,
        "group": award.among.group.id if award.among and award.among.group else None,
        "is_for_teams": award.is_for_teams,
        "winners": result.winners,
        "candidates": [
            {
                "id": candidate.who,
                "name": name_of(sheet, award, candidate.who),
                "figure": plain_figure(candidate),
                "games": candidate.games,
                "place": candidate.place,
                "reason": candidate.bar,
            }
            for candidate in result.candidates
        ],
    }


def _options_state(league: League) -> schemas.AwardOptionsState:
    return {
        "awards_omit_substitutes": league.awards_omit_substitutes,
        "awards_omit_pre_bowls": league.awards_omit_pre_bowls,
        "one_award_each": league.one_award_each,
    }


def _group_list(league: League) -> schemas.GroupList:
    return {
        "groups": [
            {"id": group.id, "name": group.name, "bowlers": sorted(bowlers)}
            for group, bowlers in members_by_group(league)
            if group
        ]
    }
