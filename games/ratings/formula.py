"""The rating formula. Each rated result stores the skill that it led to, so rating can restart anywhere."""

from datetime import datetime
from itertools import groupby, permutations
from typing import NamedTuple

from django.db.models import QuerySet
from openskill.models import PlackettLuce

from games.ratings.models import Duel, Record, Result


class Skill(NamedTuple):
    """A player's estimated skill, and the uncertainty of that estimate. The rating is `mu`, rounded."""

    mu: float
    sigma: float


# openskill's own proportions, times forty, so that ratings read like those of chess.
NEWCOMER = Skill(mu=1500, sigma=1000 / 3)
MODEL = PlackettLuce(beta=NEWCOMER.sigma / 2, tau=NEWCOMER.sigma / 100)


def rate_from(moment: datetime, ruleset: str, record_ids: list[int]) -> None:
    """Rate these records' games from this moment on, and every later game of anybody whom that affects."""
    later = Result.objects.filter(rated=True, finished_at__gte=moment, record__ruleset=ruleset)
    later = later.select_related("record").defer("counts", "record__counts", "record__latest_totals")
    in_order = sorted(later, key=lambda result: (result.order, result.place, result.pk))
    reached = set(record_ids)
    skills = {record_id: skill_before(record_id, moment) for record_id in reached}
    for _, game in groupby(in_order, lambda result: result.table_id):
        results = list(game)
        seated = {result.record_id for result in results}
        if seated & reached:
            reached |= seated
            skills |= {record_id: skill_before(record_id, moment) for record_id in seated - skills.keys()}
            rate_game(results, skills)
        skills |= {result.record_id: skill_after(result) for result in results}
    for record_id in reached:
        skill = skills[record_id]
        Record.objects.filter(pk=record_id).update(rating=round(skill.mu) if skill else None)


def rated_results(record_id: int) -> QuerySet[Result]:
    return Result.objects.filter(record=record_id, rated=True)


def skill_before(record_id: int, moment: datetime) -> Skill | None:
    return skill_after(rated_results(record_id).filter(finished_at__lt=moment).order_by("finished_at").last())


def skill_after(result: Result | None) -> Skill | None:
    if result is None or result.mu is None or result.sigma is None:
        return None
    return Skill(result.mu, result.sigma)


def rate_game(results: list[Result], skills: dict[int, Skill | None]) -> None:
    """Rate a game as its stored duels, one pair of players at a time, since each has its own weight."""
    before = {result: skills[result.record_id] or NEWCOMER for result in results}
    after = dict(before)
    duels = Duel.objects.filter(table=results[0].table_id)
    weights = {(duel.player_id, duel.opponent_id): duel.weight for duel in duels}
    for own, other in permutations(results, 2):
        was, weight = before[own], weights.get((own.player_id, other.player_id))
        if weight is None:
            continue
        teams = [[MODEL.rating(*was)], [MODEL.rating(*before[other])]]
        [now], _ = MODEL.rate(teams, ranks=[own.place, other.place])
        mu, sigma = after[own]
        after[own] = Skill(mu + weight * (now.mu - was.mu), sigma * (now.sigma / was.sigma) ** weight)
    for result in results:
        result.mu, result.sigma = after[result]
        result.rating_change = round(after[result].mu) - round(before[result].mu)
        result.save(update_fields=["mu", "sigma", "rating_change"])
