"""How somebody likes to bowl and to see the site.

A player's preferences are on their row. A visitor has no row, so site/preferences.js keeps theirs in cookies.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self, TypedDict, Unpack

from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.core.errors import Invalid
from games.players.models import HAND_CHOICES, Player, SpeedUnit
from physics import Hand

METRES_IN_A_MILE = 1609.344
ONE_M_S_IN = {SpeedUnit.MPH: 3600 / METRES_IN_A_MILE, SpeedUnit.KM_H: 3.6, SpeedUnit.M_S: 1.0}


class PreferenceChanges(TypedDict, total=False):
    hand: Hand
    by_hand: bool | None
    speed_unit: SpeedUnit
    theme: str
    sound: bool
    ball_look: str


def set_preferences(player: Player, **changes: Unpack[PreferenceChanges]) -> None:
    """Save the preferences that are given, and leave the rest. No game that has been opened changes."""
    for name, value in changes.items():
        setattr(player, name, value)
    Player.objects.filter(pk=player.pk, deleted_at=None).update(**changes)


@dataclass(frozen=True, slots=True)
class BowlingPreferences:
    """A hand, a way and a unit of speed. While `by_hand` is None, the device chooses the way."""

    hand: Hand = Hand.RIGHT
    by_hand: bool | None = None
    speed_unit: SpeedUnit = SpeedUnit.MPH

    @classmethod
    def of_player(cls, player: Player) -> Self:
        return cls(Hand(player.hand), player.by_hand, SpeedUnit(player.speed_unit))

    def updated_from(self, texts: Mapping[str, object]) -> Self:
        """Take what cookies or a query string name. Anything unknown there counts as no choice."""
        hand, way, unit = (str(texts.get(name)) for name in ("hand", "by_hand", "speed_unit"))
        return replace(
            self,
            hand=Hand(hand) if hand in HAND_CHOICES else self.hand,
            by_hand={"true": True, "false": False}.get(way, self.by_hand),
            speed_unit=SpeedUnit(unit) if unit in SpeedUnit.values else self.speed_unit,
        )


def preferences_of(request: HttpRequest) -> BowlingPreferences:
    """Return the preferences of whoever is reading a page, signed in or not."""
    if isinstance(request.user, Player):
        return BowlingPreferences.of_player(request.user)
    return BowlingPreferences().updated_from(request.COOKIES)


def hand_for_new_game(request: HttpRequest) -> Hand:
    """Return the hand that the form showed, which may not be saved yet, or else the reader's own."""
    hand = request.POST.get("hand") or preferences_of(request).hand
    if hand not in HAND_CHOICES:
        raise Invalid("bad_hand", _("Choose the right hand or the left hand."), field="hand")
    return Hand(hand)


def keep_visitors_preferences(request: HttpRequest, newcomer: Player) -> None:
    """Give a new player or guest what they chose as a visitor."""
    chosen = BowlingPreferences().updated_from(request.COOKIES)
    set_preferences(newcomer, hand=chosen.hand, by_hand=chosen.by_hand, speed_unit=chosen.speed_unit)
