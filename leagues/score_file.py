"""A league's raw scores, in the shape that an import reads back."""

from games.core.spreadsheets.writing import Rows
from leagues.lineups import stored_lineups
from leagues.marks import Mark
from leagues.models import Game, League


def score_rows(league: League, week_number: int | None = None) -> Rows:
    """Not translated: the reader knows these headings."""
    numbers = range(1, league.games_a_series + 1)
    teams = dict(league.teams.values_list("id", "name"))
    bowlers = dict(league.bowlers.values_list("id", "name"))
    weeks = league.weeks.all() if week_number is None else league.weeks.filter(number=week_number)
    return [
        [
            "Week",
            "Date",
            "Team",
            "Lineup",
            "Bowler",
            "League entry",
            *(f"Game {number}" for number in numbers),
        ],
        *(
            [
                week.number,
                week.date.isoformat(),
                teams[place.team_id],
                place.position,
                bowlers[entry.bowler_id] if entry.bowler_id else "Vacant",
                entry.bowler_id,
                *(cell_of(entry.games.get(number)) for number in numbers),
            ]
            for week in weeks
            for place, entry in sorted(stored_lineups(week).items())
        ),
    ]


def cell_of(mark: Mark | None) -> str | int | None:
    if mark is None or mark.kind == Game.Kind.IN_PLAY:
        return None
    if mark.kind == Game.Kind.ABANDONED:
        return str(Mark(Game.Kind.UNFINISHED, mark.score))
    return mark.score if mark.kind == Game.Kind.BOWLED else str(mark)
