from io import BytesIO

from PIL import Image

from games.tables.actions.leaving import resign
from games.tables.actions.moderation import void
from tests.games.tables.lines import STRIKE, bowl_next


def test_a_game_in_play_has_no_replay_or_picture(client, seated, ann):
    table = seated(ann)
    bowl_next(table, STRIKE)
    client.force_login(ann)
    assert client.get(f"/replays/{table.id}").url == f"/tables/{table.id}"
    assert client.get(f"/replays/{table.id}/picture.png").status_code == 409


def test_a_game_that_is_made_void_loses_its_replay_and_picture(client, finished):
    table = finished().table
    void(table.id)
    assert client.get(f"/replays/{table.id}").url == f"/tables/{table.id}"
    assert client.get(f"/replays/{table.id}/picture.png").status_code == 409


def test_a_private_game_is_replayed_only_to_its_players_and_has_no_picture(client, finished, ann):
    table = finished(private=True).table
    assert client.get(f"/replays/{table.id}").status_code == 403
    client.force_login(ann)
    page = client.get(f"/replays/{table.id}")
    assert (page.status_code, "og:" in page.text) == (200, False)
    assert client.get(f"/replays/{table.id}/picture.png").status_code == 403


def test_a_public_replay_names_a_picture_of_the_size_that_previews_want(client, finished):
    table = finished().table
    path = f"/replays/{table.id}/picture.png"
    assert f'{path}">' in client.get(f"/replays/{table.id}").text
    picture = Image.open(BytesIO(client.get(path).content))
    assert (picture.format, picture.size) == ("PNG", (1200, 630))


def test_a_game_resigned_before_its_first_ball_says_so(client, seated, ann, bob):
    table = seated(ann, bob)
    resign(table.id, bob)
    assert "before a ball was bowled" in client.get(f"/replays/{table.id}").text


def test_a_replay_names_the_winner_and_the_leaver_and_links_to_the_log(client, finished):
    table = finished().table
    page = client.get(f"/replays/{table.id}").text
    # Twelve balls with no strike are three frames each.
    assert "<strong>ann wins.</strong> bob resigned. Frames bowled: ann 3, bob 3." in page
    assert 'content="ann wins. bob resigned.' in page
    assert f'href="/api/v1/tables/{table.id}/log"' in page
