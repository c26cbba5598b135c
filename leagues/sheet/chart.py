"""Places by week, laid out for an SVG. Each line ends at its name, so none is known by colour alone."""

from typing import NamedTuple

from leagues.sheet.weekly import WeeklySheet

LEFT_PX, TOP_PX, ROW_PX, NAMES_PX = 28, 34, 24, 170
MIN_WEEK_PX, MAX_WEEK_PX, PLOT_PX = 20, 100, 560
COLOURS = 8


class TeamLine(NamedTuple):
    name: str
    label: str
    points: str
    places: str
    last_y: int
    label_y: int
    colour: int


class PlacesChart(NamedTuple):
    width: int
    height: int
    last_x: int
    weeks: list[tuple[int, int]]
    places: list[tuple[int, int]]
    lines: list[TeamLine]


def _y(place: int) -> int:
    return TOP_PX + (place - 1) * ROW_PX


def chart_of(sheet: WeeklySheet) -> PlacesChart | None:
    by_week = sheet.figures.standings_by_week
    if len(by_week) < 2:
        return None
    step = min(max(MIN_WEEK_PX, PLOT_PX // (len(by_week) - 1)), MAX_WEEK_PX)
    xs = [LEFT_PX + index * step for index in range(len(by_week))]
    weekly = [{standing.team: standing.place for standing in standings} for standings in by_week.values()]
    lines = []
    for order, team in enumerate(weekly[-1], 1):
        name, places = sheet.teams[team], [week[team] for week in weekly]
        points = " ".join(f"{x},{_y(place)}" for x, place in zip(xs, places, strict=True))
        label = name if len(name) <= 20 else f"{name[:19]}…"
        spoken = ", ".join(map(str, places))
        lines.append(TeamLine(name, label, points, spoken, _y(places[-1]), _y(order), order % COLOURS))
    ladder = [(place, _y(place)) for place in range(1, len(lines) + 1)]
    return PlacesChart(
        xs[-1] + NAMES_PX, _y(len(lines) + 1), xs[-1], list(zip(by_week, xs, strict=True)), ladder, lines
    )
