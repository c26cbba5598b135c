"""Describes a ball that was bowled, at a table or in practice. Every viewer gets the same."""

from dataclasses import dataclass
from typing import Self

from django.utils.functional import cached_property

from games.coaching import Advice, SeenBall, advice_in_game, crossing, feat_of, remark
from games.disciplines import DISCIPLINES
from games.releases import Throw
from games.releases.remarks import release_remark
from games.rules import Game, GameInPlay
from games.rules.boxes import STRIKE
from games.tables.game_state import GameState
from games.tables.loading import LoadedTable
from games.tables.models import Roll
from games.tables.schemas import BowledBall, RollState, Sweep
from physics import Rack, Recording


def roll_state(loaded: LoadedTable, roll: Roll) -> RollState:
    """Describe a roll with the coach's advice. That can take a search, so never call it under a lock."""
    if roll.number not in loaded.roll_states:
        shot = Shot.of(loaded, roll)
        is_bots_ball = any(seat.pk == roll.seat_id and seat.bot is not None for seat in loaded.seats)
        has_no_next_ball = loaded.table.is_roll_off
        advice = None if is_bots_ball or has_no_next_ball else advice_in_game(shot.seen, loaded.table.pattern)
        loaded.roll_states[roll.number] = {"number": roll.number, **shot.describe(advice)}
    return loaded.roll_states[roll.number]


@dataclass(frozen=True)
class Shot:
    """A ball that was bowled, at a table or in practice, with the game before and after it."""

    before: GameState
    after: GameState
    # The pins as the ball left them, before the pinsetter came.
    left: Rack
    recording: Recording
    # None by sliders, even if the seat's earlier balls were by hand, as they may have been in practice.
    throw: Throw | None

    @classmethod
    def of(cls, loaded: LoadedTable, roll: Roll) -> Self:
        before, after = loaded.states[roll.number - 1 : roll.number + 1]
        return cls(before, after, Rack.from_json(roll.rack_after), roll.recording, roll.throw)

    @cached_property
    def seen(self) -> SeenBall:
        """The ball as the coach sees it."""
        seat = self.before.in_play.seat
        card, delivery = self.after.game.cards[seat], self.after.deliveries[seat][-1]
        kit, standing = DISCIPLINES[card.ruleset.name].kit, sorted(self.left.standing)
        is_strike = card.boxes[-1].mark == STRIKE
        rack, hand, meant = self.before.rack, self.before.hand, self.throw.meant if self.throw else None
        return SeenBall(kit, delivery, rack, standing, self.recording, is_strike, hand, meant)

    def describe(self, advice: Advice | None = None) -> BowledBall:
        turn, lane = self.before.in_play.turn, self.seen.kit.measures
        card, delivery, throw = self.after.game.cards[turn.seat], self.seen.delivery, self.throw
        arrival = crossing(self.recording, lane, lane["head_pin_y"], self.before.hand)
        return {
            "seat": turn.seat,
            "frame": turn.frame,
            "ball": turn.ball,
            "hand": self.before.hand,
            "delivery": delivery.as_json(),
            "meant": throw.meant.as_json() if throw else None,
            "release": throw.release.as_json() if throw else None,
            "release_remark": release_remark(throw.meant, delivery) if throw else None,
            "rack_before": self.before.rack.as_json(),
            "rack_after": self.left.as_json(),
            "standing": sorted(self.left.standing),
            "recording": self.recording,
            "card": card.as_json(),
            "arrival": {"board": arrival.board, "angle_deg": arrival.angle_deg} if arrival else None,
            "remark": remark(self.seen, advice),
            "feat": feat_of(card),
            "sweep": _sweep(self.after.game),
        }


def _sweep(game: Game) -> Sweep:
    if not isinstance(game, GameInPlay) or game.turn.fresh_rack:
        return "all"
    return None if game.ruleset.dead_wood_stays else "fallen"
