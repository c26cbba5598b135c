"""Lessons: what a bowler could have done instead, for each ball of a finished game."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.coaching.remarks import leave_name, speed_words
from games.core.database import release_connection
from games.core.errors import Invalid, NotFound
from games.practice.schemas import Lesson
from games.practice.search import SpareLine, pins_down_near, room_around, spare_line
from games.practice.state import coached_roll
from games.tables.game_state import GameState
from games.tables.loading import LoadedTable, RollSummary
from physics import Delivery, Hand, Lane, Rack


def state_before(loaded: LoadedTable, number: int) -> GameState:
    """Return the game as that ball met it: its own rack, on the lane as its seat had worn it."""
    if not 1 <= number <= len(loaded.rolls):
        raise NotFound("no_such_roll", _("This game has no such ball."))
    return loaded.states[number - 1]


def state_to_practise(loaded: LoadedTable, number: int, hand: Hand | None) -> GameState:
    """Return the game as that ball met it. Its lane was worn by one hand, so the other is refused."""
    before = state_before(loaded, number)
    if hand not in (None, before.hand):
        detail = _("That ball was bowled with the other hand. Leave the hand out, and its own is used.")
        raise Invalid("wrong_hand", detail, field="hand")
    return before


def lesson_of(loaded: LoadedTable, number: int) -> Lesson:
    """Build a strike map for a first ball, a line for a missed leave, or an empty lesson for a make."""
    before, roll = state_before(loaded, number), loaded.rolls[number - 1]
    if before.in_play.turn.fresh_rack:
        return _first_ball(before.lane, roll, loaded.table.discipline.ruleset.strike_count)
    if _missed_a_leave(before, roll):
        return _missed_spare(before, roll)
    return {"advice": "", "map": None, "line": None}


def line_to_practise(loaded: LoadedTable, number: int) -> Delivery:
    """Return the line of that ball's lesson if it has one, and otherwise the bowler's own."""
    before, roll = state_before(loaded, number), loaded.rolls[number - 1]
    line = _line_that_makes(before, roll) if _missed_a_leave(before, roll) else None
    return line.delivery if line else _own_line(roll)


def _own_line(roll: RollSummary) -> Delivery:
    return roll.throw.meant if roll.throw else roll.delivery


def _missed_a_leave(before: GameState, roll: RollSummary) -> bool:
    return not before.in_play.turn.fresh_rack and bool(Rack.from_json(roll.rack_after).standing)


def _line_that_makes(before: GameState, missed: RollSummary) -> SpareLine | None:
    """Find a line for a missed leave. If only the release missed it, that is the one that was meant."""
    release_connection()
    line, rack, lane = _own_line(missed), before.rack, before.lane
    return (room_around(line, rack, lane) if missed.throw else None) or spare_line(rack, lane, line)


def _first_ball(lane: Lane, roll: RollSummary, strike_count: int) -> Lesson:
    line = _own_line(roll)
    stances, targets, counts = pins_down_near(line, lane)
    marks = [["X" if count >= strike_count else str(count) for count in row] for row in counts]
    advice = _("Strikes at this speed and hook: %(strikes)d of the %(lines)d nearest lines.") % {
        "strikes": sum(row.count("X") for row in marks),
        "lines": len(stances) * len(targets),
    }
    if line != roll.delivery:
        count = counts[stances.index(line.stance)][targets.index(line.target)]
        advice = f"{_with_a_pure_release(count, strike_count)} {advice}"
    return {"advice": advice, "map": {"stances": stances, "targets": targets, "marks": marks}, "line": None}


def _with_a_pure_release(count: int, strike_count: int) -> str:
    if count >= strike_count:
        return _("With a pure release, the line that was meant strikes.")
    words = ngettext(
        "With a pure release, the line that was meant takes %d pin.",
        "With a pure release, the line that was meant takes %d pins.",
        count,
    )
    return words % count


def _missed_spare(before: GameState, missed: RollSummary) -> Lesson:
    line = _line_that_makes(before, missed)
    if line is None:
        advice = _("We tried thousands of lines, and none of them made this leave.")
        return {"advice": advice, "map": None, "line": None}
    figures = {**line.delivery.as_json(), "least": line.targets[0], "most": line.targets[-1]}
    figures["speed"] = speed_words(line.delivery.speed)
    how = _("This makes it: stance %(stance)g, target %(target)g, speed %(speed)s, hook %(hook)d.")
    room = (
        _("There was room: any target from board %(least)g to %(most)g.")
        if len(line.targets) > 1
        else _("There was no room: half a board either way misses.")
    )
    roll = coached_roll(before, line.delivery, before.simulate(line.delivery))[0]
    advice = f"{how % figures} {room % figures}"
    if missed.throw:
        advice = f"{_at_a_leave_with_a_pure_release(before, missed.throw.meant)} {advice}"
    return {"advice": advice, "map": None, "line": {**roll, "room_boards": line.room_boards}}


def _at_a_leave_with_a_pure_release(before: GameState, meant: Delivery) -> str:
    """Say what the line does, and leave blame to the coach: a release can cost pins on a line that misses."""
    if standing := before.simulate(meant).standing:
        return _("With a pure release, the line that was meant leaves %s.") % leave_name(standing)
    return _("With a pure release, the line that was meant takes every pin.")
