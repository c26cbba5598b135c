from django.test import Client

from games.bots.choice import choose
from games.bots.levels import LEVELS
from games.tables.loading import LoadedTable, find_table
from tests.games.players.second_factor.steps import App

# RFC 6238's example, so that the stored site holds no secret.
AUTHENTICATOR = App("GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ")


class Member(Client):
    """A signed-in player, who uses the API as the site's pages do."""

    def __init__(self, player):
        super().__init__(headers={"Host": "localhost"})
        self.player = player
        self.force_login(player)

    def read(self, path):
        return _accepted(self.get(f"/api/v1{path}"))

    def send(self, path, method="POST", /, **body):
        send = getattr(self, method.lower())
        return _accepted(send(f"/api/v1{path}", body, content_type="application/json"))

    def bowl(self, table_id, line=None):
        """Bowl what `line` gives for the roll's number, or else what the best bot would."""
        loaded = LoadedTable.of(find_table(table_id))
        table, state, number = loaded.table, loaded.state, loaded.table.next_roll
        seen = state.observed_balls(loaded.up.number)
        delivery = line(number) if line else choose(LEVELS[5], state.rack, table.pattern, seen, str(number))
        ball = {"request_id": str(number), "number": number, "delivery": delivery.as_json()}
        if table.by_hand:
            ball["release"] = {"lean_deg": number % 5 - 2.1, "pace": number % 3 / 50, "bend_deg": number % 4}
        self.send(f"/tables/{table_id}/rolls", **ball)


def take_turns(table_id, members, line=None, balls=100):
    """Have these people bowl until none of them is up, or until they have bowled so many balls."""
    by_player = {member.player.pk: member for member in members}
    for _ in range(balls):
        up = LoadedTable.of(find_table(table_id)).up
        if not (up and up.player_id):
            return
        by_player[up.player_id].bowl(table_id, line)


def _accepted(answer):
    assert answer.status_code == 200, answer.text
    return answer.json()
