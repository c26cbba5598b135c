from django.urls import reverse

from games.players.actions import make_admin
from games.players.management.base import PlayerCommand, player_named


class Command(PlayerCommand):
    help = "Let a player into the admin pages, with every permission."

    def handle_name(self, name: str) -> str:
        player = player_named(name)
        make_admin(player)
        return f"{player} is now an admin. The admin pages are at {reverse('admin:index')}"
