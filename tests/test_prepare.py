"""bin/prepare, on a scratch copy, with a Python that says it is on another platform."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.rig.processes import ROOT


def prepare(folder, system, machine, version):
    for name in ("bin/prepare", "pyproject.toml", "constraints.txt", "physics/core/module.c"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    (folder / "sitecustomize.py").write_text(
        "import platform, sys\n"
        f"platform.system, platform.machine = lambda: {system!r}, lambda: {machine!r}\n"
        f"if sys.argv == ['-']: sys.version_info = {version!r}\n"
    )
    # With no compiler, a platform that is supported stops at the last check, and installs nothing.
    environment = os.environ | {"PYTHON": sys.executable, "PYTHONPATH": str(folder), "CC": "false"}
    run = subprocess.run([folder / "bin/prepare"], env=environment, capture_output=True, text=True)
    assert (run.returncode, (folder / ".venv").exists()) == (1, False)
    return run.stderr


@pytest.mark.parametrize(
    ("system", "machine", "version", "says"),
    [
        ("Darwin", "x86_64", (3, 13), "This Python is for Darwin on x86_64"),
        ("Linux", "armv7l", (3, 11), "runs on 64-bit Linux"),
        ("Windows", "AMD64", (3, 13), "inside WSL"),
        ("Linux", "x86_64", (3, 15), "3.11 to 3.14, and this is 3.15"),
        ("Darwin", "arm64", (3, 9), "PYTHON=python3.14 bin/serve"),
        ("Darwin", "arm64", (3, 14), "needs a C compiler"),
        ("Linux", "x86_64", (3, 11), "needs a C compiler"),
    ],
)
def test_the_platform_is_checked_before_anything_is_installed(tmp_path, system, machine, version, says):
    assert says in prepare(tmp_path, system, machine, version)
