from leagues.models.league import League, Venue
from leagues.models.rosters import Bowler, JoinRequest, RosterSpot, StandIn, Team
from leagues.models.schedule import Pairing, Week
from leagues.models.scores import Correction, Game, Series

__all__ = [
    "Bowler",
    "Correction",
    "Game",
    "JoinRequest",
    "League",
    "Pairing",
    "RosterSpot",
    "Series",
    "StandIn",
    "Team",
    "Venue",
    "Week",
]
