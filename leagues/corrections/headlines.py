"""The figures that a league cares about, and how a change to the season moves them."""

from collections.abc import Hashable, Iterator
from itertools import chain

from django.utils.translation import gettext as _

from leagues.corrections.snapshots import SeasonSnapshot
from leagues.scoring.points import format_points

# A key that outlasts a new name, a label and a value.
Headline = tuple[Hashable, str, str]


def figure_changes(before: SeasonSnapshot, after: SeasonSnapshot) -> Iterator[str]:
    """Describe each figure that differs, as in "Pin Pals, points in week 2: 3 → 1"."""
    old: dict[Hashable, str] = {}
    new: dict[Hashable, str] = {}
    labels, none = {}, _("none")
    parts = _earlier_parts(before) & _earlier_parts(after)
    for season, values in (before, old), (after, new):
        for key, label, value in chain(
            _winners(season), _teams(season), _parts(season, parts), _bowlers(season)
        ):
            labels[key], values[key] = label, value
    for key, label in labels.items():
        if old.get(key) != new.get(key):
            yield f"{label}: {old.get(key, none)} → {new.get(key, none)}"


def _winners(season: SeasonSnapshot) -> Iterator[Headline]:
    figures = season.figures
    if figures.champions:
        yield "champion", _("Champion"), season.names(figures.champions)
    if figures.is_split:
        for part, winners in figures.winners_by_part.items():
            yield ("part", part), _("Winner of part %d") % part, season.names(winners)
    for tie in season.ties:
        if tie.waiting or tie.winners:
            facts = {"week": tie.week, "teams": season.names(tie.teams)}
            state = _("won by %s") % season.names(tie.winners) if tie.winners else _("to come")
            yield ("tie", tie.week, *tie.teams), _("Roll-off after week %(week)d (%(teams)s)") % facts, state


def _teams(season: SeasonSnapshot) -> Iterator[Headline]:
    teams = season.teams
    for week, matches in season.figures.matches.items():
        for result in (result for match in matches for result in match.results):
            team = result.side.team
            label = _("%(team)s, points in week %(week)d") % {"team": teams[team], "week": week}
            yield ("week", team, week), label, format_points(result.points)
    for standing in season.figures.standings:
        team = standing.team
        yield ("points", team), _("%s, points in all") % teams[team], format_points(standing.points)
        yield ("place", team), _("%s, place") % teams[team], str(standing.place)


def _earlier_parts(season: SeasonSnapshot) -> set[int]:
    """Find the parts that the standings have moved on from."""
    return set(range(season.figures.first_part, season.figures.part))


def _parts(season: SeasonSnapshot, parts: set[int]) -> Iterator[Headline]:
    last = {season.weeks[week].part: table for week, table in season.figures.standings_by_week.items()}
    for part in sorted(parts & last.keys()):
        for standing in last[part]:
            team, facts = standing.team, {"team": season.teams[standing.team], "part": part}
            points = format_points(standing.points)
            yield ("points", team, part), _("%(team)s, points in part %(part)d") % facts, points
            yield ("place", team, part), _("%(team)s, place in part %(part)d") % facts, str(standing.place)


def _bowlers(season: SeasonSnapshot) -> Iterator[Headline]:
    for bowler, own in season.figures.bowlers.items():
        if own.average is not None:
            yield ("average", bowler), _("%s, average") % season.bowlers[bowler], str(own.average)
        if own.handicap is not None:
            yield ("handicap", bowler), _("%s, next handicap") % season.bowlers[bowler], str(own.handicap)
