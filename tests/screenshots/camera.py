"""Saves pictures of pages."""

from io import BytesIO

from PIL import Image

from tests.support.rig.processes import ROOT

HELP_IMAGES = ROOT / "docs/help/images"
MARGIN_PX = 10


def photograph(page, name, *parts):
    """Saves the smallest rectangle that holds the parts, which are locators. With none, the window."""
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    area = {"clip": _rectangle_round(parts), "full_page": True} if parts else {}
    picture = Image.open(BytesIO(page.screenshot(animations="disabled", **area)))
    picture.save(HELP_IMAGES / f"{name}.webp", quality=70, method=6)


def _rectangle_round(parts):
    boxes = [part.bounding_box() for part in parts]
    left, top = (max(0, min(box[edge] for box in boxes) - MARGIN_PX) for edge in "xy")
    right = max(box["x"] + box["width"] for box in boxes) + MARGIN_PX
    bottom = max(box["y"] + box["height"] for box in boxes) + MARGIN_PX
    return {"x": left, "y": top, "width": right - left, "height": bottom - top}
