"""Tournaments on whose pages every form of an organizer is shown."""

from games.players.models import Player
from leagues.corrections.actions import APPROVED
from leagues.tournaments.actions.opening import open_tournament
from leagues.tournaments.models import Entry, Tournament
from leagues.tournaments.organizing.actions.stages import close_qualifying
from tests.leagues.tournaments.steps import online


def _with_games(tournament):
    for pins, entry in enumerate(tournament.entries.all()[:2], start=160):
        entry.scores.create(number=1, pins=pins)
    return f"/tournaments/{tournament.id}"


def _at_alley(organizer, long_name):
    terms = {"venue": "alley", "finals": "bracket", "finalists": 4, "handicap_percent": 90}
    entries = [Entry(given_name=name, average=150) for name in ("Ann", long_name, "Cy")]
    return open_tournament(Tournament(name=long_name, organizer=organizer, **terms), entries)


def alley_in_finals(organizer, long_name="Bob"):
    """Give the address of a bracket whose final is ready."""
    tournament = _at_alley(organizer, long_name)
    address = _with_games(tournament)
    close_qualifying(organizer, tournament.id, APPROVED)
    return address


def organizers_pages(organizer):
    qualifying, finals = _with_games(_at_alley(organizer, "Bob")), alley_in_finals(organizer)
    hosted = online(Player.objects.create_user("entrant"), organizer=organizer)
    return [
        *(f"{qualifying}/{page}" for page in ("organize", "scores", "import", "settings")),
        f"{finals}/matches",
        f"{_with_games(hosted)}/entries/{hosted.entries.get().pk}",
    ]
