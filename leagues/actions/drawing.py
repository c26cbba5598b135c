"""Saving a week's pairings, and keeping those that hang on results in step. All run inside the lock."""

from leagues.draws import draws_of
from leagues.models import League, Pairing, Week
from leagues.scoring.schedule import Match


def save_matches(week: Week, matches: list[Match], seeds: dict[int | None, int] | None = None) -> None:
    """A match that stays on the schedule keeps its row, and so stays postponed."""
    seeds = seeds or {}
    stored = {frozenset(each.team_ids): each for each in week.pairings.all()}
    rows = [stored.pop(match.teams, Pairing(week=week)) for match in matches]
    for row, match in zip(rows, matches, strict=True):
        row.home_id, row.away_id, row.first_lane = match
        row.home_seed, row.away_seed = seeds.get(match.home), seeds.get(match.away)
    week.pairings.filter(id__in=[each.id for each in stored.values()]).delete()
    fields = ["home", "away", "first_lane", "home_seed", "away_seed"]
    Pairing.objects.bulk_update([row for row in rows if row.pk], fields)
    Pairing.objects.bulk_create(row for row in rows if not row.pk)


def mark_by_hand(week: Week, what: str) -> None:
    week.set_by_hand = what
    week.save(update_fields=["set_by_hand"])


def clear_pairings(week: Week) -> None:
    week.pairings.all().delete()
    mark_by_hand(week, Week.ByHand.NOTHING)


def draw_from_results(league: League) -> None:
    for draw in draws_of(league):
        week = draw.week
        if not draw.is_drawn and not draw.is_held:
            save_matches(week, draw.matches, draw.seeds)
        elif draw.is_drawn and week.set_by_hand == Week.ByHand.UNKNOWN:
            # These are the pairings that the results give, so at most the lanes were set by hand.
            mark_by_hand(week, Week.ByHand.LANES)
