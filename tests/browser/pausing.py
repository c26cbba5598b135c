"""A test presses faster than a person, and a pad drops a second press that comes too soon at one spot."""


def forget_last_press(page):
    """As if the person had paused, without the wait."""
    page.evaluate("sessionStorage.removeItem('last-press')")
