"""Measures what the largest league's import and open sheets cost everybody else, beside release 1.0."""

import asyncio
import sys
from argparse import ArgumentParser

from benchmarks.league_night.measuring import (
    SHEETS,
    Import,
    OpenSheets,
    import_season,
    save_under_open_sheets,
    season_file,
)
from benchmarks.league_night.sites import TEAMS, WEEKS, Code, league_site
from benchmarks.support.cli import Finding, report
from benchmarks.support.release import RELEASE_1_0, checkout_of
from tests.support.rig.processes import ROOT

MAX_WAIT_S = 0.5
MAX_PREVIEW_KB = 300

THIS_CODE = Code(ROOT, "benchmarks.datasets.league.bowled_league", "SeasonFigures")
WITH_EVERY_FEATURE = Code(ROOT, "benchmarks.datasets.full_league.full_league", "SeasonFigures")


def measure(code: Code) -> tuple[Import, OpenSheets]:
    with league_site(code, is_unbowled=True) as site:
        imported = asyncio.run(import_season(site, season_file(has_substitutes=False)))
        return imported, asyncio.run(save_under_open_sheets(site))


def import_findings(new: Import, old: Import | None = None) -> list[Finding]:
    def figures(each: Import) -> list[str]:
        waits = [f"{upload.longest_ball_s:.2f} s" for upload in each]
        return [
            *waits,
            f"{len(each.preview.page) / 1000:,.0f} KB",
            *(f"{upload.took_s:.1f} s" for upload in each),
        ]

    rows = [
        ("Longest ball during the preview", f"< {MAX_WAIT_S} s", new.preview.longest_ball_s < MAX_WAIT_S),
        ("Longest ball during the save", f"< {MAX_WAIT_S} s", new.save.longest_ball_s < MAX_WAIT_S),
        ("The preview's size", f"< {MAX_PREVIEW_KB} KB", len(new.preview.page) < MAX_PREVIEW_KB * 1000),
        ("The preview takes", "", None),
        ("The save takes", "", None),
    ]
    measured = map(beside, figures(new), figures(old)) if old else figures(new)
    return [
        Finding(subject, target, figure, holds)
        for (subject, target, holds), figure in zip(rows, measured, strict=True)
    ]


def sheet_findings(new: OpenSheets, old: OpenSheets) -> list[Finding]:
    times = beside(new.times_worked_out, old.times_worked_out)
    return [
        Finding(f"Times worked out for {SHEETS} sheets", "1", times, new.times_worked_out == 1),
        Finding("The last has its page in", "", beside(f"{new.took_s:.1f} s", f"{old.took_s:.1f} s"), None),
    ]


def beside(new: object, old: object) -> str:
    return f"{new} (1.0: {old})"


def main() -> int:
    ArgumentParser(description=__doc__).parse_args()
    with checkout_of(RELEASE_1_0) as root:
        old_import, old_sheets = measure(Code(root, "benchmarks.bowled_league.bowled_league", "Figures"))
    new_import, new_sheets = measure(THIS_CODE)
    with league_site(WITH_EVERY_FEATURE, is_unbowled=False) as site:
        correction = asyncio.run(import_season(site, season_file(has_substitutes=True)))
    findings = [*import_findings(new_import, old_import), *sheet_findings(new_sheets, old_sheets)]
    return max(
        report(f"{TEAMS} teams of 5 over {WEEKS} weeks, on SQLite", findings),
        report("Overwriting a finished season that has fees", import_findings(correction)),
    )


if __name__ == "__main__":
    sys.exit(main())
