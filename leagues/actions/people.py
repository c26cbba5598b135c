"""A league's bowlers and teams."""

from collections.abc import Sequence
from decimal import Decimal

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.core.errors import Conflict, Invalid
from games.keys import new_secret
from games.players.models import Player
from leagues import entering, notifications
from leagues.actions.corrections import UNASKED, Approval, changing_season, differences
from leagues.actions.lock import run_by
from leagues.actions.rosters import (
    changing_rosters,
    drop_from_match,
    joining_week,
    pairings_of,
    put_on_roster,
    take_off_rosters,
)
from leagues.entries import bowler_in, former_entry, roster_week, team_in
from leagues.models import Bowler, Game, League, Team, Week
from leagues.timetable import started_weeks

MAX_TEAMS = 64
MAX_BOWLERS = 500


def add_team(organizer: Player, league_id: str, name: str, bowlers: Sequence[str] = ()) -> Team:
    with run_by(organizer, league_id) as league:
        _check_team_name(league, name)
        team = found_team(league, name)
        for bowler in bowlers:
            enter(league, bowler, team=team)
        return team


def change_team(
    organizer: Player,
    league_id: str,
    team_id: int,
    *,
    name: str,
    captain_id: int | None,
    points_so_far: Decimal,
    approval: Approval = UNASKED,
) -> None:
    with changing_season(
        organizer, league_id, _("A team's starting points were changed."), approval
    ) as change:
        league = change.league
        team = team_in(league, team_id)
        if name.casefold() != team.name.casefold():
            _check_team_name(league, name)
        if captain_id and not team.spots.filter(bowler_id=captain_id, until_week=None).exists():
            raise Invalid("not_on_team", _("A captain must be on the team's roster."), field="captain")
        change.record(differences(team, {"points_so_far": points_so_far}))
        if league.team_size == 1 and name != team.name:
            for bowler in league.bowlers.filter(spots__team=team, spots__until_week=None):
                bowler.remember_names(team.name, name)
                bowler.save(update_fields=["earlier_names"])
        team.name, team.captain_id, team.points_so_far = name, captain_id, points_so_far
        team.save()


def remove_team(organizer: Player, league_id: str, team_id: int, *, approval: Approval = UNASKED) -> None:
    """Its bowlers become substitutes, and it is paired no more. If it has bowled, its results stay."""
    with changing_season(organizer, league_id, _("A team was removed."), approval) as change:
        league = change.league
        team, week = team_in(league, team_id), roster_week(league)
        games = Game.objects.filter(series__team=team)
        stays = (
            games.exclude(kind__in=[Game.Kind.ABSENTEE, Game.Kind.VACANCY]).exists()
            or pairings_of(team).filter(week__kind=Week.Kind.PLAYOFF, week__series__isnull=False).exists()
        )
        if stays and team.until_week is not None and team.until_week < week:
            raise Conflict(
                "team_has_results", _("This team has left already. Its results stay on the sheet.")
            )
        change.record([_("%s is out of the league") % team])
        with changing_rosters(league):
            for bowler in league.bowlers.filter(spots__team=team).distinct():
                take_off_rosters(bowler, week, only=team)
            league.teams.filter(id=team.id).update(until_week=week - 1)
        if not stays:
            for pairing in pairings_of(team):
                drop_from_match(team, pairing)
            team.series.all().delete()
            team.delete()
        if league.teams.count() < 2 and not (
            started_weeks(league) or league.weeks.exclude(series=None).exists()
        ):
            league.weeks.all().delete()


def add_bowler(
    organizer: Player,
    league_id: str,
    name: str,
    *,
    team_id: int | None = None,
    player: Player | None = None,
    entering_average: int | None = None,
) -> Bowler:
    with run_by(organizer, league_id) as league:
        team = None if team_id is None else team_in(league, team_id)
        if player and former_entry(league, player):
            raise Conflict("has_left", _("%s has left. Send them the league's link to come back.") % player)
        return enter(league, name, team=team, player=player, entering_average=entering_average)


def add_bowlers(organizer: Player, league_id: str, names: Sequence[str], team_id: int | None = None) -> None:
    with run_by(organizer, league_id) as league:
        team = None if team_id is None else team_in(league, team_id)
        for name in names:
            enter(league, name, team=team)


