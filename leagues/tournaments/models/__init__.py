"""A tournament stores only its entries and what they bowled. Standings and draws come from those."""

from leagues.tournaments.models.entries import Entry, Withdrawal
from leagues.tournaments.models.scores import Amendment, FinalsMatch, Score
from leagues.tournaments.models.tournaments import Kind, Stage, Tournament

__all__ = ["Amendment", "Entry", "FinalsMatch", "Kind", "Score", "Stage", "Tournament", "Withdrawal"]
