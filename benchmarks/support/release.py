"""Checks out release 1.0, so that a benchmark can measure it beside this code in the same run."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.rig.processes import ROOT

RELEASE_1_0 = "831c489"


@contextmanager
def checkout_of(commit: str) -> Iterator[Path]:
    """Give a temporary folder with that commit's code, built. Python imports it if started there."""
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE, check=False)
    if archive.returncode:
        sys.exit(f"This benchmark needs a git clone that has commit {commit}.")
    with TemporaryDirectory(prefix="second-arrow-release-") as folder:
        subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
        build_core(Path(folder))
        yield Path(folder)


def build_core(checkout: Path) -> None:
    """Compile the physics, and leave this environment as it is."""
    with TemporaryDirectory() as target:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "--no-deps", "--no-compile", "--target", target, checkout], check=True)
        for library in Path(target, "physics").glob("_core*.so"):
            shutil.copy(library, checkout / "physics")
