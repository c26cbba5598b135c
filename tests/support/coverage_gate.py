"""Fails if too few of some folders' lines and branches ran. Usage: SLIPCOVER.json PERCENT FOLDER..."""

import json
import sys
from pathlib import Path


def check(report, least_percent, *folders):
    every_file = json.loads(Path(report).read_text())["files"]
    files = {}
    for folder in folders:
        inside = {name: file for name, file in every_file.items() if Path(name).is_relative_to(folder)}
        if not inside:
            sys.exit(f"Nothing in {folder} was measured.")
        files |= inside
    ran, missed = (
        sum(len(file[f"{fate}_lines"]) + len(file[f"{fate}_branches"]) for file in files.values())
        for fate in ("executed", "missing")
    )
    percent = 100 * ran / (ran + missed)
    print(f"Branch coverage of {', '.join(folders)}, which must be {least_percent}% or more: {percent:.2f}%")
    if percent < float(least_percent):
        sys.exit(
            "\n".join(
                f"{name} misses lines {file['missing_lines']} and branches {file['missing_branches']}"
                for name, file in sorted(files.items())
                if file["missing_lines"] or file["missing_branches"]
            )
        )


if __name__ == "__main__":
    check(*sys.argv[1:])
