"""Turns a posted line's team numbers into a week's matches, each on its lanes."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count

from games.translation import gettext as _
from leagues.planning.matchups import Matchup
from leagues.schedule.posted.lines import NOBODY, PostedLine


def matches_on(
    line: PostedLine, teams: Mapping[int, int], highest: int, heading: list[tuple[int, int]], first_lane: int
) -> list[Matchup]:
    """Return a line's matches, or raise ValueError. `teams` gives the id of each that bowls, by number.

    A number that no team has is a bye, if a schedule that runs up to team `highest` would include it.
    """
    _check_numbers(line, highest + highest % 2)
    matches, lanes = [], _lanes_for(line, heading, first_lane)
    for match, lane in zip(line.matches, lanes, strict=False):
        if sides := [teams[number] for number in match[:2] if number in teams]:
            matches.append(Matchup(sides[0], sides[1] if len(sides) > 1 else None, lane))
    missing = sorted(teams.keys() - {number for match in line.matches for number in match[:2]})
    if len(missing) == 1 and all(match.away for match in matches):
        return [*matches, Matchup(teams[missing[0]], None, next(lanes))]
    if missing:
        problem = _("Every team must bowl or have a bye. These are missing: %s.")
        raise ValueError(problem % ", ".join(map(str, missing)))
    return matches


def _check_numbers(line: PostedLine, highest: int) -> None:
    if len(line.dates) > 1:
        raise ValueError(
            _("“%s” reads as a date. Write a match as 1-2, or in a spreadsheet as 1 v 2.") % line.dates[1]
        )
    # Two numbers that stand alone are likelier to have lost their dash than to be two byes.
    if not line.matches or len(line.matches) - line.meetings > max(1, line.text.lower().count("bye")):
        raise ValueError(_("Write the week's matches, as in 1-2 3-4, or “position round” or “no bowling”."))
    listed = Counter(number for match in line.matches for number in match[:2] if number != NOBODY)
    for number, times in listed.items():
        if number > highest:
            raise ValueError(_("No team has the number %d.") % number)
        if times > 1:
            raise ValueError(_("Team %d is listed more than once.") % number)


def _lanes_for(line: PostedLine, heading: list[tuple[int, int]], first_lane: int) -> Iterator[int]:
    """Yield a lane for each match in turn, and then free ones. An empty cell is an empty pair of lanes."""
    by_column, columns = {column: lane for lane, column in heading}, [match.column for match in line.matches]
    lanes = [lane for lane, _column in heading]
    is_aligned = len(by_column) == len(heading) and len(by_column.keys() & set(columns)) == len(columns)
    if is_aligned and any(line.cells[n].lower() in ("", "bye") for n in by_column if n < columns[-1]):
        taken = [by_column[column] for column in columns]
        lanes = taken + [lane for lane in lanes if lane not in taken]
    yield from lanes
    yield from count(max(lanes) + 2 if lanes else first_lane, 2)
