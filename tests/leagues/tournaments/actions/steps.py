"""Short cuts to each stage of a tournament, for tests in which the bowling is not the point."""

from django.utils import timezone

from games.core.errors import Conflict
from leagues.tournaments.actions.bowling import bowl
from leagues.tournaments.actions.lock import locked_tournament
from leagues.tournaments.models import Stage
from tests.leagues.tournaments.steps import load, online

START = "2027-01-05T12:00Z"


def store_games(tournament, *pins):
    """Give each entry in turn its first qualifying game."""
    for entry, total in zip(tournament.entries.all(), pins, strict=False):
        entry.scores.create(number=1, pins=total)


def close_qualifying(tournament):
    with locked_tournament(tournament.id) as loaded:
        loaded.tournament.stage = Stage.LAST_GAMES


def in_finals(*players, **terms):
    """Open a stepladder whose seeds are these players in order, and then any bots."""
    tournament = online(*players, **{"finals": "stepladder", "finalists": 64} | terms | {"bots": ()})
    for level in terms.get("bots", ()):
        tournament.entries.create(bot=level, given_name="Test Bot")
    store_games(tournament, *range(200, 100, -1))
    close_qualifying(tournament)
    return tournament


def press_bowl(player, tournament):
    """Give the player's table, or the code of the refusal."""
    try:
        return bowl(player, tournament.id)
    except Conflict as refusal:
        return refusal.code


def start_match(tournament, one, other):
    assert press_bowl(one, tournament) == "waiting_for_opponent"
    return bowl(other, tournament.id)


def store_match(tournament, pins):
    """Give the match that is called its next scores, from the pins of each player."""
    with locked_tournament(tournament.id) as loaded:
        drawn = loaded.draw.match_ahead_of(loaded.entry_of(next(iter(pins))).pk)
        match = loaded.stored_match(drawn)
        for player, total in pins.items():
            match.scores.create(entry=loaded.entry_of(player), number=drawn.verdict.number, pins=total)
        match.called_at = None
        match.save()


def set_mark(player, is_marked=True):
    player.marked_at = timezone.now() if is_marked else None
    player.save(update_fields=["marked_at"])


def stage_of(tournament):
    return load(tournament).tournament.stage


def places_in(tournament):
    return {entry.name: entry.place for entry in tournament.entries.all()}
