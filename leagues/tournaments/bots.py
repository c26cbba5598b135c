"""Fills a tournament's field with bots."""

from collections.abc import Iterable
from itertools import cycle, islice

from games.bots import LEVELS
from games.rules import RULESETS
from leagues.tournaments.cast import Bot, choose_bots
from leagues.tournaments.models import Entry, Tournament

MAX_BOTS = 63


def bot_field(tournament: Tournament, count: int) -> list[Entry]:
    """Make up to `MAX_BOTS` unsaved entries with different names, taking the levels in turn."""
    return entries_for(tournament, choose_bots(islice(cycle(LEVELS), count), seed=tournament.id))


def entries_for(tournament: Tournament, bots: Iterable[Bot]) -> list[Entry]:
    """Make these bots' unsaved entries. Each has its level's average, from which any handicap comes."""
    ruleset = RULESETS[tournament.ruleset]
    return [
        Entry(bot=bot.level, given_name=bot.name, average=LEVELS[bot.level].average_at(ruleset))
        for bot in bots
    ]
