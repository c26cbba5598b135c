"""Tournaments whose scores are stored directly, for the pages to show."""

from django.utils import timezone

from leagues.tournaments.actions.lock import locked_tournament
from leagues.tournaments.actions.opening import open_tournament
from leagues.tournaments.models import Entry, Score, Stage, Tournament
from tests.leagues.tournaments.steps import load, online


def at_an_alley(blocks, **terms):
    """Open an alley's tournament, given each name's qualifying games."""
    usual = {"name": "Club Championship", "venue": "alley", "games": max(map(len, blocks.values()))}
    tournament = open_tournament(Tournament(**usual | terms))
    entries = Entry.objects.bulk_create(Entry(tournament=tournament, given_name=name) for name in blocks)
    store_games({entry: blocks[entry.name] for entry in entries})
    return tournament


def qualified(*players, **terms):
    """Open an online stepladder whose qualifying has ended with these players in this order."""
    tournament = online(*players, **{"finals": "stepladder", "finalists": len(players)} | terms)
    store_games({entry: [200 - place] for place, entry in enumerate(tournament.entries.all())})
    return start_finals(tournament)


def store_games(blocks):
    Score.objects.bulk_create(
        Score(entry=entry, number=number, pins=pins)
        for entry, games in blocks.items()
        for number, pins in enumerate(games, start=1)
    )


def start_finals(tournament):
    with locked_tournament(tournament.id) as loaded:
        loaded.tournament.stage, loaded.tournament.closes_at = Stage.LAST_GAMES, timezone.now()
    return tournament


def store_match(tournament, higher, lower):
    """Give the first match that is ready its next scores: the higher seed's, and the lower's."""
    drawn = next(each for each in load(tournament).draw.matches if each.state == "ready")
    with locked_tournament(tournament.id) as loaded:
        for entry_id, pins in zip(drawn.entries, (higher, lower), strict=True):
            loaded.stored_match(drawn).scores.create(
                entry_id=entry_id, number=drawn.verdict.number, pins=pins
            )
