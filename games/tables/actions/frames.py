"""Storing the frames of a game that is over, so that its cards can be read without its rolls."""

from games.rules import Card
from games.tables.models import Frame, Seat


def frames_of(seat: Seat, card: Card) -> list[Frame]:
    """Make unsaved rows for the card's frames."""
    return [Frame(seat=seat, number=number, **box) for number, box in enumerate(card.as_json()["frames"], 1)]


def store_frames(frames: list[Frame]) -> None:
    # A finished game that is made void has its frames already, and one that release 1.0 began has some.
    Frame.objects.bulk_create(
        frames,
        update_conflicts=True,
        unique_fields=["seat", "number"],
        update_fields=["marks", "splits", "total"],
    )
