"""What a finished game has to teach about each of its balls."""

from django.utils.translation import gettext as _

from games.core.database import release_connection
from games.core.errors import NotFound
from games.practice.search import SpareLine, spare_line, strike_map
from games.practice.state import practice_ball_state
from games.tables.game_state import GameState
from games.tables.loading import LoadedTable, RollSummary
from games.tables.state import Json
from physics import Delivery, Lane, Rack


def play_before(loaded: LoadedTable, number: int) -> GameState:
    """The game as that ball met it: its very rack, on the lane as its seat had worn it."""
    if not 1 <= number <= len(loaded.rolls):
        raise NotFound("no_such_roll", _("This game has no such ball."))
    return loaded.states[number - 1]


def lesson_of(loaded: LoadedTable, number: int) -> Json:
    """A map for a first ball, a line for a ball that failed to clear a leave, and nothing for a make."""
    before, roll = play_before(loaded, number), loaded.rolls[number - 1]
    nothing: Json = {"advice": "", "map": None, "line": None}
    if before.in_play.turn.fresh_rack:
        return nothing | _first_ball(before.lane, roll.delivery, loaded.table.discipline.ruleset.strike_count)
    if _missed_a_leave(before, roll):
        return nothing | _missed_spare(before, roll.delivery)
    return nothing


def line_to_practise(loaded: LoadedTable, number: int) -> Delivery:
    """The line of that ball's lesson if it has one, and otherwise the one that was bowled."""
    before, roll = play_before(loaded, number), loaded.rolls[number - 1]
    line = _line_that_makes(before, roll.delivery) if _missed_a_leave(before, roll) else None
    return line.delivery if line else roll.delivery


def _missed_a_leave(before: GameState, roll: RollSummary) -> bool:
    return not before.in_play.turn.fresh_rack and bool(Rack.from_json(roll.rack_after).standing)


def _line_that_makes(before: GameState, missed: Delivery) -> SpareLine | None:
    release_connection()
    return spare_line(before.rack, before.lane, missed)


def _first_ball(lane: Lane, bowled: Delivery, strike_count: int) -> Json:
    around = strike_map(lane, bowled)
    marks = [["X" if count >= strike_count else str(count) for count in row] for row in around.counts]
    advice = _("Strikes at this speed and hook: %(strikes)d of the %(lines)d nearest lines.") % {
        "strikes": sum(row.count("X") for row in marks),
        "lines": len(around.stances) * len(around.targets),
    }
    return {"advice": advice, "map": {"stances": around.stances, "targets": around.targets, "marks": marks}}


def _missed_spare(before: GameState, missed: Delivery) -> Json:
    line = _line_that_makes(before, missed)
    if line is None:
        return {"advice": _("We tried thousands of lines, and none of them made this leave.")}
    figures = {**line.delivery.as_json(), "least": line.targets[0], "most": line.targets[-1]}
    how = _("This makes it: stance %(stance)g, target %(target)g, speed %(speed).1f, hook %(hook)d.")
    room = (
        _("There was room: any target from board %(least)g to %(most)g.")
        if len(line.targets) > 1
        else _("There was no room: half a board either way misses.")
    )
    ball = practice_ball_state(before, line.delivery, before.simulate(line.delivery))
    del ball["try_next"]
    return {"advice": f"{how % figures} {room % figures}", "line": ball | {"room_boards": line.room_boards}}
