from datetime import timedelta

from games.tables.models import Table


def test_more_time_is_one_more_ball_on_the_opponents_clock(post, seated, ann, bob, cy):
    table = seated(ann, bob, clock_s=30)
    answers = [post(player, f"/tables/{table.id}/more-time").status_code for player in (ann, cy, bob)]
    assert answers == [409, 403, 200]
    assert Table.objects.get().due_at == table.due_at + timedelta(seconds=30)


def test_a_minutes_clock_holds_six_minutes(post, seated, ann, bob):
    table = seated(ann, bob)  # two minutes for a first ball
    assert [post(bob, f"/tables/{table.id}/more-time").status_code for _ in range(5)] == [200] * 4 + [409]


def test_a_cheer_is_pushed_and_the_next_must_wait(post, heard, seated, ann, bob):
    table = seated(ann, bob)

    def cheer():
        return post(bob, f"/tables/{table.id}/cheers", cheer="nice-ball")

    assert heard(table, cheer) == [
        {"type": "cheer", "version": table.version, "seat": 1, "cheer": "nice-ball"}
    ]
    assert cheer().status_code == 429
    assert post(ann, f"/tables/{table.id}/cheers", cheer="thanks").status_code == 200


def test_a_cheer_is_never_free_text_nor_a_spectators(post, seated, ann, bob, cy):
    path = f"/tables/{seated(ann, bob).id}/cheers"
    assert post(bob, path, cheer="You stink").status_code == 422
    assert post(cy, path, cheer="thanks").status_code == 403
