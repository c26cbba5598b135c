"""Every write to the records. Each takes one lock, the ledger's, and no other after it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from games.ratings.card_stats import count_card
from games.ratings.formula import rate_from
from games.ratings.tallies import add_to_record, count_rivalries, recount_record
from games.ratings.weights import weigh_duels
from games.rules import PinSet
from games.scorebook.models import Duel, Ledger, Record, Result, Rivalry
from games.tables.loading import LoadedTable
from games.tables.models import Seat, Status, Table
from physics import Rack


@contextmanager
def locked_ledger(ruleset: str) -> Iterator[None]:
    with transaction.atomic(savepoint=False):
        Ledger.objects.select_for_update().get_or_create(ruleset=ruleset)
        yield


def enter_game(loaded: LoadedTable) -> None:
    table = loaded.table
    with locked_ledger(table.ruleset):
        results = [result_of(loaded, seat) for seat in loaded.seats if seat.player_id]
        qualified = {duel.player_id for duel in duels_of(loaded, results) if duel.qualifies}
        for result in results:
            result.qualifies = result.record.player_id in qualified
        for result in Result.objects.bulk_create(results):
            add_to_record(result)
        settle_between_players(loaded, results, step=1)


def duels_of(loaded: LoadedTable, results: list[Result]) -> list[Duel]:
    """Decide how much a game counts, unless that was decided before: a rebuild must not judge it anew."""
    if not loaded.table.is_rated:
        return []
    return list(loaded.table.duels.all()) or Duel.objects.bulk_create(weigh_duels(loaded, results))


def strike_out_game(loaded: LoadedTable) -> None:
    """Leave the records as if the game had never been bowled."""
    table = loaded.table
    with locked_ledger(table.ruleset):
        results = list(table.results.select_related("record"))
        table.results.all().delete()
        for result in results:
            recount_record(result.record)
        settle_between_players(loaded, results, step=-1)
        Record.objects.filter(pk__in=[result.record_id for result in results], results=None).delete()


def rebuild_records(ruleset: str) -> int:
    """Work a ruleset's records out again from its tables. Says how many games there were."""
    with locked_ledger(ruleset):
        Result.objects.filter(record__ruleset=ruleset).delete()
        Rivalry.objects.filter(record__ruleset=ruleset).delete()
        Record.objects.filter(ruleset=ruleset).delete()
        tables = Table.objects.filter(ruleset=ruleset, status=Status.FINISHED).order_by("finished_at")
        for table in tables.iterator():
            enter_game(LoadedTable.of(table))
        return tables.count()


def settle_between_players(loaded: LoadedTable, results: list[Result], step: int) -> None:
    if loaded.table.is_between_people and loaded.has_everybody_bowled:
        count_rivalries(results, private=loaded.table.private, step=step)
    if rated := [result for result in results if result.rated]:
        rate_from(rated[0].finished_at, loaded.table.ruleset, [result.record_id for result in rated])


def result_of(loaded: LoadedTable, seat: Seat) -> Result:
    table, card = loaded.table, loaded.state.game.cards[seat.number]
    record, _ = Record.objects.get_or_create(
        player=seat.player, ruleset=table.ruleset, solvable=table.is_solvable
    )
    racks = (Rack.from_json(roll.rack_after) for roll in loaded.rolls if roll.seat_id == seat.pk)
    assert table.finished_at
    assert seat.place
    return Result(
        record=record,
        table=table,
        finished_at=table.finished_at,
        total=card.total,
        place=seat.place,
        whole=card.is_complete,
        left_early=bool(seat.departure),
        counts=count_card(card, (PinSet.of(*rack.standing) for rack in racks)) if card.is_complete else {},
        rated=table.is_rated,
    )
