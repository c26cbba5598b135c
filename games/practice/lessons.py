"""What a finished game has to teach about each of its balls."""

from django.utils.translation import gettext as _

from games.core.database import release_connection
from games.core.errors import Conflict, NotFound
from games.players.models import Player
from games.practice.search import SpareLine, spare_line, strike_map
from games.practice.trials import trial_state
from games.tables.access import watch
from games.tables.match import Bowled, Match
from games.tables.models import Status
from games.tables.play import Play
from games.tables.state import Json
from physics import Delivery, Lane, Rack


def finished_match(table_id: str, viewer: Player | None) -> Match:
    """A lesson would give away a seat's hidden lane, so there is none until the game is over."""
    match = watch(table_id, viewer)
    if match.table.status != Status.FINISHED:
        raise Conflict("not_finished", _("Only a finished game can be studied."))
    return match


def play_before(match: Match, number: int) -> Play:
    """The game as that ball met it: its very rack, on the lane as its seat had worn it."""
    if not 1 <= number <= len(match.rolls):
        raise NotFound("no_such_roll", _("This game has no such ball."))
    return match.plays[number - 1]


def lesson_of(match: Match, number: int) -> Json:
    """A map for a first ball, a line for a ball that failed to clear a leave, and nothing for a make."""
    before, roll = play_before(match, number), match.rolls[number - 1]
    nothing: Json = {"advice": "", "map": None, "line": None}
    if before.in_play.turn.fresh_rack:
        return nothing | _first_ball(before.lane, roll.delivery, match.table.discipline.ruleset.strike_count)
    if _missed_a_leave(before, roll):
        return nothing | _missed_spare(before, roll.delivery)
    return nothing


def line_to_practise(match: Match, number: int) -> Delivery:
    """The line of that ball's lesson if it has one, and otherwise the one that was bowled."""
    before, roll = play_before(match, number), match.rolls[number - 1]
    line = _line_that_makes(before, roll.delivery) if _missed_a_leave(before, roll) else None
    return line.delivery if line else roll.delivery


def _missed_a_leave(before: Play, roll: Bowled) -> bool:
    return not before.in_play.turn.fresh_rack and bool(Rack.from_json(roll.rack_after).standing)


def _line_that_makes(before: Play, missed: Delivery) -> SpareLine | None:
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


def _missed_spare(before: Play, missed: Delivery) -> Json:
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
    ball = trial_state(before, line.delivery, before.simulate(line.delivery))
    del ball["try_next"]
    return {"advice": f"{how % figures} {room % figures}", "line": ball | {"room_boards": line.room_boards}}
