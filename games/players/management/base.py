from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.core.errors import NotFound, Refusal
from games.players.lookup import players_named
from games.players.models import Player


class PlayerCommand(BaseCommand):
    """A command that takes a player's name, and reports a refusal without a traceback."""

    requires_migrations_checks = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the player's name")

    def handle(self, *args: Any, **options: Any) -> str:
        try:
            return self.handle_name(options["name"])
        except Refusal as refusal:
            raise CommandError(refusal.detail) from refusal

    def handle_name(self, name: str) -> str:
        """Do the work, and return what to print."""
        raise NotImplementedError


def player_named(name: str) -> Player:
    if player := players_named(name).first():
        return player
    raise NotFound("no_such_player", f"No player is called {name!r}.")
