"""What every page owes everybody: no grave fault under axe-core, and no sideways scroll on a small phone."""

from axe_playwright_python.base import AXE_SCRIPT

GRAVE = ["serious", "critical"]
SMALL_PHONE = {"width": 360, "height": 740}
# Colours that are still fading from one scheme to the other would be measured half way.
END_TRANSITIONS = "document.getAnimations().forEach(each => each instanceof CSSTransition && each.finish())"
OVERHANG_PX = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
# A rule's impact is that of all its faults, so the milder rules need not run. Only the faults leave the page.
FIND_FAULTS = """async (grave) => {
    const mild = axe._audit.rules.filter((rule) => rule.impact && !grave.includes(rule.impact));
    const rules = Object.fromEntries(mild.map((rule) => [rule.id, {enabled: false}]));
    const {violations} = await axe.run({rules, resultTypes: ["violations"], preload: false});
    return violations
        .filter(({impact}) => grave.includes(impact))
        .flatMap(({id, nodes}) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""


def assert_accessible(page):
    """Judges the page as it stands: light at its own size, then dark at 360 px. Both are put back."""
    page.wait_for_load_state()
    load_axe(page)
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


def load_axe(page):
    """Through DevTools, which the content security policy does not bind, and which copies the script less."""
    if not page.evaluate("'axe' in window"):
        devtools = page.context.new_cdp_session(page)
        devtools.send("Runtime.evaluate", {"expression": AXE_SCRIPT})
        devtools.detach()


def grave_faults(page, scheme):
    page.emulate_media(color_scheme=scheme)
    page.evaluate(END_TRANSITIONS)
    return [f"{scheme}: {fault}" for fault in page.evaluate(FIND_FAULTS, GRAVE)]
