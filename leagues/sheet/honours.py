"""The sheet's short lists of the best scores and averages. Unlike an award, they count every game."""

from collections.abc import Collection, Iterator, Mapping
from itertools import chain

from django.utils.translation import gettext as _

from leagues.scoring.awards.averages import ExactAverage, cut
from leagues.scoring.awards.eligibility import scheduled_games
from leagues.scoring.honours import Highs, highs_in, leaders, team_highs
from leagues.sheet.tables import SheetTable, row
from leagues.sheet.weekly import WeeklySheet


def honours_panels(sheet: WeeklySheet) -> list[list[SheetTable]]:
    """List the page's tables: the league's together, or else each group's and then the teams'."""
    panels = [
        [table._replace(title=f"{table.title}: {members.name}") for table in _lists(sheet, members.bowlers)]
        for members in sheet.groups
    ]
    teams = _filled(*_team_highs(sheet))
    panels = [*panels, teams] if panels else [_lists(sheet, sheet.bowlers) + teams]
    return [panel for panel in panels if panel]


def honours_tables(sheet: WeeklySheet) -> list[SheetTable]:
    """List the tables that release 1.0 gave to programs, under the titles that it gave them."""
    most_improved = _gains(sheet, sheet.bowlers)._replace(title=_("Most improved"))
    return _filled(*_bowler_highs(sheet, sheet.bowlers), *_team_highs(sheet), most_improved)


def more_honours_tables(sheet: WeeklySheet) -> list[SheetTable]:
    """List the later tables for programs. The groups share one, so that no group's name is in a title."""
    groups = sheet.groups
    rows = [
        row(members.name, table.title, line.cells[0], line.cells[-1])
        for members in groups
        for table in _season_lists(sheet, members.bowlers)
        for line in table.rows
    ]
    week_rows = [
        row(members.name, *line.cells)
        for members in groups
        for line in _week_best(sheet, members.bowlers).rows
    ]
    week = _week_best(sheet, sheet.bowlers)
    return _filled(
        _high_average(sheet, sheet.bowlers),
        week,
        SheetTable(_("Season's best by group"), [_("Group"), _("List"), _("Bowler"), _("Figure")], rows),
        SheetTable(_("Top scores of the week by group"), [_("Group"), *week.header], week_rows),
    )


def _filled(*tables: SheetTable) -> list[SheetTable]:
    return [table for table in tables if table.rows]


def _lists(sheet: WeeklySheet, bowlers: Collection[int]) -> list[SheetTable]:
    return _filled(_week_best(sheet, bowlers), *_season_lists(sheet, bowlers))


def _season_lists(sheet: WeeklySheet, bowlers: Collection[int]) -> list[SheetTable]:
    return [_high_average(sheet, bowlers), *_bowler_highs(sheet, bowlers), _gains(sheet, bowlers)]


def _by_kind(sheet: WeeklySheet, titles: list[str]) -> Iterator[tuple[int, str]]:
    """Number some titles that are in the order of the fields of Highs. A scratch league has only two."""
    return enumerate(titles if sheet.league.handicap_percent else titles[:2])


def _bowler_highs(sheet: WeeklySheet, bowlers: Collection[int]) -> Iterator[SheetTable]:
    titles = [_("High game"), _("High series"), _("High game with handicap"), _("High series with handicap")]
    highs = {bowler: own for bowler, own in sheet.highs.items() if bowler in bowlers}
    return _high_scores(sheet, highs, titles, of_teams=False)


def _team_highs(sheet: WeeklySheet) -> Iterator[SheetTable]:
    titles = [_("Team high game"), _("Team high series")]
    titles += [_("Team high game with handicap"), _("Team high series with handicap")]
    highs = {} if sheet.league.is_singles else team_highs(chain(*sheet.figures.matches.values()))
    return _high_scores(sheet, highs, titles, of_teams=True)


def _high_scores(
    sheet: WeeklySheet, everyone: Mapping[int, Highs], titles: list[str], *, of_teams: bool
) -> Iterator[SheetTable]:
    names, heading = (sheet.teams, _("Team")) if of_teams else (sheet.bowlers, _("Bowler"))
    for kind, title in _by_kind(sheet, titles):
        highs = {who: high for who, own in everyone.items() if (high := own[kind])}
        rows = []
        for best in leaders({who: high.score for who, high in highs.items()}):
            high = highs[best]
            link = sheet.link("match", best, high.week) if of_teams else sheet.link("bowler", best)
            rows.append(row(names[best], high.week, high.score, link=link))
        yield SheetTable(title, [heading, _("Week"), _("Score")], rows)


def _week_best(sheet: WeeklySheet, bowlers: Collection[int]) -> SheetTable:
    everyone = {
        bowler: highs_in(series for series in own.series if series.week == sheet.number)
        for bowler, own in sheet.figures.bowlers.items()
        if bowler in bowlers
    }
    rows = []
    for kind, title in _by_kind(sheet, [_("Game"), _("Series"), _("Game + hcp"), _("Series + hcp")]):
        scores = {bowler: high.score for bowler, own in everyone.items() if (high := own[kind])}
        for best in leaders(scores, places=1):
            rows.append(row(title, sheet.bowlers[best], scores[best], link=sheet.link("bowler", best)))
    return SheetTable(_("Top scores of the week"), [_("Best"), _("Bowler"), _("Score")], rows, words=(1, 0))


def _high_average(sheet: WeeklySheet, bowlers: Collection[int]) -> SheetTable:
    needed = max(1, scheduled_games(sheet.figures).needed)
    averages = {
        bowler: ExactAverage(own.pins, own.games)
        for bowler, own in sheet.figures.bowlers.items()
        if bowler in bowlers and own.games >= needed
    }
    rows = [
        row(
            sheet.bowlers[best],
            averages[best].games,
            cut(averages[best].score),
            link=sheet.link("bowler", best),
        )
        for best in leaders({bowler: average.score for bowler, average in averages.items()})
    ]
    note = _("Of %d games or more") % needed if needed > 1 else ""
    return SheetTable(_("High average"), [_("Bowler"), _("Games"), _("Avg")], rows, note=note)


def _gains(sheet: WeeklySheet, bowlers: Collection[int]) -> SheetTable:
    everyone = {bowler: own for bowler, own in sheet.figures.bowlers.items() if bowler in bowlers}
    gains = {bowler: gain for bowler, own in everyone.items() if (gain := own.improvement or 0) > 0}
    rows = []
    for best in leaders(gains):
        own, link = everyone[best], sheet.link("bowler", best)
        rows.append(row(sheet.bowlers[best], own.starting_average, own.average, gains[best], link=link))
    return SheetTable(_("Gain on starting average"), [_("Bowler"), _("From"), _("To"), _("Gain")], rows)
