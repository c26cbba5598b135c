"""Says how fast a tournament's bots bowl: level with the furthest person, or flat out if people wait."""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Max, QuerySet, Value
from django.db.models.functions import Coalesce

from games.rules import TEN_PIN
from games.tables.models import Table
from games.tables.sources import Pace
from leagues.tournaments.actions.qualifying import MAX_BOT_GAMES_AT_ONCE
from leagues.tournaments.draws.matches import ScoreState
from leagues.tournaments.models import Score, Stage

# The frame of a game that is over, which is past any that is in play.
GAME_OVER = TEN_PIN.frames + 1


class Position(NamedTuple):
    """How far somebody is through qualifying. The frame is that of their latest ball, or 0."""

    game: int
    frame: int


def pace_bots(tables: QuerySet[Table]) -> dict[str, Pace]:
    """Give the pace of each of these running tables of bots, in two queries however many there are."""
    scores = Score.objects.filter(table__in=tables)
    columns = ("entry__tournament", "entry__tournament__stage", "entry__tournament__games")
    rows = list(scores.values_list(*columns, "table", "match", "number", "frame"))
    at_once = Counter(tournament_id for tournament_id, *_others in rows)
    furthest = _furthest_people(list(at_once))
    paces = {}
    for tournament_id, stage, games, table_id, match_id, number, frame in rows:
        lead = furthest[tournament_id]
        # With every lane taken, holding these bots would keep the rest of the field from starting.
        is_crowded = at_once[tournament_id] >= MAX_BOT_GAMES_AT_ONCE
        if match_id or stage != Stage.QUALIFYING or lead == Position(games, GAME_OVER):
            paces[table_id] = Pace.HURRY
        elif is_crowded or _is_behind(Position(number, frame or 0), lead):
            paces[table_id] = Pace.STEADY
        else:
            paces[table_id] = Pace.HOLD
    return paces


def _is_behind(bot: Position, person: Position) -> bool:
    """A bot in its last frame is never held, in case a restart cut that frame short."""
    return bot < person or bot.frame == TEN_PIN.frames


def _furthest_people(tournament_ids: Collection[str]) -> defaultdict[str, Position]:
    people = Score.objects.filter(
        entry__tournament__in=tournament_ids, entry__bot=None, entry__withdrawal="", match=None
    )
    games = people.values_list("entry__tournament", "number", "state").annotate(
        latest=Coalesce(Max("frame"), Value(0))
    )
    furthest: defaultdict[str, Position] = defaultdict(lambda: Position(0, 0))
    for tournament_id, number, state, frame in games:
        progress = Position(number, frame if state == ScoreState.IN_PLAY else GAME_OVER)
        furthest[tournament_id] = max(furthest[tournament_id], progress)
    return furthest
