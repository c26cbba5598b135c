"""Matches a sheet's names, teams and dates to a league's, and asks the organizer about any in doubt."""

from django.utils.translation import gettext as _

from games.core.spreadsheets.questions import Questions
from leagues.core.names import closest_names, ids_by_name, normalize_name
from leagues.importing.reader.reading import ParsedGame
from leagues.models import League, Week
from leagues.scores.lineups import roster_places, teams_by_bowler
from leagues.scoring.marks import DERIVED_KINDS
from leagues.uploads.questions import NEW, bowler_choice


class Matcher:
    """Finds a game's week, bowler and team. It may raise Unanswered, or ValueError for an error."""

    def __init__(self, league: League, questions: Questions) -> None:
        self.league = league
        self.ask = questions.ask
        self.weeks = {week.number: week for week in league.weeks.all()}
        self.teams = dict(league.teams.values_list("id", "name"))
        self.bowlers = dict(league.bowlers.listed().values_list("id", "name"))
        self.teams_named, self.bowlers_named = ids_by_name(self.teams), ids_by_name(self.bowlers)
        self.near: dict[str, list[int]] = {}
        self.rosters = {number: roster_places(week) for number, week in self.weeks.items()}
        self.team_in_week = {
            (number, bowler): team
            for number, week in self.weeks.items()
            for bowler, team in teams_by_bowler(week).items()
        }

    def week(self, game: ParsedGame) -> Week:
        if game.week:
            if game.week not in self.weeks:
                raise ValueError(_("This league has no week %d.") % game.week)
            return self.weeks[game.week]
        if on_the_day := [week for week in self.weeks.values() if week.date == game.date]:
            return on_the_day[0]
        text = _("The league has no week on %s. Which week do these scores count for?") % game.date
        if not game.date:
            text = _("Which week do these scores count for?")
        choices = {str(number): f"{week} ({week.date})" for number, week in self.weeks.items()}
        return self.weeks[int(self.ask(game.row, text, choices))]

    def bowler(self, game: ParsedGame, week: Week, *, by_row: bool) -> int | None:
        """Find the bowler, or None for a new one. `by_row` asks row by row, for a name twice in a week."""
        ids = self.bowlers_named.get(normalize_name(game.bowler), [])
        teams = self.teams_named.get(normalize_name(game.team), [])
        if not ids and game.is_unnamed_absence:
            roster = [bowler for bowler, place in self.rosters[week.number].items() if place.team_id in teams]
            choices = self._described(roster or list(self.bowlers), week)
            return int(self.ask(game.row, _("Who was absent? (%s)") % game.row, choices))
        if not ids:
            return self._unknown_bowler(game, week)
        on_team = [bowler for bowler in ids if self.team_in_week.get((week.number, bowler)) in teams]
        for narrowed in [bowler for bowler in ids if str(bowler) == game.entry], on_team, ids:
            if len(narrowed) == 1:
                return narrowed[0]
        where = game.row if by_row else game.team
        text = _("Which %s is this?") % (f"{game.bowler} ({where})" if where else game.bowler)
        return int(self.ask(game.row, text, self._described(ids, week)))

    def substitute(self, game: ParsedGame, week: Week, bowler_id: int, team_id: int) -> int:
        """Find who bowled a game marked as a substitute's. Beside a regular's name, it is somebody else."""
        if not self._is_regular(bowler_id, week, team_id) or game.mark.kind in DERIVED_KINDS:
            return bowler_id
        others = [other for other in self.bowlers if not self._is_regular(other, week, team_id)]
        text = _("%(name)s is on this team, but is marked as a substitute in week %(week)d. Who bowled?")
        facts = {"name": self.bowlers[bowler_id], "week": week.number}
        return int(self.ask(game.row, text % facts, self._described([bowler_id, *others], week)))

    def _is_regular(self, bowler_id: int, week: Week, team_id: int) -> bool:
        place = self.rosters[week.number].get(bowler_id)
        return place is not None and place.team_id == team_id and place.position <= self.league.team_size

    def _unknown_bowler(self, game: ParsedGame, week: Week) -> int | None:
        name = normalize_name(game.bowler)
        if name not in self.near:
            close = closest_names(name, self.bowlers_named, 5, 0.6)
            close += [other for other in self.bowlers_named if set(other.split()) & set(name.split())]
            self.near[name] = [bowler for other in close for bowler in self.bowlers_named[other]]
        # An exported file names a bowler who has since been renamed.
        entry = [bowler for bowler in self.bowlers if str(bowler) == game.entry]
        choices = self._described(entry + self.near[name], week) | {NEW: _("Add as a new bowler")}
        answer = self.ask(game.row, _("This league has no “%s”. Who is it?") % game.bowler, choices)
        return None if answer == NEW else int(answer)

    def _described(self, ids: list[int], week: Week) -> dict[str, str]:
        teams = {bowler: self.teams.get(self.team_in_week.get((week.number, bowler), 0)) for bowler in ids}
        return {str(each): bowler_choice(self.bowlers[each], team, each) for each, team in teams.items()}

    def team(self, game: ParsedGame, week: Week, bowler_id: int | None) -> int:
        own = self.team_in_week.get((week.number, bowler_id or 0))
        if game.is_sub and not game.team and not self.league.is_singles:
            # A substitute bowls for the team of whoever they stand in for, whatever their own.
            absent = self.bowlers_named.get(normalize_name(game.sub_for), [])
            own = self.team_in_week.get((week.number, absent[0])) if len(absent) == 1 else None
        alike = self.teams_named.get(normalize_name(game.team), [])
        named = [team for team in alike if self.teams[team] == game.team] or alike
        if own and (own in named or not game.team or (self.league.is_singles and not named)):
            return own
        if len(named) == 1:
            return named[0]
        text = _("Which team is “%s”?") % (f"{game.team} ({game.row})" if named else game.team)
        if not game.team:
            name = game.row if game.is_vacancy else game.bowler
            text = _("Which team is “%(name)s” on in week %(week)d?") % {"name": name, "week": week.number}
        return int(self.ask(game.row, text, {str(team): name for team, name in self.teams.items()}))
