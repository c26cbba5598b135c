"""Keeps the field in step with the accounts behind it: who may be in it, and at what average.

This reads each account as it is now, so nothing is missed if a signal is lost or an entry races with a mark.
"""

from games.players.models import Player
from leagues.core.presets import defaults_for
from leagues.rosters.entering_averages import lane_average
from leagues.tournaments import deadlines
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Entry, Tournament, Withdrawal


def review_field(loaded: LoadedTournament) -> bool:
    """Bring the entries of a locked tournament up to date, and say whether any changed."""
    tournament = loaded.tournament
    if tournament.is_over or not tournament.is_online:
        return False
    entries = loaded.entries.values()
    moved = [entry for entry in entries if _follow_account(tournament, entry)]
    measured = [entry for entry in entries if _measure(tournament, entry)]
    return bool(moved or measured)


def _follow_account(tournament: Tournament, entry: Entry) -> bool:
    if entry.player is None:
        return False
    if not entry.withdrawal and entry.player.deleted_at:
        entry.go_out(Withdrawal.OWN)
    elif not entry.withdrawal and _is_barred(tournament, entry.player):
        entry.go_out(Withdrawal.BARRED)
    elif entry.withdrawal == Withdrawal.BARRED and _may_come_back(tournament, entry.player):
        entry.come_back()
    else:
        return False
    return True


def _is_barred(tournament: Tournament, player: Player) -> bool:
    """A suspension keeps a player out of every tournament, and a mark only out of some."""
    return not player.is_active or tournament.bars(player)


def _may_come_back(tournament: Tournament, player: Player) -> bool:
    return not (player.deleted_at or _is_barred(tournament, player) or deadlines.has_closed(tournament))


def _measure(tournament: Tournament, entry: Entry) -> bool:
    """Fix an entry's average once, so that the tournament's own games never change its handicap."""
    if entry.average is not None or not (tournament.handicap_percent and tournament.is_qualifying):
        return False
    usual = defaults_for(tournament.ruleset, tournament.venue, by_hand=tournament.by_hand)
    measured = lane_average(entry.player, tournament) if entry.player else None
    # It is never under a newcomer's, so bowling badly beforehand earns nothing.
    entry.average = max(measured or 0, int(usual["stated_average"]))
    entry.save(update_fields=["average"])
    return True
