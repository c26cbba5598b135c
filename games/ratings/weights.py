"""How much a rated game counts. Accounts are free, so a win that anybody could stage must be worth little."""

from datetime import timedelta

from games.ratings.formula import NEWCOMER, rated_results
from games.ratings.tallies import contests
from games.rules import Card
from games.rules.frames import ClosedFrame
from games.scorebook.models import Duel, Result
from games.tables.loading import LoadedTable

DECISIVE_LEAD = 5
MEETINGS_ARE_REMEMBERED = timedelta(days=30)
# Games against provisional players lead up to this rating, and no further.
PROVISIONAL_CEILING = 1650
# What both must bowl for a duel to count towards being ranked.
MIN_QUALIFYING_FRAMES = 5
MIN_QUALIFYING_SCORE = 30


def weigh_duels(loaded: LoadedTable, results: list[Result]) -> list[Duel]:
    """The duels of a game that has just ended, unsaved. The records must not have counted it yet."""
    cards = {seat.player_id: loaded.state.game.cards[seat.number] for seat in loaded.seats}
    pairs = contests(results)
    duels = []
    for own, other in pairs:
        player, opponent = own.record.player_id, other.record.player_id
        weight = weight_of_meeting(own, other)
        # Nothing else softens what leaving costs.
        if not own.left_early:
            weight *= frames_bowled(cards[player]) / cards[player].ruleset.frames
            if other.record.is_provisional:
                provisional = sum(one is own and rival.record.is_provisional for one, rival in pairs)
                weight *= room_below_ceiling(own.record.rating) / provisional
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


def frames_bowled(card: Card) -> int:
    return sum(isinstance(frame, ClosedFrame) for frame in card.frames)


def is_real_attempt(card: Card) -> bool:
    return frames_bowled(card) >= MIN_QUALIFYING_FRAMES and card.total >= MIN_QUALIFYING_SCORE


def room_below_ceiling(rating: int | None) -> float:
    """1 at a newcomer's rating or below, falling evenly to 0 at the ceiling."""
    if rating is None:
        return 1
    return min(1, max(0, (PROVISIONAL_CEILING - rating) / (PROVISIONAL_CEILING - NEWCOMER.mu)))


def weight_of_meeting(own: Result, other: Result) -> float:
    """The further either leads the other in recent wins, the less this game counts, and soon for nothing.

    It is the same whoever wins, or the better of two friends would have only their losses counted.
    """
    meetings = rated_results(own.record_id).filter(
        finished_at__gte=own.finished_at - MEETINGS_ARE_REMEMBERED,
        finished_at__lt=own.finished_at,
        table__results__record=other.record_id,
    )
    places = meetings.values_list("place", "table__results__place")
    lead = sum((own_place < other_place) - (own_place > other_place) for own_place, other_place in places)
    return max(0, 1 - abs(lead) / DECISIVE_LEAD)
