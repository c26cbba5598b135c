"""A league's bowlers and teams."""

from collections.abc import Sequence
from decimal import Decimal

from django.utils.translation import gettext as _

from games.keys import new_secret
from games.players.models import Player
from games.refusals import NotNow, NotThat
from leagues import entering
from leagues.actions.corrections import differences, record_refiguring
from leagues.actions.lock import run_by
from leagues.actions.rosters import pairings_of, put_on_roster, take_off_rosters, tidy_teams
from leagues.actions.schedule import remake_schedule
from leagues.entries import bowler_in, roster_week, team_in
from leagues.models import Bowler, Game, League, Team

MOST_TEAMS = 64
MOST_BOWLERS = 500


def add_team(organizer: Player, league_id: str, name: str, bowlers: Sequence[str] = ()) -> Team:
    with run_by(organizer, league_id) as league:
        _check_team_name(league, name)
        team = _found_team(league, name)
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
) -> None:
    with run_by(organizer, league_id) as league:
        team = team_in(league, team_id)
        if name.casefold() != team.name.casefold():
            _check_team_name(league, name)
        if captain_id and not team.spots.filter(bowler_id=captain_id, until_week=None).exists():
            raise NotThat("not_on_team", _("A captain must be on the team's roster."), field="captain")
        changes = differences(team, {"points_so_far": points_so_far})
        team.name, team.captain_id, team.points_so_far = name, captain_id, points_so_far
        team.save()
        record_refiguring(league, organizer, _("A team's starting points were changed."), changes)


def remove_team(organizer: Player, league_id: str, team_id: int) -> None:
    """Its bowlers become substitutes. The schedule keeps its dates, and is paired without it."""
    with run_by(organizer, league_id) as league:
        team = team_in(league, team_id)
        pairings = pairings_of(team)
        if team.series.exists() or any(pairing.week.has_begun for pairing in pairings):
            raise NotNow("season_begun", _("This team's season has begun. Empty its roster instead."))
        was_scheduled = bool(pairings)
        pairings.delete()
        team.delete()
        if league.teams.count() < 2 and not any(week.has_begun for week in league.weeks.all()):
            league.weeks.all().delete()
        elif was_scheduled:
            remake_schedule(league)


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
) -> None:
    with run_by(organizer, league_id) as league:
        bowler = bowler_in(league, bowler_id)
        if league.team_size == 1:
            league.teams.filter(spots__bowler=bowler, name=bowler.name).update(name=name)
        figures = {
            "entering_average": entering_average,
            "pins_so_far": pins_so_far,
            "games_so_far": games_so_far,
        }
        changes = differences(bowler, figures)
        bowler.name, bowler.entering_average = name, entering_average
        bowler.pins_so_far, bowler.games_so_far = pins_so_far, games_so_far
        bowler.save()
        record_refiguring(league, organizer, _("A bowler's starting figures were changed."), changes)


def remove_bowler(organizer: Player, league_id: str, bowler_id: int) -> None:
    with run_by(organizer, league_id) as league:
        withdraw(league, bowler_in(league, bowler_id))


def enter(
    league: League,
    name: str,
    *,
    team: Team | None = None,
    player: Player | None = None,
    entering_average: int | None = None,
) -> Bowler:
    """Called inside the lock. In singles, a bowler with no team is given their own."""
    if league.bowlers.count() >= MOST_BOWLERS:
        raise NotNow("league_full", _("A league holds at most %d bowlers.") % MOST_BOWLERS)
    bowler = Bowler(league=league, name=name, entering_average=entering_average)
    if player:
        give_account(league, bowler, player)
    bowler.save()
    if not team and league.team_size == 1:
        team = _found_team(league, name)
    if team:
        put_on_roster(bowler, team, roster_week(league))
    return bowler


def give_account(league: League, bowler: Bowler, player: Player) -> None:
    if league.bowlers.filter(player=player).exists():
        detail = _("That account is in this league already. An organizer can merge two entries.")
        raise NotNow("already_in_league", detail)
    bowler.player = player
    # An average that has been bowled on stays, or past weeks' handicaps would move.
    if league.is_online and bowler.entering_average is None and not (bowler.pk and bowler.series.exists()):
        bowler.entering_average = entering.entering_average(player, league)
    league.join_requests.filter(player=player).delete()


def withdraw(league: League, bowler: Bowler) -> None:
    """Called inside the lock. An entry that has games stays on the sheet, without its account."""
    check_not_bowling(bowler)
    take_off_rosters(bowler, roster_week(league))
    if bowler.series.exists():
        bowler.player, bowler.claim_key, bowler.calendar_key = None, new_secret(), new_secret()
        bowler.save()
    else:
        bowler.delete()
    tidy_teams(league)


def check_not_bowling(bowler: Bowler) -> None:
    if bowler.series.filter(games__kind=Game.Kind.IN_PLAY).exists():
        raise NotNow("game_in_play", _("%s has a league game to finish first.") % bowler.name)


def _found_team(league: League, name: str) -> Team:
    if league.teams.count() >= MOST_TEAMS:
        raise NotNow("too_many_teams", _("A league holds at most %d teams, or singles bowlers.") % MOST_TEAMS)
    return league.teams.create(name=name)


def _check_team_name(league: League, name: str) -> None:
    if name.casefold() in {team.name.casefold() for team in league.teams.all()}:
        raise NotThat("team_name_taken", _("Another team has that name."), field="name")
