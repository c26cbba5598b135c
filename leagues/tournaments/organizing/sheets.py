"""Lays a board and a draw out for paper, with a numbered box for each match, on sheets that fit Letter."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, groupby

from django.utils.translation import gettext as _

from leagues.tournaments.display.draw import round_title
from leagues.tournaments.draws.finals import Berth, Draw, DrawnMatch, Format, MatchState, Slot, make_draw
from leagues.tournaments.draws.matches import THE_GAME, ScoreState, Verdict
from leagues.tournaments.draws.qualifying import Block
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Entry, Score

# Sixteen bowlers to a sheet leave room to write. A longer bracket ends on a sheet of its own.
MAX_ROUNDS_A_SHEET = 4
CLOSING_ROUNDS = 2


@dataclass(frozen=True, slots=True)
class BoxLine:
    """One bowler's line in a match's box. With no name it is a blank, and `hint` says who will fill it."""

    hint: str = ""
    name: str = ""
    seed: int | None = None
    handicap: int | None = None
    pins: int | None = None
    total: int | None = None
    note: str = ""
    is_winner: bool = False


@dataclass(frozen=True, slots=True)
class MatchBox:
    """A match as it is printed. A bye has no number."""

    drawn: DrawnMatch
    number: int | None
    round_title: str
    lines: list[BoxLine]

    @property
    def winner(self) -> str:
        return next((line.name for line in self.lines if line.is_winner), "")


@dataclass(frozen=True, slots=True)
class DrawSheet:
    """Part of a draw, as columns of boxes from left to right."""

    title: str
    columns: list[list[MatchBox]]


@dataclass(frozen=True, slots=True)
class PrintedRow:
    entry: Entry
    block: Block
    rank: int | None
    place: int | None


def board_rows(loaded: LoadedTournament) -> list[PrintedRow]:
    """List the standings, and under them those yet to bowl, with blanks for their games."""
    ranks = loaded.qualifying_places
    staying = [pk for pk in loaded.entries if pk not in loaded.withdrawn]
    waiting = [pk for pk in staying if pk not in ranks] if loaded.tournament.is_qualifying else []
    return [
        PrintedRow(loaded.entries[pk], loaded.block_of(pk), ranks.get(pk), loaded.places.get(pk))
        for pk in [*ranks, *waiting]
    ]


def match_boxes(loaded: LoadedTournament) -> list[MatchBox]:
    """Box every match. Until qualifying closes, they are those of an empty draw of the right size."""
    tournament = loaded.tournament
    draw = _empty_draw(loaded) if tournament.is_qualifying else loaded.draw
    serial, is_bracket = count(1), tournament.finals == Format.BRACKET
    numbers = {drawn.slot: next(serial) for drawn in draw.matches if drawn.state != MatchState.BYE}
    boxes = []
    for drawn in draw.matches:
        (round_, place), lines = drawn.slot, []
        for side, berth in enumerate(drawn.berths):
            feeder = Slot(round_ - 1, 2 * place - 1 + side if is_bracket else 1)
            lines.append(_line(loaded, drawn, berth, numbers.get(feeder)))
        boxes.append(MatchBox(drawn, numbers.get(drawn.slot), round_title(loaded, round_, draw), lines))
    return boxes


def draw_sheets(loaded: LoadedTournament) -> Iterator[DrawSheet]:
    boxes = match_boxes(loaded)
    rounds = [list(group) for _round, group in groupby(boxes, key=lambda box: box.drawn.slot.round)]
    if loaded.tournament.finals == Format.BRACKET and len(rounds) > MAX_ROUNDS_A_SHEET:
        early, closing = rounds[:-CLOSING_ROUNDS], rounds[-CLOSING_ROUNDS:]
        parts = 2 ** (len(rounds) - MAX_ROUNDS_A_SHEET)
        for part in range(parts):
            columns = [each[len(each) * part // parts : len(each) * (part + 1) // parts] for each in early]
            yield DrawSheet(_("Part %(part)d of %(parts)d") % {"part": part + 1, "parts": parts}, columns)
        yield DrawSheet(_("The last four"), closing)
    elif rounds:
        yield DrawSheet("", rounds)


def _empty_draw(loaded: LoadedTournament) -> Draw:
    """Draw the finals with each seed's number standing in for its entry."""
    tournament, field = loaded.tournament, len(loaded.entries) - len(loaded.withdrawn)
    seeds = range(1, min(tournament.cut, field or tournament.cut) + 1)
    return make_draw(Format(tournament.finals), seeds, lambda *_match: Verdict(THE_GAME))


def _line(loaded: LoadedTournament, drawn: DrawnMatch, berth: Berth, feeder: int | None) -> BoxLine:
    if not berth.is_known:
        return BoxLine(_("Winner of match %d") % feeder if feeder else "")
    if berth.entry is None:
        return BoxLine(_("Bye"))
    if loaded.tournament.is_qualifying:
        return BoxLine(seed=berth.entry)
    scores = [score for score in loaded.scores_in(drawn, berth.entry).values() if not score.is_in_play]
    handicap = loaded.handicap_of(berth.entry)
    pins = next((score.pins for score in scores if score.number == THE_GAME), None)
    has_walked = berth.entry in loaded.withdrawn and drawn.state != MatchState.DECIDED
    return BoxLine(
        name=loaded.entries[berth.entry].name,
        seed=loaded.draw.seed_of(berth.entry),
        handicap=handicap if loaded.tournament.handicap_percent else None,
        pins=pins,
        total=None if pins is None else pins + handicap,
        note=_("Withdrew") if has_walked else _note(scores),
        is_winner=drawn.winner == berth.entry,
    )


def _note(scores: list[Score]) -> str:
    balls = [str(score.pins) for score in scores if score.number != THE_GAME and score.pins is not None]
    notes = [_("Roll-off: %s") % ", ".join(balls)] if balls else []
    return ". ".join(
        notes + [score.get_state_display() for score in scores if score.state != ScoreState.BOWLED]
    )
