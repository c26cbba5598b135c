import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission

from games.players.models import Player
from games.ratings.fair_play.actions import report_player
from games.ratings.leaderboards import LEADERBOARDS
from games.ratings.models import Record, Report
from games.solitaire.models import SolitaireGame
from tests.games.ratings.cards import committed
from tests.games.ratings.fair_play.steps import judge, mark, undo_mark

QUEUE, PLAYERS = "/admin/ratings/reportedplayer/", "/admin/players/player/"


def staff(name, *codenames):
    player = Player.objects.create(username=name, is_staff=True)
    player.user_permissions.set(Permission.objects.filter(codename__in=codenames))
    return player


def act(client, action, player, reason="Looked at it", at=QUEUE):
    form = {"action": action, "_selected_action": player.pk, "answered": "yes", "reason": reason}
    with committed():
        return client.post(f"{at}?q={player.username}", form)


def queue(client):
    rows = client.get(QUEUE).context["cl"].result_list
    return [(row.username, row.open_reports, row.reporters) for row in rows]


def is_marked(player):
    return Player.objects.get(pk=player.pk).is_marked


def test_the_queue_has_a_row_for_each_player_with_the_oldest_open_report_first(players, client):
    ann, bob, cyd, dee = players
    for reporter, player in (ann, dee), (ann, cyd), (ann, bob), (dee, cyd):
        report_player(reporter, player, "program")
    client.force_login(staff("steward", "mark_player"))
    assert queue(client) == [("dee", 1, 1), ("cyd", 2, 2), ("bob", 1, 1)]
    act(client, "dismiss", dee)
    report_player(bob, dee, "program")
    act(client, "mark", cyd)
    assert queue(client) == [("bob", 1, 1), ("dee", 1, 1)]
    act(client, "reopen", dee)
    assert queue(client) == [("dee", 2, 2), ("bob", 1, 1)]


def test_each_decision_needs_a_reason_and_joins_one_history_from_either_page(players, client):
    ann, bob, *_ = players
    report_player(ann, bob, "other", "<b>Odd</b>")
    client.force_login(judge())
    assert "That game stays resigned" in act(client, "mark", bob, reason="").text
    assert not is_marked(bob)
    act(client, "dismiss", bob, "Only two games")
    act(client, "mark", bob, "No spread", at=PLAYERS)
    act(client, "mark", bob, "A second press")
    assert is_marked(bob)
    assert [row.username for row in client.get(f"{PLAYERS}?marked=yes").context["cl"].result_list] == ["bob"]
    act(client, "undo_mark", bob, "A mouse")
    assert not is_marked(bob)
    history = client.get(f"{QUEUE}{bob.pk}/history/", follow=True).context["action_list"]
    assert [entry.change_message for entry in history] == [
        "Dismissed the reports. Reason: Only two games",
        "Marked for unfair play. Reason: No spread",
        "Undid the mark. Reason: A mouse",
    ]
    page = client.get(f"{QUEUE}{bob.pk}/change/")
    assert [action for action, _label in page.context["buttons"]] == ["mark", "reopen"]
    assert "&lt;b&gt;Odd" in page.text
    assert "Reason: A mouse" in page.text


@pytest.mark.parametrize(("codenames", "status"), [(["view_player"], 403), (["view_reportedplayer"], 200)])
def test_an_admin_without_the_permission_cannot_act(players, client, codenames, status):
    ann, bob, *_ = players
    report_player(ann, bob, "program")
    client.force_login(staff("clerk", *codenames))
    assert {client.get(path).status_code for path in (QUEUE, f"{QUEUE}{bob.pk}/change/")} == {status}
    act(client, "mark", bob), act(client, "mark", bob, at=PLAYERS), act(client, "dismiss", bob)
    assert (is_marked(bob), Report.objects.open().count(), LogEntry.objects.count()) == (False, 1, 0)


def test_an_admin_can_neither_read_the_reports_of_themselves_nor_undo_their_own_mark(players, client):
    steward = staff("steward", "mark_player", "view_player")
    mark(steward)
    report_player(players[0], steward, "program")
    client.force_login(steward)
    assert queue(client) == []
    assert client.get(f"{QUEUE}{steward.pk}/change/").status_code == 302
    act(client, "undo_mark", steward, at=PLAYERS), act(client, "dismiss", steward)
    assert (is_marked(steward), Report.objects.open().count()) == (True, 1)


def test_a_mark_takes_a_player_off_every_board_until_it_is_undone(players):
    ann, bob, *_ = players
    for player, figure in (ann, 200), (bob, 100):
        figures = {board.column: figure for board in LEADERBOARDS.values()}
        Record.objects.create(
            player=player, ruleset="ten-pin", solvable=False, qualifying_games=10, **figures
        )
        day = {"day": "2026-03-01", "finished_at": "2026-03-01T12:00Z"}
        SolitaireGame.objects.create(player=player, rules="sackson", total=figure, **day)

    def boards():
        daily = SolitaireGame.objects.leaderboard("2026-03-01")
        yield [(game.place, game.player.username, game.total) for game in daily]
        yield from (board.leaders("ten-pin") for board in LEADERBOARDS.values())

    mark(ann)
    assert list(boards()) == [[(1, "bob", 100)]] * 4
    undo_mark(ann)
    assert list(boards()) == [[(1, "ann", 200), (2, "bob", 100)]] * 4
