from django.utils.translation import gettext as _

from leagues.scoring.honours import Highs, leaders, team_highs
from leagues.sheet.tables import SheetRow, SheetTable, row
from leagues.sheet.weekly import WeeklySheet


def _bowler_row(sheet: WeeklySheet, bowler: int) -> SheetRow:
    own, highs, team = sheet.figures.bowlers[bowler], sheet.highs[bowler], sheet.team_of.get(bowler)
    rating = own.rating
    without_a_team = _("Left") if sheet.listed[bowler] else _("Substitute")
    return row(
        sheet.bowlers[bowler],
        own.average if own.games else own.entering_average,
        rating.handicap if rating else None,
        own.pins,
        own.games,
        highs.game.score if highs.game else None,
        highs.series.score if highs.series else None,
        sheet.teams[team] if team else without_a_team,
        working=sheet.working("bowler", bowler),
    )


def bowlers_table(sheet: WeeklySheet) -> SheetTable:
    """Team by team, and then the substitutes."""
    team_of = sheet.team_of
    order = sorted(sheet.listed, key=lambda bowler: (bowler not in team_of, team_of.get(bowler, 0)))
    header = [_("Bowler"), _("Avg"), _("Next hcp"), _("Pins"), _("Games"), _("High game"), _("High series")]
    rows = [_bowler_row(sheet, bowler) for bowler in order]
    entering = (own.entering_average for own in sheet.figures.bowlers.values() if not own.games)
    note = _("With no games yet, the average is the entering one.") if any(entering) else ""
    return SheetTable(_("Bowlers"), [*header, _("Team")], rows, words=(0, 7), note=note)


def _high_scores(sheet: WeeklySheet, title: str, kind: str) -> SheetTable:
    highs = {bowler: high for bowler, own in sheet.highs.items() if (high := getattr(own, kind))}
    rows = [
        row(sheet.bowlers[best], highs[best].week, highs[best].score, working=sheet.working("bowler", best))
        for best in leaders({bowler: high.score for bowler, high in highs.items()})
    ]
    return SheetTable(title, [_("Bowler"), _("Week"), _("Score")], rows)


def _team_high_scores(sheet: WeeklySheet, title: str, kind: str, teams: dict[int, Highs]) -> SheetTable:
    highs = {team: high for team, own in teams.items() if (high := getattr(own, kind))}
    rows = [
        row(
            sheet.teams[best],
            highs[best].week,
            highs[best].score,
            working=sheet.working("match", best, highs[best].week),
        )
        for best in leaders({team: high.score for team, high in highs.items()})
    ]
    return SheetTable(title, [_("Team"), _("Week"), _("Score")], rows)


def _team_honours(sheet: WeeklySheet) -> list[SheetTable]:
    if sheet.league.team_size == 1:
        return []
    kinds = {"game": _("Team high game"), "series": _("Team high series")}
    if sheet.league.handicap_percent:
        kinds |= {
            "handicap_game": _("Team high game with handicap"),
            "handicap_series": _("Team high series with handicap"),
        }
    teams = team_highs(match for matches in sheet.figures.matches.values() for match in matches)
    return [_team_high_scores(sheet, title, kind, teams) for kind, title in kinds.items()]


def _most_improved(sheet: WeeklySheet) -> SheetTable:
    bowlers = sheet.figures.bowlers
    gains = {bowler: gain for bowler, own in bowlers.items() if (gain := own.improvement or 0) > 0}
    rows = [
        row(
            sheet.bowlers[best],
            bowlers[best].starting_average,
            bowlers[best].average,
            gains[best],
            working=sheet.working("bowler", best),
        )
        for best in leaders(gains)
    ]
    return SheetTable(_("Most improved"), [_("Bowler"), _("From"), _("To"), _("Gain")], rows)


def honours_tables(sheet: WeeklySheet) -> list[SheetTable]:
    kinds = {"game": _("High game"), "series": _("High series")}
    if sheet.league.handicap_percent:
        kinds |= {
            "handicap_game": _("High game with handicap"),
            "handicap_series": _("High series with handicap"),
        }
    tables = [_high_scores(sheet, title, kind) for kind, title in kinds.items()]
    return [table for table in (*tables, *_team_honours(sheet), _most_improved(sheet)) if table.rows]


def over_the_basis(sheet: WeeklySheet) -> list[str]:
    """A handicap cannot fall under 0, so these bowlers have an edge on all the rest."""
    league = sheet.league
    return [
        f"{sheet.bowlers[bowler]} ({rating.average})"
        for bowler, own in sheet.figures.bowlers.items()
        if league.handicap_percent and (rating := own.rating) and rating.average > league.handicap_basis
    ]
