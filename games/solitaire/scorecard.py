"""A blank scorecard, ruled in millimetres to fit both A4 and Letter on their sides."""

from django.template.loader import render_to_string

from games.core.rulesets import boxes_of
from games.rules import TEN_PIN

LINES = 7
FIRST_LINE_MM, LINE_PITCH_MM = 28, 23
FIRST_FRAME_MM, BOX_MM, FRAME_MM = 44, 7, 21


def draw_blank_scorecard() -> str:
    frames = [
        {
            "left_mm": FIRST_FRAME_MM + index * FRAME_MM,
            "boxes_mm": range(FRAME_MM - boxes * BOX_MM, FRAME_MM, BOX_MM),
        }
        for index, boxes in enumerate(boxes_of(TEN_PIN))
    ]
    context = {
        "frames": frames,
        "lines_mm": [FIRST_LINE_MM + line * LINE_PITCH_MM for line in range(LINES)],
        "box_mm": BOX_MM,
        "frame_mm": FRAME_MM,
    }
    return render_to_string("solitaire/scorecard.svg", context)
