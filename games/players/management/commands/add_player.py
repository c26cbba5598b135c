from games.players.actions import add_player
from games.players.management.base import PlayerCommand


class Command(PlayerCommand):
    help = "Make a player and print an API token as the last line. `reset_link` lets them set a password."

    def handle_name(self, name: str) -> str:
        player, secret = add_player(name)
        return f"Added {player}. This API token is shown only once:\n{secret}"
