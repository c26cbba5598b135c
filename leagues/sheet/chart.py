"""Lays out the SVG chart of places by week. Each line ends at its name, so colour is never the only clue."""

from typing import NamedTuple

from leagues.sheet.weekly import WeeklySheet

LEFT_PX, TOP_PX, ROW_PX, NAMES_PX = 28, 34, 24, 170
MIN_WEEK_PX, MAX_WEEK_PX, PLOT_PX = 20, 100, 560
HUES = (330, 40, 255, 150, 300, 85, 200, 10)


class TeamLine(NamedTuple):
    name: str
    label: str
    points: str
    places: str
    last_y: int
    label_y: int
    hue: int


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
        spoken, hue = ", ".join(map(str, places)), HUES[order % len(HUES)]
        lines.append(TeamLine(name, label, points, spoken, _y(places[-1]), _y(order), hue))
    week_axis = list(zip(by_week, xs, strict=True))
    place_axis = [(place, _y(place)) for place in range(1, len(lines) + 1)]
    return PlacesChart(xs[-1] + NAMES_PX, _y(len(lines) + 1), xs[-1], week_axis, place_axis, lines)
