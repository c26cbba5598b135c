"""Passing the turn, and ending a game. Each step changes a locked table, which its caller then publishes."""

from django.utils import timezone

from games.rules import FinishedGame
from games.tables import clocks, signals
from games.tables.actions.frames import frames_of, store_frames
from games.tables.loading import LoadedTable
from games.tables.models import Ending, Seat, Status, Table
from games.tables.notifications import withdraw_turn_notices
from games.tables.pushes import push_lobbies_listing, push_own_lobbies


def pass_turn(loaded: LoadedTable) -> None:
    """Start the clock for the next ball, or finish the game if there is none."""
    game, table = loaded.state.game, loaded.table
    if isinstance(game, FinishedGame):
        finish(loaded, game, Ending.BOWLED)
        return
    seat = loaded.seats[game.turn.seat]
    table.turn = seat.number
    table.due_at = table.clock_from = now = timezone.now()
    if not seat.bot:
        # The clock starts once the page has played this seat's last ball, and every ball since.
        own = [roll.number for roll in loaded.rolls if roll.seat_id == seat.pk]
        unseen = loaded.rolls[own[-1] - 1 :] if own else loaded.rolls
        seen_at = clocks.playback_ends(((roll.bowled_at, roll.duration_ms) for roll in unseen), now)
        table.due_at = seen_at + clocks.time_to_bowl(table.clock_s, first_ball=not own)


def forfeit(loaded: LoadedTable, seat: Seat, ending: Ending) -> None:
    """Take a seat out of the game. That ends it for everybody, unless the table is set to play on."""
    table, state = loaded.table, loaded.state
    seat.departure = ending
    if not loaded.survives_leaving:
        finish(loaded, state.in_play.forfeit(seat.number), ending)
        return
    seat.left_at_version, seat.left_after_roll = table.version + 1, len(loaded.rolls)
    seat.save(update_fields=["departure", "left_at_version", "left_after_roll"])
    loaded.apply_departures()
    # Some seat will now never have bowled, and such a game is not rated.
    table.is_rated = table.is_rated and bool(state.deliveries[seat.number])
    affected = [seat]
    if seat == loaded.up:
        pass_turn(loaded)
        affected += [loaded.up] if loaded.up else []
    withdraw_turn_notices(loaded, affected)
    push_own_lobbies(*map(loaded.player_id_for, affected))


def finish(loaded: LoadedTable, game: FinishedGame, ending: Ending) -> None:
    """Store a game's totals and places. Every game that has a result ends here, whatever the cause."""
    for seat, card, place in zip(loaded.seats, game.cards, game.places, strict=True):
        seat.total, seat.place = card.total, place
    loaded.table.ending = ending
    close(loaded, Status.FINISHED)
    signals.table_finished.send(Table, loaded=loaded)


def close(loaded: LoadedTable, status: Status) -> None:
    """Stop the clock, store the seats and their cards, and mark the table as finished, cancelled or void."""
    table = loaded.table
    table.status, table.finished_at = status, table.finished_at or timezone.now()
    table.is_rated = table.is_rated and status == Status.FINISHED and loaded.has_everybody_bowled
    table.turn = table.due_at = table.clock_from = None
    for seat in loaded.seats:
        seat.finished_at = table.finished_at
        seat.save(update_fields=["total", "place", "departure", "finished_at"])
    cards = loaded.state.game.cards
    store_frames([frame for seat in loaded.seats for frame in frames_of(seat, cards[seat.number])])
    push_lobbies_listing(loaded)