def change_bowler(
    organizer: Player,
    league_id: str,
    bowler_id: int,
    *,
    name: str,
    entering_average: int | None,
    pins_so_far: int,
    games_so_far: int,
    approval: Approval = UNASKED,
) -> None:
    title = _("A bowler's starting figures were changed.")
    with changing_season(organizer, league_id, title, approval) as change:
        league = change.league
        bowler = bowler_in(league, bowler_id)
        figures = {
            "entering_average": entering_average,
            "pins_so_far": pins_so_far,
            "games_so_far": games_so_far,
        }
        change.record(differences(bowler, figures))
        if name != bowler.name:
            teams_of(bowler).filter(league__team_size=1, name=bowler.name).update(name=name)
            bowler.remember_names(bowler.name)
        if entering_average != bowler.entering_average:
            bowler.measured_average = None
        bowler.name, bowler.entering_average = name, entering_average
        bowler.pins_so_far, bowler.games_so_far = pins_so_far, games_so_far
        bowler.save()


def remove_bowler(organizer: Player, league_id: str, bowler_id: int, *, approval: Approval = UNASKED) -> None:
    with changing_season(organizer, league_id, _("A bowler was removed."), approval) as change:
        bowler = bowler_in(change.league, bowler_id)
        if not bowler.has_left:
            change.record([_("%s is out of the league") % bowler])
            withdraw(change.league, bowler)


def teams_of(bowler: Bowler) -> QuerySet[Team]:
    """Every team that the bowler has been on, or has bowled for."""
    held = Q(spots__bowler=bowler) | Q(series__bowler=bowler) | Q(id=bowler.former_team_id)
    return Team.objects.filter(id__in=bowler.league.teams.filter(held))


def teams_held_alone(bowler: Bowler) -> QuerySet[Team]:
    """In singles, the bowler's lines in the standings, apart from any that a replacement shares."""
    others = bowler.league.bowlers.exclude(id=bowler.id)
    teams = teams_of(bowler).filter(league__team_size=1)
    return teams.exclude(spots__bowler__in=others).exclude(series__bowler__in=others)


def enter(
    league: League,
    name: str,
    *,
    team: Team | None = None,
    player: Player | None = None,
    entering_average: int | None = None,
) -> Bowler:
    """Called inside the lock. In singles, a bowler with no team is given their own."""
    check_room(league)
    bowler = Bowler(league=league, name=name, entering_average=entering_average)
    if player:
        give_account(league, bowler, player)
    bowler.save()
    if not team and league.team_size == 1:
        team = found_team(league, name)
    if team and team.until_week is None:
        put_on_roster(bowler, team, joining_week(bowler, team))
    elif team:
        with changing_rosters(league):
            put_on_roster(bowler, team, joining_week(bowler, team))
    return bowler


def give_account(league: League, bowler: Bowler, player: Player) -> None:
    if league.bowlers.filter(player=player).exists():
        detail = _("That account is in this league already. An organizer can merge two entries.")
        raise Conflict("already_in_league", detail)
    bowler.player, bowler.former_player = player, None
    # An average that has been bowled on stays, or past weeks' handicaps would move.
    if league.is_online and bowler.entering_average is None and not (bowler.pk and bowler.series.exists()):
        entering.measure(bowler, league)
    league.join_requests.filter(player=player).delete()


def withdraw(league: League, bowler: Bowler) -> None:
    """Called inside the lock. The entry is kept for its games, and for its account to come back to."""
    check_not_bowling(bowler)
    notifications.withdraw_from_leaver(bowler)
    bowler.stand_ins.all().delete()
    bowler.series.filter(games=None).delete()
    week = roster_week(league)
    if spot := bowler.spots.exclude(until_week__lt=week).order_by("from_week").last():
        bowler.former_team = spot.team
    bowler.has_left, bowler.former_player_id, bowler.player = True, bowler.account_id, None
    bowler.claim_key, bowler.calendar_key = new_secret(), new_secret()
    bowler.save()
    with changing_rosters(league):
        take_off_rosters(bowler, week)
    if not (bowler.former_player_id or bowler.series.exists()):
        bowler.delete()


def check_room(league: League) -> None:
    if league.bowlers.listed().count() >= MAX_BOWLERS:
        raise Conflict("league_full", _("A league holds at most %d bowlers.") % MAX_BOWLERS)


def check_not_bowling(bowler: Bowler) -> None:
    if bowler.series.filter(games__kind=Game.Kind.IN_PLAY).exists():
        raise Conflict("game_in_play", _("%s has a league game to finish first.") % bowler.name)


def found_team(league: League, name: str) -> Team:
    if league.teams.count() >= MAX_TEAMS:
        raise Conflict(
            "too_many_teams", _("A league holds at most %d teams, or singles bowlers.") % MAX_TEAMS
        )
    return league.teams.create(name=name)


def _check_team_name(league: League, name: str) -> None:
    if name.casefold() in {team.name.casefold() for team in league.teams.all()}:
        raise Invalid("team_name_taken", _("Another team has that name."), field="name")
