"""Keeping a record's running totals and head-to-head scores, so that a profile need not add up games."""

from collections import Counter
from itertools import permutations, product

from games.ratings.models import Record, Result, Rivalry
from games.tables.models import Ending, Table

GAMES_A_SERIES = 3
TOTALS_KEPT = 60
MIN_GAMES_FOR_AN_AVERAGE = 3


def tally(record: Record, result: Result) -> None:
    """Add the record's newest result. Saving is left to the caller."""
    record.rated_games += result.rated
    record.qualifying_games += result.qualifies
    if not result.whole:
        return
    record.games += 1
    record.pinfall += result.total
    record.high_game = max(record.high_game or 0, result.total)
    record.latest_totals = [*record.latest_totals, result.total][-TOTALS_KEPT:]
    if record.games >= GAMES_A_SERIES:
        record.high_series = max(record.high_series or 0, sum(record.latest_totals[-GAMES_A_SERIES:]))
    counts = Counter(record.counts)
    counts.update(result.counts)
    record.counts = dict(counts)
    if result.rated:
        record.whole_rated_games += 1
        record.rated_pinfall += result.total
        record.rated_high_game = max(record.rated_high_game or 0, result.total)
        if record.whole_rated_games >= MIN_GAMES_FOR_AN_AVERAGE:
            record.rated_average = record.rated_pinfall / record.whole_rated_games


def add_to_records(table: Table, results: list[Result]) -> None:
    """Store a game's results, and add each to its record."""
    records = [result.record for result in results]
    later = Result.objects.filter(record__in=records, finished_at__gte=table.finished_at)
    overtaken = set(later.values_list("record", flat=True))
    for result in Result.objects.bulk_create(results):
        if result.record_id in overtaken:
            # A game that finished later was committed first, and a series depends on the order.
            recount_record(result.record)
        else:
            tally(result.record, result)
            result.record.save()


def recount_record(record: Record) -> None:
    """Work out a record's totals again from its results. Its rating is left as it is."""
    kept = ("id", "player_id", "ruleset", "by_hand", "solvable", "rating")
    afresh = Record(**{field: getattr(record, field) for field in kept})
    for result in sorted(record.results.all(), key=lambda result: result.order):
        tally(afresh, result)
    afresh.save()


def opposed_pairs(table: Table, results: list[Result]) -> list[tuple[Result, Result]]:
    """The pairs that a game compares, each in both orders. If it ended early, only those with a leaver."""
    return [
        (own, other)
        for own, other in permutations(results, 2)
        if table.ending == Ending.BOWLED or own.left_early or other.left_early
    ]


def count_rivalries(table: Table, results: list[Result], *, step: int) -> None:
    """Add a game to the head-to-head scores if `step` is 1, or take it out if it is -1."""
    pairs = opposed_pairs(table, results)
    stored = Rivalry.objects.filter(
        record__in=[own.record_id for own, _ in pairs], opponent__in=[other.player_id for _, other in pairs]
    )
    rivalries = {(each.record_id, each.opponent_id, each.public): each for each in stored}
    for (own, other), public in product(pairs, [False] if table.private else [False, True]):
        new = Rivalry(record=own.record, opponent_id=other.player_id, public=public)
        rivalry = rivalries.setdefault((own.record_id, other.player_id, public), new)
        rivalry.games += step
        rivalry.wins += step * (own.place < other.place)
        rivalry.losses += step * (own.place > other.place)
    # Replacing the rows takes three queries, however many players there are.
    stored.delete()
    Rivalry.objects.bulk_create(rivalry for rivalry in rivalries.values() if rivalry.games)
