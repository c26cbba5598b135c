from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission
from django.test import Client

from games.players.actions import suspend
from games.players.credentials import SessionCredential, TokenCredential
from games.players.models import Player
from games.players.tokens import digest_of, issue_token
from games.realtime.heartbeats import CloseCode, check_sockets
from games.tables.consumers import LobbyConsumer, TableConsumer


def socket_at(table_id, credential):
    """A table's consumer, or the lobby's for None, as the middleware and the router leave it."""
    socket = TableConsumer() if table_id else LobbyConsumer()
    route = {"kwargs": {"table_id": table_id}}
    socket.scope = {"player": Player(pk=credential.player_id), "credential": credential, "url_route": route}
    return socket


def by_token(player):
    return TokenCredential(player.pk, digest_of(issue_token(player, "test")))


def by_session(player, client=None):
    client = client or Client()
    client.force_login(player)
    return SessionCredential(player.pk, client.session.session_key, player.password)


def news(*sockets):
    return [check_sockets(sockets).get(socket) for socket in sockets]


@pytest.mark.parametrize("credential", [by_token, by_session])
def test_a_suspended_player_loses_every_socket(seated, ann, bob, credential):
    table = seated(ann, bob)
    sockets = [socket_at(where, credential(who)) for who in (ann, bob) for where in (table.id, None)]
    suspend(ann, by=bob)
    assert news(*sockets) == [CloseCode.SIGNED_OUT, CloseCode.SIGNED_OUT, table.version, None]


def test_revoking_or_signing_out_closes_that_socket_alone(ann, client):
    sockets = [socket_at(None, each) for each in (by_token(ann), by_session(ann, client))]
    ann.tokens.all().delete()
    client.post("/accounts/logout/")
    sockets += [socket_at(None, by_token(ann)), socket_at(None, by_session(ann))]
    assert news(*sockets) == [CloseCode.SIGNED_OUT, CloseCode.SIGNED_OUT, None, None]


def test_a_new_password_closes_sessions_but_not_tokens(ann):
    sockets = socket_at(None, by_session(ann)), socket_at(None, by_token(ann))
    ann.set_password("another")
    ann.save()
    assert news(*sockets) == [CloseCode.SIGNED_OUT, None]


def test_a_lapsed_session_loses_its_socket(ann, time_machine):
    socket = socket_at(None, by_session(ann))
    time_machine.move_to(timedelta(weeks=3))
    assert news(socket) == [CloseCode.SIGNED_OUT]


def test_a_private_table_keeps_only_its_players_and_admins(seated, ann, bob, cy):
    table = seated(ann, private=True)
    cy.user_permissions.add(Permission.objects.get(codename="view_table"))
    sockets = [socket_at(table.id, by_token(player)) for player in (ann, bob, cy)]
    assert news(*sockets) == [table.version, CloseCode.NOT_ADMITTED, table.version]


@pytest.mark.parametrize("tables", [1, 10])
def test_a_beat_takes_six_queries_however_many_sockets(seated, ann, bob, tables, django_assert_num_queries):
    ids = [seated(ann, private=True).id for _ in range(tables)]
    sockets = [socket_at(table_id, each) for table_id in ids for each in (by_token(ann), by_session(bob))]
    with django_assert_num_queries(6):
        check_sockets(sockets)
