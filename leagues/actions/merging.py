from django.utils.translation import gettext as _

from games.players.models import Player
from games.refusals import NotThat
from leagues.actions.corrections import record_refiguring
from leagues.actions.lock import run_by
from leagues.actions.people import check_not_bowling
from leagues.actions.rosters import tidy_teams
from leagues.entries import bowler_in
from leagues.models import Bowler, RosterSpot


def merge_bowlers(organizer: Player, league_id: str, kept_id: int, double_id: int) -> None:
    """Two entries for one person. The kept one gains the other's games, and whatever else it lacks."""
    with run_by(organizer, league_id) as league:
        kept, double = bowler_in(league, kept_id), bowler_in(league, double_id)
        _check_one_person(kept, double)
        check_not_bowling(double)
        double.series.update(bowler=kept)
        double.captain_of.update(captain=kept)
        own = list(kept.spots.all())
        free = [spot.id for spot in double.spots.all() if not any(_overlap(spot, other) for other in own)]
        double.spots.filter(id__in=free).update(bowler=kept)
        double.delete()
        kept.player_id = kept.player_id or double.player_id
        if kept.entering_average is None:
            kept.entering_average = double.entering_average
        if not kept.games_so_far:
            kept.pins_so_far, kept.games_so_far = double.pins_so_far, double.games_so_far
        kept.save()
        tidy_teams(league)
        change = _("%(double)s is now part of %(kept)s") % {"double": double.name, "kept": kept.name}
        record_refiguring(league, organizer, _("Two entries for one bowler were merged."), [change])


def _check_one_person(kept: Bowler, double: Bowler) -> None:
    if kept == double:
        raise NotThat("same_entry", _("Choose another entry."))
    if kept.player_id and double.player_id:
        raise NotThat("two_accounts", _("Each of these entries has its own account."))
    if both := kept.series.filter(week__series__bowler=double).first():
        raise NotThat("same_week", _("Both have scores in week %d. Correct that first.") % both.week.number)


def _overlap(one: RosterSpot, other: RosterSpot) -> bool:
    start = max(one.from_week, other.from_week)
    return all(spot.until_week is None or spot.until_week >= start for spot in (one, other))
