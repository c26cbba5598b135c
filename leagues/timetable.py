"""Questions about a league's weeks that actions and pages both ask."""

from django.db.models import Q
from django.utils.translation import gettext as _

from games.refusals import NotFound
from leagues.models import League, Pairing, Week


def find_week(league: League, number: int) -> Week:
    if week := league.weeks.filter(number=number).first():
        return week
    raise NotFound("no_such_week", _("This league has no such week."))


def find_pairing(league: League, pairing_id: int) -> Pairing:
    if pairing := Pairing.objects.filter(week__league=league, id=pairing_id).first():
        return pairing
    raise NotFound("no_such_match", _("This league has no such match."))


def window_days(league: League) -> int:
    return 7 if league.is_online else 1


def teams_in(league: League, week_number: int) -> list[int]:
    """A team has left once every place on its roster has ended."""
    staying = Q(spots__until_week=None) | Q(spots__until_week__gte=week_number)
    return list(league.teams.filter(staying).distinct().values_list("id", flat=True))


def playoff_places(league: League) -> int:
    """A split season always has room in its playoff for the winner of each part."""
    return min(max(league.playoff_teams, league.parts), len(teams_in(league, league.planned_weeks + 1)))
