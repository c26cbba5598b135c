"""Enters a scorebook's finished cards as one game of a week."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.core.errors import Invalid
from games.players.models import Player
from games.scorebook.models import AlleyCard
from leagues.core.lock import locked_league_for_organizer
from leagues.models import Game, Week
from leagues.scores.actions import RecordedScores, record_scores, week_to_score
from leagues.scores.lineups import ScoreLine, roster_places, stored_lineups
from leagues.scoring.marks import BOWLED, Mark


class CardAssignment(NamedTuple):
    """The league bowler whose game a card is. With no team, it counts for the one they are on that week."""

    card: AlleyCard
    bowler_id: int
    team_id: int | None


def enter_cards(
    organizer: Player, league_id: str, week_number: int, game: int, cards: list[CardAssignment], reason: str
) -> RecordedScores:
    with locked_league_for_organizer(organizer, league_id) as league:
        week = week_to_score(league, week_number)
        if not cards:
            raise Invalid("no_bowler", _("Choose a league bowler for at least one card."))
        teams = {entry.bowler_id: place.team_id for place, entry in stored_lineups(week).items()}
        teams = {bowler_id: place.team_id for bowler_id, place in roster_places(week).items()} | teams
        lines = []
        for card, bowler_id, team_id in cards:
            _check_card(card, week, game, bowler_id)
            if not (team_id := team_id or teams.get(bowler_id)):
                raise Invalid("no_team", _("%s is a substitute, so choose a team.") % card.name)
            lines.append(ScoreLine(team_id, bowler_id, {game: Mark(BOWLED, card.line.card.total)}))
        recorded = record_scores(organizer, league_id, {week_number: lines}, reason=reason)
        for card, bowler_id, _team_id in cards:
            Game.objects.filter(series__week=week, series__bowler=bowler_id, number=game).update(card=card)
        return recorded


def _check_card(card: AlleyCard, week: Week, number: int, bowler_id: int) -> None:
    if card.game.ruleset != week.league.ruleset:
        raise Invalid("other_game", _("This league bowls %s, and this card does not.") % week.league.ruleset)
    if not card.line.card.is_complete:
        raise Invalid("unfinished_card", _("%s has not finished this game.") % card.name)
    # A card may be entered again as the same game, since it may have been corrected.
    entered = Game.objects.filter(card=card, series__week__league=week.league_id)
    if other := entered.exclude(series__week=week, series__bowler=bowler_id, number=number).first():
        problem = _(
            "The card of %(name)s already counts as game %(game)d of %(bowler)s in week %(week)d. "
            "To move it, first clear or change that score under Scores."
        )
        where = {"game": other.number, "bowler": other.series.bowler, "week": other.series.week.number}
        raise Invalid("card_entered", problem % (where | {"name": card.name}))
