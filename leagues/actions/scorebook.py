"""Entering a scorebook's finished cards as one game of a week at a real alley."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.players.models import Player
from games.refusals import NotThat
from games.scorebook.models import AlleyCard
from leagues.access import league_to_run
from leagues.actions.scores import Line, Mark, Recorded, record_scores, week_to_score
from leagues.lineups import roster_places, stored_lineups
from leagues.models import Game, Week


class Credit(NamedTuple):
    """Whose game a card is. With no team, it counts for the one that the bowler is on that week."""

    card: AlleyCard
    bowler_id: int
    team_id: int | None = None


def enter_cards(
    organizer: Player, league_id: str, week_number: int, game: int, credited: list[Credit], reason: str = ""
) -> Recorded:
    league = league_to_run(league_id, organizer)
    teams = _teams_of_bowlers(week_to_score(league, week_number))
    if not credited:
        raise NotThat("no_bowler", _("Choose a league bowler for at least one card."))
    lines = []
    for card, bowler_id, team_id in credited:
        scored = card.line.card
        if card.game.ruleset != league.ruleset:
            raise NotThat("other_game", _("This league bowls %s, and this card does not.") % league.ruleset)
        if not scored.is_complete:
            raise NotThat("unfinished_card", _("%s has not finished this game.") % card.name)
        if not (team_id := team_id or teams.get(bowler_id)):
            raise NotThat("no_team", _("%s is a substitute, so choose a team.") % card.name)
        lines.append(Line(team_id, bowler_id, {game: Mark(Game.Kind.BOWLED, scored.total)}))
    return record_scores(organizer, league_id, {week_number: lines}, reason=reason)


def _teams_of_bowlers(week: Week) -> dict[int | None, int]:
    bowling = {entry.bowler_id: place for place, entry in stored_lineups(week).items()}
    return {bowler: place.team_id for bowler, place in [*roster_places(week).items(), *bowling.items()]}
