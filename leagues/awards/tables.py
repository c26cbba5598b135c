"""The winners of the awards as tables, and the files that the Awards page offers."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import override

from games.core.spreadsheets.writing import Rows
from leagues.awards.final_averages import final_averages
from leagues.awards.results import TITLES, Award, AwardResult, award_results, figure_of
from leagues.models import League
from leagues.scoring.awards.candidates import Candidate
from leagues.scoring.awards.ranking import winners
from leagues.sheet.tables import SheetRow, SheetTable, row
from leagues.sheet.weekly import WeeklySheet


def name_of(sheet: WeeklySheet, award: Award, who: int) -> str:
    return sheet.teams[who] if award.is_for_teams else sheet.bowlers[who]


def plain_figure(candidate: Candidate) -> int | float:
    figure = figure_of(candidate)
    return figure if isinstance(figure, int) else float(figure)


def winners_tables(sheet: WeeklySheet) -> list[SheetTable]:
    """Make a table for the bowlers or for each group, and one for the teams."""
    header = [_("Award"), _("Winner"), _("Figure")]
    return [
        SheetTable(title, header, list(_winner_rows(sheet, results)), words=(0, 1))
        for title, results in groupby(award_results(sheet).values(), lambda each: _heading(each.award))
    ]


def _heading(award: Award) -> str:
    if award.among:
        return award.among.name
    return _("Team awards") if award.is_for_teams else _("Bowlers' awards")


def _winner_rows(sheet: WeeklySheet, results: Iterable[AwardResult]) -> Iterator[SheetRow]:
    nobody = _("Nobody") if sheet.figures.is_over else _("Nobody yet")
    for result in results:
        award, title = result.award, str(TITLES[result.award.kind])
        own = sheet.own_team if award.is_for_teams else sheet.own_bowler
        for who in result.winners:
            name = name_of(sheet, award, who)
            name = _("%s (tied)") % name if len(result.winners) > 1 else name
            yield row(title, name, result.figure, link=result.url)._replace(is_own=who == own)
        if not result.winners:
            yield row(title, nobody, None, link=result.url)


def winners_file(league: League) -> Rows:
    """List each award's winners, in English. A group's name is a cell, so that it never names a tab."""
    sheet = WeeklySheet(league)
    provisional = None if sheet.figures.is_over else "yes"
    with override("en"):
        rows: Rows = [
            [
                str(TITLES[award.kind]),
                award.among.name if award.among else None,
                name_of(sheet, award, winner.who),
                plain_figure(winner),
                provisional,
            ]
            for award, candidates, _league_id in award_results(sheet).values()
            for winner in winners(candidates)
        ]
    return [["Award", "Group", "Winner", "Figure", "Provisional"], *rows]


def final_averages_file(league: League) -> Rows:
    header = ["Membership number", "Last name", "First name", "Games", "Pins", "Average", "Group"]
    rows: Rows = [
        [
            each["membership_number"],
            each["last_name"],
            each["first_name"],
            each["games"],
            each["pins"],
            each["average"],
            each["group"],
        ]
        for each in final_averages(league)
    ]
    return [header, *rows]
