"""The arithmetic of a table's deadlines. Nothing here reads the time: it is always an argument."""

from collections.abc import Iterable
from datetime import datetime, timedelta

MIN_CLOCK_S = 15
DEFAULT_LIVE_CLOCK_S = 60
MAX_LIVE_CLOCK_S = 5 * 60
DEFAULT_SOLO_CLOCK_S = 24 * 3600
MAX_CLOCK_S = 7 * 24 * 3600

# A first ball gets longer, since its player may have been waiting in another tab.
MIN_FIRST_BALL_S = 120

# A page waits this long between one recording and the next.
PAUSE_AFTER_BALL = timedelta(milliseconds=1500)

MIN_RETRY_DELAY = timedelta(seconds=2)
MAX_RETRY_DELAY = timedelta(minutes=5)

# A player who was cut off gets this long to find the site back, however little time they had left.
GRACE_AFTER_OUTAGE = timedelta(seconds=MIN_CLOCK_S)


def is_live(clock_s: int) -> bool:
    """Whether a game is bowled at one sitting, and not a ball now and then over days."""
    return clock_s <= MAX_LIVE_CLOCK_S


def time_to_fill(clock_s: int) -> timedelta:
    """How long a table waits for its players before it is cancelled."""
    return timedelta(minutes=15) if is_live(clock_s) else timedelta(days=7)


def time_to_bowl(clock_s: int, *, first_ball: bool) -> timedelta:
    return timedelta(seconds=max(clock_s, MIN_FIRST_BALL_S) if first_ball else clock_s)


def time_to_retry(last_wait: timedelta) -> timedelta:
    """How long a table is left alone after an error. Never less than before, so that nobody loses time."""
    return max(MIN_RETRY_DELAY, min(2 * last_wait, MAX_RETRY_DELAY), last_wait)


def playback_ends(balls: Iterable[tuple[datetime, int]], now: datetime) -> datetime:
    """When a page will have played these balls in turn, given when each was bowled and its length in ms."""
    end = None
    for bowled_at, duration_ms in balls:
        # A ball is dated after now if the machine's clock has been put back since.
        start = min(bowled_at, now)
        end = max(end or start, start) + timedelta(milliseconds=duration_ms) + PAUSE_AFTER_BALL
    return max(end or now, now)
