"""What every page owes everybody: no grave fault under axe-core, and no sideways scroll on a small phone."""

from axe_playwright_python.sync_playwright import Axe

GRAVE = {"serious", "critical"}
SMALL_PHONE = {"width": 360, "height": 740}
# Colours that are still fading from one scheme to the other would be measured half way.
END_TRANSITIONS = "document.getAnimations().forEach(each => each instanceof CSSTransition && each.finish())"
OVERHANG_PX = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def assert_accessible(page):
    """Judges the page as it stands: light at its own size, then dark at 360 px. Both are put back."""
    size = page.viewport_size
    was_dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    faults = grave_faults(page, "light")
    page.set_viewport_size(SMALL_PHONE)
    faults += grave_faults(page, "dark")
    if overhang_px := page.evaluate(OVERHANG_PX):
        faults.append(f"scrolls sideways by {overhang_px} px")
    page.set_viewport_size(size)
    page.emulate_media(color_scheme="dark" if was_dark else "light")
    assert not faults, "\n".join([page.url, *faults])


def grave_faults(page, scheme):
    page.emulate_media(color_scheme=scheme)
    page.evaluate(END_TRANSITIONS)
    found = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
    return [
        f"{scheme}: {violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in found.response["violations"]
        if violation["impact"] in GRAVE
        for node in violation["nodes"]
    ]
