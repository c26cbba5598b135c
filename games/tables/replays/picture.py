"""The picture that a link to a replay shows in a chat: the game's scorecards."""

from io import BytesIO

from django.db.models import Prefetch
from django.utils.translation import gettext as _
from PIL import Image, ImageDraw, ImageFont

from games.core.rulesets import boxes_of
from games.tables.models import Frame, Seat, Table
from physics import Hand

WIDTH_PX, HEIGHT_PX = 1200, 630
_MARGIN_PX, _HEADING_PX, _CARD_PX, _NAME_PX = 50, 110, 126, 44
_MAX_BOX_PX = 110
_NIGHT, _NEON, _PAPER, _INK, _STRIPE = "#0c0a1a", "#ffb547", "#fdf8ea", "#1f2440", "#d5283f"


def share_picture(table: Table) -> bytes:
    """Draw a finished game's cards as a PNG, from its stored frames."""
    frames = Prefetch("frames", Frame.objects.order_by("number"))
    seats = table.seats.select_related("player").prefetch_related(frames)
    image = Image.new("RGB", (WIDTH_PX, HEIGHT_PX), _NIGHT)
    pen = ImageDraw.Draw(image)
    _write(pen, (_MARGIN_PX, 60), "Second Arrow", 56, _NEON, "lm")
    _write(pen, (WIDTH_PX - _MARGIN_PX, 60), f"{table.game_title}, {table.way_name}", 36, _PAPER, "rm")
    gap_px = (HEIGHT_PX - _HEADING_PX - _CARD_PX * len(seats)) // (len(seats) + 1)
    for seat in seats:
        top = _HEADING_PX + gap_px + seat.number * (_CARD_PX + gap_px)
        _write(pen, (_MARGIN_PX, top + 20), _label(seat), 34, _PAPER, "lm")
        _write(pen, (WIDTH_PX - _MARGIN_PX, top + 20), str(seat.total), 42, _NEON, "rm")
        _draw_frames(pen, seat, top + _NAME_PX, top + _CARD_PX - 6)
    png = BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def _label(seat: Seat) -> str:
    # A level's own name already says that it is a bot's.
    notes = [_("bot")] if seat.bot_name else []
    if seat.hand == Hand.LEFT:
        notes.append(_("left-handed"))
    if seat.departure:
        # Whoever left comes last whatever their total, so the picture says so.
        notes.append(_("left early"))
    return f"{seat.name} ({', '.join(notes)})" if notes else str(seat.name)


def _draw_frames(pen: ImageDraw.ImageDraw, seat: Seat, top: int, bottom: int) -> None:
    boxes, frames = boxes_of(seat.table.discipline.ruleset), list(seat.frames.all())
    box_px = min((WIDTH_PX - 2 * _MARGIN_PX) / sum(boxes), _MAX_BOX_PX)
    for index, count in enumerate(boxes):
        left = _MARGIN_PX + sum(boxes[:index]) * box_px
        pen.rectangle((left, top, left + count * box_px, bottom), _PAPER, _INK, 2)
        if index >= len(frames):
            continue
        for box, mark in enumerate(frames[index].marks):
            _write(pen, (left + (box + 0.5) * box_px, top + 20), mark, 26, _STRIPE if mark in "X/" else _INK)
        if (total := frames[index].total) is not None:
            _write(pen, (left + count * box_px / 2, bottom - 21), str(total), 32, _INK)


def _write(
    pen: ImageDraw.ImageDraw, at: tuple[float, float], text: str, px: int, colour: str, anchor: str = "mm"
) -> None:
    pen.text(at, text, colour, ImageFont.load_default(px), anchor)
