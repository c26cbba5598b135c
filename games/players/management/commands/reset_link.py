from django.conf import settings

from games.players.actions import issue_reset_path
from games.players.management.base import PlayerCommand, player_named


class Command(PlayerCommand):
    help = "Print a one-time link at which a player can set a new password."

    def handle_name(self, name: str) -> str:
        player = player_named(name)
        advice = "Open this link" if settings.SITE_URL else "Open this path at the site's address"
        link = settings.SITE_URL + issue_reset_path(player)
        return f"{advice} to set {player}'s password. It works once:\n{link}"
