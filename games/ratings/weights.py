"""Fair play: how much a rated game counts. Accounts are free, so a win that is easy to stage counts less."""

from datetime import timedelta

from games.ratings.formula import NEWCOMER, rated_results
from games.ratings.models import Duel, Result
from games.ratings.tallies import opposed_pairs
from games.rules import Card
from games.tables.loading import LoadedTable
from games.tables.models import Seat

# Two players' games count for nothing once either is this many wins ahead within the window.
DECISIVE_LEAD = 5
LEAD_WINDOW = timedelta(days=30)
# Games against provisional players lead up to this rating, and no further.
PROVISIONAL_CEILING = 1650
# What both must bowl for a duel to count towards being ranked.
MIN_QUALIFYING_FRAMES = 5
MIN_QUALIFYING_SCORE = 30


def weigh_duels(loaded: LoadedTable, results: list[Result]) -> list[Duel]:
    """Return the unsaved duels of a game that the records have not counted yet."""
    seats = {seat.player_id: seat for seat in loaded.seats}
    cards = {player: loaded.state.game.cards[seat.number] for player, seat in seats.items()}
    pairs = opposed_pairs(loaded.table, results)
    # A lead weighs the same for both of a pair, so it is looked up once.
    for_lead = {
        frozenset((own.player_id, other.player_id)): weight_for_lead(own, other)
        for own, other in pairs
        if own.player_id < other.player_id
    }
    duels = []
    for own, other in pairs:
        player, opponent = own.player_id, other.player_id
        weight = for_lead[frozenset((player, opponent))]
        # Whoever leaves gets no further discount on a loss. Outlasting an earlier leaver is a usual win.
        if not (own.left_early and own.place > other.place):
            weight *= share_bowled_against(loaded, seats[player], seats[opponent])
            if other.record.is_provisional:
                provisional = sum(one is own and rival.record.is_provisional for one, rival in pairs)
                weight *= weight_for_rating(own.record.rating) / provisional
        duels.append(
            Duel(
                table=loaded.table,
                player_id=player,
                opponent_id=opponent,
                weight=weight,
                qualifies=is_real_attempt(cards[player]) and is_real_attempt(cards[opponent]),
            )
        )
    return duels


def share_bowled_against(loaded: LoadedTable, seat: Seat, opponent: Seat) -> float:
    """The share of its frames that a seat bowled while this opponent was still in the game."""
    state = loaded.state if opponent.left_after_roll is None else loaded.states[opponent.left_after_roll]
    card = state.game.cards[seat.number]
    return card.frames_bowled / card.ruleset.frames


def is_real_attempt(card: Card) -> bool:
    return card.frames_bowled >= MIN_QUALIFYING_FRAMES and card.total >= MIN_QUALIFYING_SCORE


def weight_for_rating(rating: int | None) -> float:
    """The weight of a provisional opponent: 1 up to a newcomer's rating, falling to 0 at the ceiling."""
    if rating is None:
        return 1
    return min(1, max(0, (PROVISIONAL_CEILING - rating) / (PROVISIONAL_CEILING - NEWCOMER.mu)))


def weight_for_lead(own: Result, other: Result) -> float:
    """The weight of a game between these two, which falls as either gets ahead in their recent games.

    It is the same whoever wins, or the better of two friends would have only their losses counted.
    """
    meetings = rated_results(own.record_id).filter(
        finished_at__gte=own.finished_at - LEAD_WINDOW,
        finished_at__lt=own.finished_at,
        table__results__record=other.record_id,
        # A game that did not rate them against each other would be a free way to give up a lead.
        table__duels__player=own.player_id,
        table__duels__opponent=other.player_id,
    )
    places = meetings.values_list("place", "table__results__place")
    lead = sum((own_place < other_place) - (own_place > other_place) for own_place, other_place in places)
    return max(0, 1 - abs(lead) / DECISIVE_LEAD)
