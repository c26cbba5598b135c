"""Closing a week marks whoever did not bowl. Reopening it takes those marks back."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from games.core.errors import Conflict
from games.players.models import Player
from leagues.core.draws import draw_from_results
from leagues.core.lookups import find_week
from leagues.corrections.actions import APPROVED, Approval, SeasonChange, changing_season
from leagues.models import Game, League, Pairing, Series, Week
from leagues.schedule.missing_games import missing_at_closing, missing_in


def close_week(week: Week) -> None:
    """Inside the lock."""
    if week.status == Week.Status.CLOSED:
        return
    _fill(week, missing_at_closing(week))
    week.status = Week.Status.CLOSED
    week.save(update_fields=["status"])
    draw_from_results(week.league)


def settle_pairing(pairing: Pairing) -> None:
    """Inside the lock. Ends a postponement; if the week has not closed, the match just rejoins it."""
    pairing.postponed_until = None
    pairing.save(update_fields=["postponed_until"])
    week = Week.objects.get(id=pairing.week_id)
    if week.status == Week.Status.CLOSED:
        _fill(week, missing_in(week, [pairing]))
        draw_from_results(week.league)


def close_by_hand(
    organizer: Player, league_id: str, week_number: int, approval: Approval = APPROVED
) -> SeasonChange:
    """The page that offers this shows its preview, so there is nothing more to ask."""
    with changing_season(organizer, league_id, _("Week %d was closed.") % week_number, approval) as change:
        week = _alley_week(change.league, week_number)
        if not week.pairings.exists():
            raise Conflict("not_paired", _("This week has no pairings yet. Close the weeks before it first."))
        close_week(week)
    return change


def reopen_week(
    organizer: Player, league_id: str, week_number: int, approval: Approval = APPROVED
) -> SeasonChange:
    """Marks that the organizer typed stay, and so does a real score that has since replaced a mark."""
    with changing_season(organizer, league_id, _("Week %d was reopened.") % week_number, approval) as change:
        week = _alley_week(change.league, week_number)
        if week.status == Week.Status.CLOSED:
            change.record([_("Week %d: closed → open") % week.number], week)
            _take_back_marks(week)
            week.status = Week.Status.OPEN
            week.save(update_fields=["status"])
    return change


def _take_back_marks(week: Week) -> None:
    marks = Game.objects.filter(id__in=week.marked_games, kind__in=[Game.Kind.ABSENTEE, Game.Kind.VACANCY])
    places = list(marks.values_list("series_id", flat=True))
    marks.delete()
    week.series.filter(id__in=places, games=None).delete()
    week.marked_games = []
    week.version += 1
    week.save(update_fields=["marked_games", "version"])


def _alley_week(league: League, number: int) -> Week:
    if league.is_online:
        raise Conflict("closes_itself", _("An online week opens and closes by itself."))
    return find_week(league, number)


def _fill(week: Week, gaps: Iterable[tuple[Series, list[int]]]) -> None:
    games = []
    for series, numbers in gaps:
        series.save()
        kind = Game.Kind.ABSENTEE if series.bowler_id else Game.Kind.VACANCY
        games += [Game(series=series, number=number, kind=kind) for number in numbers]
    if games:
        week.refresh_from_db(fields=["marked_games", "version"])
        week.marked_games += [game.id for game in Game.objects.bulk_create(games)]
        week.version += 1
        week.save(update_fields=["marked_games", "version"])
