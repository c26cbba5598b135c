"""Weighs the table page as `bin/serve` sends it, and times its frames in headless Chromium."""

import shutil
import sys
from secrets import token_urlsafe
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.support.cli import Finding, report
from benchmarks.support.server import served

MAX_PAGE_KB = 200
MAX_FRAME_MS = 8
SCREENS = {"Phone": (390, 844, 2), "Desktop": (1280, 800, 1)}
FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-sync"]

_TRANSFERS = """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
    .map(({name, transferSize, decodedBodySize}) => [name, transferSize, decodedBodySize])"""

_BOWL_A_FIRST_BALL = """async (by_hand) => {
    const {request} = await import("/static/site/api.js");
    const {id} = await (await request("/api/v1/tables", {bots: [1], lane: "house", by_hand})).json();
    await request(`/api/v1/tables/${id}/rolls`, {
        request_id: "first-ball",
        number: 1,
        delivery: {stance: 27, target: 16.5, speed: 9, hook: 68},
        release: by_hand ? {lean_deg: 3, pace: 0, bend_deg: 0} : null,
    });
    return id;
}"""

# Every 60th of a second of a real ball and its sweep. Reading a pixel forces the raster.
_FRAMES = """async (isBlank) => {
    const from = (name) => import(`/static/tables/${name}.js`);
    const [{setup}, {LaneView}, {sceneAt}, {swept, SWEEP_MS}] =
        await Promise.all(["page", "lane/view", "lane/motion", "lane/sweep"].map(from));
    const {rolls: [roll]} = await (await fetch(`${setup.api}/rolls?after=0`)).json();
    const canvas = document.querySelector("#lane"), context = canvas.getContext("2d");
    const view = new LaneView(canvas, () => {}), endMs = roll.recording.duration_ms, times = [];
    for (let ms = 0; ms < endMs + SWEEP_MS; ms += 1000 / 60) {
        const start = performance.now();
        if (isBlank) Object.assign(context, {fillStyle: "#000"}).fillRect(0, 0, canvas.width, canvas.height);
        else view.show(swept(sceneAt(roll, ms), roll.sweep, Math.max(0, ms - endMs) / SWEEP_MS));
        context.getImageData(0, 0, 1, 1);
        times.push(performance.now() - start);
        await new Promise((resolve) => setTimeout(resolve));
    }
    return times;
}"""


def weight(page: Page, way: str, site_url: str) -> list[Finding]:
    transfers = page.evaluate(_TRANSFERS)
    sent_kb, plain_kb = (sum(transfer[column] for transfer in transfers) / 1000 for column in (1, 2))
    foreign = sum(not name.startswith(f"{site_url}/") for name, *_ in transfers)
    return [
        Finding(
            f"{way}: sent, with headers",
            f"under {MAX_PAGE_KB} KB",
            f"{sent_kb:.0f} KB",
            sent_kb < MAX_PAGE_KB,
        ),
        Finding(f"{way}: uncompressed", "", f"{plain_kb:.0f} KB in {len(transfers)} files", None),
        Finding(f"{way}: from another host", "none", str(foreign), foreign == 0),
    ]


def frames(page: Page, screen: str) -> list[Finding]:
    drawn, blank = (page.evaluate(_FRAMES, is_blank) for is_blank in (False, True))
    drawn_ms, blank_ms = (quantiles(times, n=20)[-1] for times in (drawn, blank))
    measured = f"{drawn_ms:.1f} ms (median {median(drawn):.1f})"
    return [
        Finding(f"{screen} frame, p95", f"under {MAX_FRAME_MS} ms", measured, drawn_ms < MAX_FRAME_MS),
        Finding(f"{screen} blank canvas, p95", "", f"{blank_ms:.1f} ms", None),
    ]


def sign_up(page: Page, site_url: str) -> None:
    page.goto(f"{site_url}/accounts/signup/")
    page.locator("[name=username]").fill("ann")
    password = token_urlsafe()
    for field in page.locator("[type=password]").all():
        field.fill(password)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def measure(browser: Browser, site_url: str) -> list[Finding]:
    """Weigh a table of each way. The frames are those of a ball by hand, which has the most to draw."""
    host = browser.new_page()
    sign_up(host, site_url)
    tables = {way: host.evaluate(_BOWL_A_FIRST_BALL, way == "By hand") for way in ("By sliders", "By hand")}

    def visit(table_id: str, width: int, height: int, ratio: int) -> Page:
        page = browser.new_page(
            viewport={"width": width, "height": height},
            device_scale_factor=ratio,
            has_touch=width < height,
            storage_state=host.context.storage_state(),
        )
        page.goto(f"{site_url}/tables/{table_id}", wait_until="networkidle")
        return page

    findings: list[Finding] = []
    for way, table_id in tables.items():
        with visit(table_id, *SCREENS["Phone"]) as page:
            findings += weight(page, way, site_url)
    for screen, size in SCREENS.items():
        with visit(tables["By hand"], *size) as page:
            findings += frames(page, screen)
    return findings


def main() -> int:
    with TemporaryDirectory() as folder, served(folder) as site_url, sync_playwright() as playwright:
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        return report("The table page", measure(browser, site_url))


if __name__ == "__main__":
    sys.exit(main())
