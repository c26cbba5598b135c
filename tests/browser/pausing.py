"""A test presses faster than a person, and a page drops a second press that comes too soon at one spot."""

FORGET = "sessionStorage.removeItem('last-press')"


def pause_before_each_click(context):
    """Count each of a test's clicks and taps as a press of its own, however soon it follows another.

    Each begins with a move of the mouse, whereas there is none between the two halves of a double click.
    """
    context.add_init_script(f"addEventListener('mousemove', () => {FORGET}, true)")


def forget_last_press(page):
    """As if the person had paused before the next key, without the wait."""
    page.evaluate(FORGET)
