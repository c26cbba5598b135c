from games.tables.actions.leaving import resign
from games.tables.models import Frame
from tests.games.tables.lines import bowl_next, gutter


def test_the_picture_is_drawn_from_the_stored_frames_and_not_the_rolls(client, seated, ann):
    table = seated(ann)
    bowl_next(table, gutter)
    resign(table.id, ann)

    def picture():
        response = client.get(f"/replays/{table.id}/picture.png")
        assert response["Content-Type"] == "image/png"
        return response.content

    first = picture()
    table.rolls.all().delete()
    assert picture() == first
    Frame.objects.update(marks=["9"])
    assert picture() != first
