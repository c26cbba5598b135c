"""Builds the API's responses. A practice ball has a roll's shape, so the table's scripts can play it."""

from games.coaching import advice_in_practice
from games.core.database import release_connection
from games.core.dates import utc_today
from games.practice.schemas import DayState, UnscoredRoll
from games.practice.streaks import Streak
from games.releases import Throw
from games.tables.game_state import GameState
from games.tables.shots import Shot
from physics import Delivery, Outcome


def coached_roll(
    before: GameState, delivery: Delivery, outcome: Outcome, throw: Throw | None = None
) -> tuple[UnscoredRoll, Delivery | None]:
    """Return the ball with the coach's remark on it, and the line that the remark suggests."""
    after = before.after(delivery, outcome.rack, throw)
    shot = Shot(before, after, outcome.rack, outcome.recording, throw)
    release_connection()
    advice = advice_in_practice(shot.seen, before.lane)
    return {**shot.describe(advice), "number": None}, advice.line if advice else None


def day_state(streak: Streak | None) -> DayState:
    return {"today": utc_today(), "streak": {"days": streak.days, "words": str(streak)} if streak else None}
