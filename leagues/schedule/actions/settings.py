"""The settings that shape a schedule: checking them, and making the stored weeks follow a change."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from games.core.errors import Conflict, Invalid
from leagues.core.draws import save_matches, seeds_of
from leagues.core.weeks import has_own_lanes, matches_of, started_weeks
from leagues.models import League, RosterSpot
from leagues.schedule.actions.generating import pair_new_weeks
from leagues.schedule.actions.weeks import DATE_SETTINGS, SHAPE_SETTINGS, lay_out_weeks

SCHEDULE_SETTINGS = {*SHAPE_SETTINGS, *DATE_SETTINGS, "first_lane"}


def check_schedule_settings(league: League, changed: Collection[str]) -> None:
    last = league.planned_weeks
    if league.parts > last:
        raise Invalid("too_many_parts", _("Each part needs at least one week."), field="parts")
    if league.playoff_teams == 1:
        raise Invalid("playoff_of_one", _("A playoff takes at least two teams."), field="playoff_teams")
    if league.first_week > last:
        raise Invalid("past_last_week", _("The season has only %d weeks.") % last, field="first_week")
    if league.first_week > 1 and league.is_online:
        raise Invalid("not_at_alley", _("An online league starts at week 1."), field="first_week")
    if league.first_lane % 2 == 0:
        problem = _("A pair starts on an odd lane: 13 means lanes 13 and 14.")
        raise Invalid("even_lane", problem, field="first_lane")
    # A shorter season may leave later position rounds on the list, where they do nothing.
    if "position_rounds" in changed and not all(1 < number <= last for number in league.position_rounds):
        problem = _("Choose from weeks 2 to %d. Week 1 has no standings to pair the teams by.") % last
        raise Invalid("no_such_week", problem, field="position_rounds")
    if league.part_ends:
        _check_part_ends(league)


def follow_settings(league: League, before: League, changed: Collection[str]) -> None:
    """Bring the rosters, weeks and lanes into line with the settings, inside the league's lock."""
    if "first_week" in changed:
        _check_first_week_may_change(league)
        _start_rosters_at_first_week(league, before.first_week)
        if "starts_on" not in changed:
            _take_likelier_start(league)
    if SCHEDULE_SETTINGS.intersection(changed) and league.weeks.exists():
        if "first_lane" in changed:
            move_lanes(league, before, started_weeks(league))
        lay_out_weeks(league, changed)
        pair_new_weeks(league)


def _check_part_ends(league: League) -> None:
    if len(league.part_ends) != league.parts - 1:
        problem = _("List one week for each part except the last, or change the number of parts.")
        raise Invalid("wrong_part_ends", problem, field="part_ends")
    if max(league.part_ends) >= league.planned_weeks:
        problem = _("The last part needs a week too, so choose weeks before week %d.") % league.planned_weeks
        raise Invalid("too_many_parts", problem, field="part_ends")


def _check_first_week_may_change(league: League) -> None:
    dropped = league.weeks.filter(number__lt=league.first_week).exclude(series=None, rulings=None)
    if begun := {*started_weeks(league), *dropped.values_list("number", flat=True)}:
        problem = _("Week %d has begun, or has scores or a ruling, so the season cannot start at another.")
        raise Conflict("week_begun", problem % min(begun), field="first_week")


def _start_rosters_at_first_week(league: League, old_first_week: int) -> None:
    """Start the season with the rosters that it was going to start with, and without any team that left."""
    spots, start = RosterSpot.objects.filter(team__league=league), max(old_first_week, league.first_week)
    spots.filter(until_week__lt=start).delete()
    spots.filter(from_week__lte=start).update(from_week=league.first_week)
    league.teams.filter(until_week__lt=start).update(until_week=league.first_week - 1)


def _take_likelier_start(league: League) -> None:
    """Keep the schedule's date for the new first week, if that is nearer to today than the league's start."""
    today = league.today
    scheduled = league.weeks.filter(number=league.first_week).values_list("date", flat=True)
    league.starts_on = min([league.starts_on, *scheduled], key=lambda day: abs(day - today))
    league.save(update_fields=["starts_on"])


def move_lanes(league: League, before: League, except_weeks: Collection[int]) -> None:
    """Move weeks from the first lane `before` to the league's. One on lanes of its own stays there."""
    for week in league.weeks.exclude(number__in=except_weeks).prefetch_related("pairings"):
        matches = matches_of(week)
        if matches and not (week.set_by_hand and has_own_lanes(before, week)):
            shift = league.first_lane - min(before.first_lane, matches[0].first_lane)
            moved = [match._replace(first_lane=match.first_lane + shift) for match in matches]
            save_matches(week, moved, seeds_of(week))
