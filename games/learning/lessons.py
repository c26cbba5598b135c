"""What a finished game has to teach about each of its balls."""

from django.utils.translation import gettext as _

from games.learning.search import spare_line, strike_map
from games.learning.trials import trial_state
from games.players.models import Player
from games.refusals import NotFound, NotNow
from games.tables.access import watch
from games.tables.match import Match
from games.tables.models import Status
from games.tables.play import Play
from games.tables.state import Json
from physics import Delivery, Lane, Rack


def finished_match(table_id: str, viewer: Player | None) -> Match:
    """A lesson would give away a seat's hidden lane, so there is none until the game is over."""
    match = watch(table_id, viewer)
    if match.table.status != Status.FINISHED:
        raise NotNow("not_finished", _("Only a finished game can be studied."))
    return match


def lesson_of(match: Match, number: int) -> Json:
    """A map for a first ball, a line for a ball that failed to clear a leave, and nothing for a make."""
    if not 1 <= number <= len(match.rolls):
        raise NotFound("no_such_roll", _("This game has no such ball."))
    before, roll = match.plays[number - 1], match.rolls[number - 1]
    turn = before.in_play.turn
    lane = before.lanes_as_laid[turn.seat].after(before.bowled[turn.seat])
    nothing: Json = {"advice": "", "map": None, "line": None}
    if turn.fresh_rack:
        return nothing | _first_ball(lane, roll.delivery, match.table.discipline.ruleset.strike_count)
    if Rack.from_json(roll.rack_after).standing:
        return nothing | _missed_spare(before, lane, roll.delivery)
    return nothing


def _first_ball(lane: Lane, bowled: Delivery, strike_count: int) -> Json:
    around = strike_map(lane, bowled)
    marks = [["X" if count >= strike_count else str(count) for count in row] for row in around.counts]
    advice = _("Strikes at this speed and hook: %(strikes)d of the %(lines)d nearest lines.") % {
        "strikes": sum(row.count("X") for row in marks),
        "lines": len(around.stances) * len(around.targets),
    }
    return {"advice": advice, "map": {"stances": around.stances, "targets": around.targets, "marks": marks}}


def _missed_spare(before: Play, lane: Lane, missed: Delivery) -> Json:
    line = spare_line(before.rack, lane, missed)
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
    return {"advice": f"{how % figures} {room % figures}", "line": ball | {"room_boards": line.room_boards}}
