"""Takes a player to their game in an online tournament."""

from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.errors import Conflict
from games.players.models import Player
from games.tables.actions.limits import check_room_for_another
from games.tables.models import Table
from leagues.tournaments import deadlines
from leagues.tournaments.actions.advancing import take_steps
from leagues.tournaments.actions.entering import own_entry
from leagues.tournaments.actions.lock import locked_row
from leagues.tournaments.actions.tables import start_game
from leagues.tournaments.draws.finals import MatchState
from leagues.tournaments.draws.matches import ScoreState
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Entry
from physics import Hand


class WaitingForOpponent(Conflict):
    """The player has turned up for their match, and its table opens when their opponent does."""

    def __init__(self) -> None:
        detail = _("You have turned up. The match starts when you are both here.")
        super().__init__("waiting_for_opponent", detail)


def bowl(player: Player, tournament_id: str, hand: Hand = Hand.RIGHT) -> Table:
    """Give the table of the player's unfinished game, or else start their next.

    In the finals this turns them up for their match. If the opponent is not there yet it raises
    `WaitingForOpponent`, and asking again within 90 seconds shows that they are still waiting.
    """
    with locked_row(tournament_id) as tournament:
        loaded = take_steps(tournament)
        entry = own_entry(loaded, player)
        refusal = None if entry.pk in loaded.in_play else _start_next(loaded, entry, hand)
    # Looked for after the lock, since a match starts as the tournament is brought up to date.
    running = Table.objects.filter(
        tournament_scores__entry=entry, tournament_scores__state=ScoreState.IN_PLAY
    )
    if table := running.first():
        return table
    # Raised outside the transaction, so that turning up is committed.
    raise refusal or Conflict("game_over", _("Your game has just ended."))


def _start_next(loaded: LoadedTournament, entry: Entry, hand: Hand) -> Conflict | None:
    """Start a qualifying game, or turn up for a match. Return what to say if that leads to no table."""
    tournament = loaded.tournament
    entry.hand, entry.seen_at = hand, timezone.now()
    if tournament.is_qualifying:
        return _start_qualifying_game(loaded, entry)
    drawn = loaded.draw.match_ahead_of(entry.pk)
    if tournament.is_over or drawn is None:
        return Conflict("no_games_left", _("You have no games left in this tournament."))
    if drawn.state != MatchState.READY:
        return Conflict("no_opponent_yet", _("Your next opponent is not known yet."))
    entry.save(update_fields=["hand", "seen_at"])
    return WaitingForOpponent()


def _start_qualifying_game(loaded: LoadedTournament, entry: Entry) -> Conflict | None:
    tournament = loaded.tournament
    if (number := loaded.next_game_of(entry.pk)) is None:
        return Conflict("no_games_left", _("You have bowled all your qualifying games."))
    if timezone.now() < tournament.opens_at:
        return Conflict("not_open_yet", _("Qualifying has not opened yet."))
    if deadlines.has_closed(tournament):
        return Conflict("no_games_left", _("Qualifying has closed."))
    assert entry.player
    check_room_for_another(entry.player)
    entry.save(update_fields=["hand", "seen_at"])
    start_game(tournament, [entry], number)
    return None
