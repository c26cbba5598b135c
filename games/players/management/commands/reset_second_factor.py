from games.players.management.base import PlayerCommand, player_named
from games.players.second_factor.actions import reset_second_factor


class Command(PlayerCommand):
    help = "Turn off two-step sign-in for a player who has lost their app and their recovery codes."

    def handle_name(self, name: str) -> str:
        player = player_named(name)
        reset_second_factor(player)
        return f"{player} is signed out everywhere, and can now sign in with their password alone."
