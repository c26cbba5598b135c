"""Which open lobbies hear of a change."""

import pytest
from asgiref.sync import sync_to_async
from channels.layers import get_channel_layer

from games.matchmaking.actions.challenges import send_challenge
from games.players.blocks import block
from games.players.tokens import issue_token
from games.tables.actions.leaving import resign
from games.tables.options import TableOptions
from games.tables.pushes import LOBBY_GROUP, push_own_lobbies
from tests.games.realtime.test_consumers import visiting
from tests.games.tables.lines import STRIKE, bowl_next, gutter

pytestmark = pytest.mark.django_db(transaction=True)


def pushes_to(players, *moves):
    """For each move, how many times each player's lobby was told that it is stale."""
    tokens, heard = [issue_token(player, "test") for player in players], []

    async def count(socket):
        pushes = 0
        while (text := (await socket.receive_output(10))["text"]) != "end":
            pushes += '"lobby"' in text
        return pushes

    async def steps(visit):
        sockets = [await visit.open(token=token) for token in tokens]
        for move in moves:
            await sync_to_async(move)()
            await get_channel_layer().group_send(LOBBY_GROUP, {"type": "forward", "text": "end"})
            heard.append([await count(socket) for socket in sockets])

    visiting(steps)
    return heard


def test_only_a_change_of_turn_is_pushed_and_only_to_the_two_it_concerns(seated, ann, bob, cy):
    table = seated(ann, bob, cy)
    balls = [lambda: bowl_next(table, gutter)] * 4
    assert pushes_to([ann, bob, cy], *balls) == [[0, 0, 0], [1, 1, 0], [0, 0, 0], [0, 1, 1]]


def test_a_challenge_is_pushed_to_its_two_players_unless_it_is_blocked(ann, bob, cy):
    block(cy, ann)
    challenges = [lambda other=other: send_challenge(ann, other, TableOptions()) for other in (bob, cy)]
    assert pushes_to([ann, bob, cy], *challenges) == [[1, 1, 0], [1, 0, 0]]


def test_leaving_is_pushed_to_the_leaver_and_to_whoever_gets_their_turn(seated, ann, bob, cy):
    table = seated(ann, bob, cy, play_on=True)
    leavings = [lambda player=player: resign(table.id, player) for player in (bob, ann)]
    assert pushes_to([ann, bob, cy], *leavings) == [[0, 1, 0], [1, 0, 1]]


def test_a_companions_turn_is_pushed_to_their_host(seated, ann):
    table = seated(ann, companions=["Mum", "Dad"])
    assert pushes_to([ann], *[lambda: bowl_next(table, STRIKE)] * 2) == [[1], [1]]


def test_several_lobbies_are_told_in_one_send(monkeypatch):
    sends = []
    monkeypatch.setattr("games.realtime.pushes.publish", sends.append)
    push_own_lobbies(1, 2, None, 3)
    assert [sorted(dict(events)) for events in sends] == [["lobby.1", "lobby.2", "lobby.3"]]
