"""Turns a report's games into the league's own. The rules for a score are those of the score grid."""

from collections import defaultdict

from django.utils.translation import gettext as _

from games.core.errors import Invalid
from leagues.core.names import normalize_name
from leagues.corrections.actions import SeasonChange
from leagues.models import Game, League, Pairing
from leagues.night.reports import MatchGames, slots_of, stored_games
from leagues.rosters.actions.bowlers import create_bowler
from leagues.schedule.actions.closing import settle_pairing
from leagues.scores.actions import write_scores
from leagues.scores.lineups import LineupPlace, ScoreLine
from leagues.scoring.marks import Mark


def write_games(
    change: SeasonChange, pairing: Pairing, games: MatchGames, *, is_pre_bowled: bool
) -> list[str]:
    """Complete a match, inside the league's lock, and return the names of the substitutes who were added.

    A game that is stored already is never changed.
    """
    stored = stored_games(pairing)
    games = {slot: game for slot, game in games.items() if slot not in stored}
    _check_complete(pairing, games | stored)
    added = _add_substitutes(change.league, games)
    numbers = range(1, change.league.games_a_series + 1)
    marks: dict[tuple[LineupPlace, int | None], dict[int, Mark | None]] = defaultdict(
        lambda: dict.fromkeys(numbers)
    )
    for slot, game in sorted((games | stored).items()):
        bowler_id = added[normalize_name(game.new_name)][0] if game.new_name else game.bowler_id
        marks[slot.place, bowler_id][slot.number] = game.mark
    entered = {(slot.place, game.bowler_id) for slot, game in stored.items()}
    lines = [
        ScoreLine(place.team_id, who, own, place.position, None if (place, who) in entered else is_pre_bowled)
        for (place, who), own in marks.items()
    ]
    write_scores(change, {pairing.week.number: lines})
    _link_cards(pairing, games)
    if pairing.postponed_until:
        settle_pairing(Pairing.objects.get(id=pairing.id))
    return [name for _id, name in added.values()]


def _link_cards(pairing: Pairing, games: MatchGames) -> None:
    for (team_id, position, number), game in games.items():
        if game.card_id:
            series = pairing.week.series.filter(team=team_id, position=position)
            Game.objects.filter(series__in=series, number=number).update(card=game.card_id)


def _check_complete(pairing: Pairing, games: MatchGames) -> None:
    slots, teams = slots_of(pairing), {team.id: team for team in (pairing.home, pairing.away) if team}
    if slot := min(games.keys() - slots, default=None):
        problem = _("This match has no game %(number)d for position %(position)d of that team.")
        raise Invalid("not_in_match", problem % slot._asdict(), field=slot.place.field(slot.number))
    if slot := next((slot for slot in slots if slot not in games), None):
        problem = _("%(team)s has no game %(number)d in position %(position)d.")
        facts = slot._asdict() | {"team": teams[slot.team_id]}
        raise Invalid("game_missing", problem % facts, field=slot.place.field(slot.number))


def _add_substitutes(league: League, games: MatchGames) -> dict[str, tuple[int, str]]:
    """Add each new name to the league, on no team. Return their ids and names, by normalized name."""
    named = {normalize_name(game.new_name): (slot, game) for slot, game in games.items() if game.new_name}
    listed = {normalize_name(each.name): each for each in league.bowlers.listed()} if named else {}
    added = {}
    for key, (slot, game) in named.items():
        if league.is_singles:
            problem = _("In a singles league, only an organizer can add a bowler.")
            raise Invalid("no_new_bowlers", problem, field=slot.place.field())
        if key in listed:
            problem = _("%s is in the league already. Choose them from the list, or add a middle initial.")
            raise Invalid("name_taken", problem % listed[key], field=slot.place.field())
        added[key] = create_bowler(league, game.new_name).id, game.new_name
    return added
