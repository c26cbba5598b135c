"""Adds whole visits, such as those that were pasted or imported."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from django.db import transaction
from django.db.models import Model
from django.utils import timezone

from games.players.models import Player
from games.rules import Ruleset
from games.scorebook.entries import Entries, blank_entries
from games.scorebook.models import AlleyCard, AlleyGame, Visit, VisitBowler

Row = TypeVar("Row", bound=Model)


@dataclass
class NewVisit:
    """A visit that is not saved yet, or a saved one, with its bowlers and games, that is to get more cards.

    `add_card` makes its games and lists its bowlers as they are needed.
    """

    visit: Visit
    bowlers: list[VisitBowler] = field(default_factory=list)
    games: dict[int, AlleyGame] = field(default_factory=dict)
    cards: list[AlleyCard] = field(default_factory=list)

    def add_bowler(self, bowler: VisitBowler) -> VisitBowler:
        if not any(bowler is listed for listed in self.bowlers):
            bowler.visit, bowler.position = self.visit, len(self.bowlers)
            self.bowlers.append(bowler)
        return bowler

    def add_game(self, number: int) -> AlleyGame:
        if number not in self.games:
            self.games[number] = AlleyGame(visit=self.visit, number=number)
        return self.games[number]

    def add_card(self, number: int, bowler: VisitBowler, score: Entries | int) -> None:
        """Give a bowler a card in the game of this number, from its entries or from only its total."""
        card = AlleyCard(game=self.add_game(number), bowler=self.add_bowler(bowler), entries=score)
        if isinstance(score, int):
            card.entries, card.stated_total = blank_entries(self.visit.rules), score
        card.recount()
        self.cards.append(card)


@transaction.atomic
def add_visits(visits: Sequence[NewVisit]) -> None:
    _insert(Visit, (new.visit for new in visits))
    _insert(VisitBowler, (bowler for new in visits for bowler in new.bowlers))
    _insert(AlleyGame, (game for new in visits for game in new.games.values()))
    _insert(AlleyCard, (card for new in visits for card in new.cards))


def _insert(model: type[Row], rows: Iterable[Row]) -> None:
    model._default_manager.bulk_create((row for row in rows if row._state.adding), batch_size=1000)


def add_game(
    keeper: Player,
    ruleset: Ruleset,
    cards: Sequence[tuple[str, Entries | int]],
    date: datetime.date | None = None,
) -> AlleyGame:
    """Add a visit of one game, which may lack some balls. It is today's unless it has a date."""
    new = NewVisit(Visit(keeper=keeper, ruleset=ruleset.name, date=date or timezone.localdate()))
    me = own_position(keeper, [name for name, _entries in cards])
    for position, (name, entries) in enumerate(cards):
        new.add_card(1, VisitBowler(name=name, is_me=position == me), entries)
    add_visits([new])
    return new.games[1]


def own_position(keeper: Player, names: Sequence[str]) -> int | None:
    """Find the keeper among the bowlers: the one with their name, or else the only one."""
    folded, own = [name.casefold() for name in names], keeper.username.casefold()
    if own in folded:
        return folded.index(own)
    return 0 if len(names) == 1 else None
