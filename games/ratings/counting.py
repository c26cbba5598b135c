"""Adding one finished game to its players' records, and taking it out. The caller holds the `RatingLock`."""

from games.ratings.formula import rate_from
from games.ratings.models import Duel, Record, Result
from games.ratings.stored_counts import count_card
from games.ratings.tallies import add_to_records, count_rivalries, recount_record
from games.ratings.weights import weigh_duels
from games.rules import PinSet
from games.tables.loading import LoadedTable
from games.tables.models import Seat
from physics import Rack


def count_game(loaded: LoadedTable) -> None:
    records = _records_at(loaded)
    results = [_new_result(loaded, seat, records[seat.player_id]) for seat in loaded.seats if seat.player_id]
    if loaded.table.is_rated:
        # Weights are decided once, so a rebuild finds them stored.
        duels = list(loaded.table.duels.all()) or Duel.objects.bulk_create(weigh_duels(loaded, results))
        for result in results:
            result.qualifies = any(duel.qualifies for duel in duels if duel.player_id == result.player_id)
    add_to_records(loaded.table, results)
    _update_rivalries_and_ratings(loaded, results, step=1)


def uncount_game(loaded: LoadedTable) -> None:
    """Leave the records as if the game had never been bowled."""
    results = list(loaded.table.results.select_related("record"))
    loaded.table.results.all().delete()
    for result in results:
        recount_record(result.record)
    _update_rivalries_and_ratings(loaded, results, step=-1)
    Record.objects.filter(pk__in=[result.record_id for result in results], results=None).delete()


def _update_rivalries_and_ratings(loaded: LoadedTable, results: list[Result], step: int) -> None:
    if loaded.has_everybody_bowled:
        count_rivalries(loaded.table, results, step=step)
    if rated := [result for result in results if result.rated]:
        rate_from(rated[0].finished_at, loaded.table.ruleset, [result.record_id for result in rated])


def _records_at(loaded: LoadedTable) -> dict[int, Record]:
    """Find or make the record that this game goes in, for each player's id."""
    table = loaded.table
    kind = {"ruleset": table.ruleset, "by_hand": table.by_hand, "solvable": table.is_solvable}
    found = {record.player_id: record for record in Record.objects.filter(player__in=loaded.players, **kind)}
    return {
        player.pk: found.get(player.pk) or Record.objects.create(player=player, **kind)
        for player in loaded.players
    }


def _new_result(loaded: LoadedTable, seat: Seat, record: Record) -> Result:
    table, card = loaded.table, loaded.state.game.cards[seat.number]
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
