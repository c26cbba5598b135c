"""Finds what some cards already are in a league, since each may be only one of its games."""

from collections.abc import Collection
from typing import Any, NamedTuple

from games.scorebook.models import AlleyCard
from leagues.models import Game, League, ReportedGame


class BowlerGame(NamedTuple):
    """One game of one bowler in a week, whichever position of the lineup it is in."""

    team_id: int
    bowler_id: int | None
    number: int


class CardUse(NamedTuple):
    """A card as a league's game. If a captain sent it and nobody has confirmed it, it `waits_in` a match."""

    card: AlleyCard
    week_number: int
    game: BowlerGame
    bowler_name: str
    waits_in: int | None


def uses_of(cards: Collection[AlleyCard], league: League) -> list[CardUse]:
    """List the uses that count, and then those that wait."""
    by_id = {card.id: card for card in cards}
    counted = Game.objects.filter(card__in=by_id, series__week__league=league).order_by("number", "card_id")
    sent = ReportedGame.objects.filter(card__in=by_id, report__pairing__week__league=league)
    of_series = "series__week__number", "series__bowler__name", "series__team", "series__bowler"
    of_report = "report__pairing__week__number", "bowler__name", "team", "bowler", "report__pairing"
    rows: list[tuple[Any, ...]] = [
        *((*row, None) for row in counted.values_list("card", "number", *of_series)),
        *sent.values_list("card", "number", *of_report),
    ]
    return [
        CardUse(by_id[card_id], week, BowlerGame(team_id, bowler_id, number), name, waits_in)
        for card_id, number, week, name, team_id, bowler_id, waits_in in rows
    ]
