"""Holds a locked visit while a batch changes it, so that each card is scored and saved only once."""

from collections.abc import Iterable

from django.db.models import F
from django.utils.translation import gettext as _

from games.core.errors import Conflict, NotFound
from games.scorebook.entries import blank_entries
from games.scorebook.loading import LoadedVisit
from games.scorebook.models import AlleyCard, VisitBowler


class EditedVisit(LoadedVisit):
    """A visit in the middle of a batch. A change checks all that it needs before it alters anything."""

    def __init__(self, loaded: LoadedVisit) -> None:
        super().__init__(loaded.visit, loaded.bowlers, loaded.games, loaded.cards)
        self._unsaved: set[tuple[int, str]] = set()
        self._changed_games: set[int] = set()

    def bowler(self, key: str) -> VisitBowler:
        if key not in self.bowlers:
            raise NotFound("no_such_bowler", _("That bowler is no longer on this visit."))
        return self.bowlers[key]

    def card(self, number: int, key: str) -> AlleyCard:
        """Return the bowler's card in this game, or else a blank one, which is theirs once it is `put`."""
        if card := self.cards.get((number, key)):
            return card
        if number not in self.games:
            raise NotFound("no_such_game", _("That game is no longer on this visit."))
        entries = blank_entries(self.visit.rules)
        return AlleyCard(game=self.games[number], bowler=self.bowler(key), entries=entries)

    def put(self, card: AlleyCard) -> None:
        """Take a new or changed card, to be saved when the batch ends."""
        place = card.game.number, card.bowler.key
        self.cards[place] = card
        self._unsaved.add(place)
        self._changed_games.add(card.game.number)

    def remove(self, cards: list[AlleyCard], discards: int | None) -> None:
        check_discards(cards, discards)
        for card in cards:
            del self.cards[card.game.number, card.bowler.key]
            self._changed_games.add(card.game.number)
        AlleyCard.objects.filter(id__in=[card.id for card in cards if card.id]).delete()

    def touch_every_game(self) -> None:
        """Note a change that each game's own link shows, such as to a name or the date."""
        self._changed_games |= self.games.keys()

    def save(self) -> None:
        for place in sorted(self._unsaved & self.cards.keys()):
            self.cards[place].recount()
            self.cards[place].save()
        self.visit.games.filter(number__in=self._changed_games).update(version=F("version") + 1)
        self.visit.save()


def count_scores(cards: Iterable[AlleyCard]) -> int:
    """Count the balls on these cards. A card that is only a total counts as one."""
    return sum(sum(map(len, card.entries)) + (card.stated_total is not None) for card in cards)


def check_discards(cards: list[AlleyCard], discards: int | None) -> None:
    """Refuse to delete more than the sender knew of, since another phone may have entered it."""
    if count_scores(cards) > (discards or 0):
        names = dict.fromkeys(card.bowler.name for card in cards if count_scores([card]))
        detail = _("Nothing was deleted, because there are scores for %s that would have been lost.")
        raise Conflict("has_scores", detail % ", ".join(names))
