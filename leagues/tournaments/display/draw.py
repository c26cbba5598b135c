"""The stepladder or the bracket, as `tournaments/draw.html` draws it."""

from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby

from django.utils.translation import gettext as _

from games.players.models import Player
from leagues.tournaments.display.cells import Cells, ShownBowler, ShownScore
from leagues.tournaments.draws.finals import Berth, Draw, DrawnMatch, Format, MatchState
from leagues.tournaments.draws.matches import THE_GAME
from leagues.tournaments.loading import LoadedTournament

# A bracket with more rounds than this opens with its finished ones folded away.
ROUNDS_ALWAYS_SHOWN = 3


@dataclass(frozen=True, slots=True)
class ShownSide:
    """One of the two lines of a match. With no bowler, `note` says why."""

    bowler: ShownBowler | None = None
    seed: str = ""
    note: str = ""
    game: ShownScore | None = None
    roll_offs: list[ShownScore] = field(default_factory=list)
    has_won: bool = False
    has_lost: bool = False


@dataclass(frozen=True, slots=True)
class ShownMatch:
    key: str
    state: str
    sides: list[ShownSide]
    status: str
    due: datetime | None


@dataclass(frozen=True, slots=True)
class ShownRound:
    number: int
    title: str
    matches: list[ShownMatch]


@dataclass(frozen=True, slots=True)
class ShownDraw:
    rounds: list[ShownRound]
    # The rounds from which a reader can choose to see a large bracket, and the one that it opens at.
    starts: list[ShownRound]
    first_round: int


def round_title(loaded: LoadedTournament, number: int, draw: Draw | None = None) -> str:
    to_go = (draw or loaded.draw).rounds - number
    if to_go == 0:
        return _("Final")
    if loaded.tournament.finals == Format.STEPLADDER:
        return _("Match %d") % number
    return {1: _("Semifinals"), 2: _("Quarterfinals")}.get(to_go) or _("Round of %d") % 2 ** (to_go + 1)


def draw_of(loaded: LoadedTournament, viewer: Player | None) -> ShownDraw | None:
    """Show the finals, if they have begun."""
    if not (matches := loaded.draw.matches):
        return None
    cells = Cells(viewer)
    rounds = [
        ShownRound(number, round_title(loaded, number), [_match(loaded, cells, drawn) for drawn in group])
        for number, group in groupby(matches, lambda drawn: drawn.slot.round)
    ]
    if loaded.tournament.finals == Format.STEPLADDER or len(rounds) <= ROUNDS_ALWAYS_SHOWN:
        return ShownDraw(rounds, [], 1)
    starts = rounds[: 1 - ROUNDS_ALWAYS_SHOWN]
    current = next((drawn.slot.round for drawn in matches if not drawn.is_over), len(rounds))
    return ShownDraw(rounds, starts, min(current, len(starts)))


def _match(loaded: LoadedTournament, cells: Cells, drawn: DrawnMatch) -> ShownMatch:
    sides = [_side(loaded, cells, drawn, berth) for berth in drawn.berths]
    key = f"{drawn.slot.round}-{drawn.slot.number}"
    return ShownMatch(key, drawn.state, sides, _status(drawn), loaded.due_by(drawn))


def _side(loaded: LoadedTournament, cells: Cells, drawn: DrawnMatch, berth: Berth) -> ShownSide:
    if berth.entry is None:
        return ShownSide(note=_("Bye") if berth.is_known else _("To be decided"))
    scores, handicap = loaded.scores_in(drawn, berth.entry), loaded.handicap_of(berth.entry)
    roll_offs = [cells.score(score) for number, score in scores.items() if number != THE_GAME]
    handicap_note = _("with +%d") % handicap if handicap else ""
    return ShownSide(
        bowler=cells.bowler(loaded.entries[berth.entry]),
        seed=str(loaded.draw.seed_of(berth.entry)),
        note=_("withdrawn") if berth.entry in loaded.withdrawn else handicap_note,
        game=cells.score(scores.get(THE_GAME), handicap),
        roll_offs=[shown._replace(note="") if shown.is_in_play else shown for shown in roll_offs],
        has_won=drawn.winner == berth.entry,
        has_lost=drawn.is_over and drawn.winner != berth.entry,
    )


def _status(drawn: DrawnMatch) -> str:
    match drawn.state:
        case MatchState.READY:
            return _("Tied: roll-off next") if drawn.is_at_roll_off else _("Up next")
        case MatchState.IN_PLAY:
            return _("Roll-off in play") if drawn.is_at_roll_off else _("In play")
        case MatchState.WALKOVER:
            return _("Walkover")
        case MatchState.DECIDED if drawn.verdict and drawn.verdict.is_forfeit:
            return _("Won by forfeit")
        case MatchState.DECIDED if drawn.is_at_roll_off:
            return _("Won in a roll-off")
    return ""
