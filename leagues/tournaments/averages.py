"""The average from which an online entry's handicap comes. It is found as a league finds a new bowler's."""

from games.bots import LEVELS
from games.rules import RULESETS
from leagues.core.presets import defaults_for
from leagues.rosters.entering_averages import lane_average
from leagues.tournaments.models import Entry, Tournament


def entering_average(entry: Entry, tournament: Tournament) -> int:
    """Give a bot's average or a player's, which is never under a newcomer's: bowling badly earns nothing."""
    if entry.bot:
        return LEVELS[entry.bot].average_at(RULESETS[tournament.ruleset])
    usual = defaults_for(tournament.ruleset, tournament.venue, by_hand=tournament.by_hand)
    measured = lane_average(entry.player, tournament) if entry.player else None
    return max(measured or 0, int(usual["stated_average"]))
