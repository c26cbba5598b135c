"""The core built again with other flags, and tests run against that build."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
COMPILER = shlex.split(os.environ.get("CC", "cc"))


def build(folder, *flags):
    """A copy of the physics and its tests in `folder`, with `flags` after the release build's own."""
    (module,) = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["ext-modules"]
    for package in ("physics", "tests/physics"):
        shutil.copytree(
            ROOT / package, folder / package, ignore=shutil.ignore_patterns("*.so", "__pycache__")
        )
    (folder / "tests/__init__.py").touch()
    command = [
        *COMPILER,
        "-shared",
        "-fPIC",
        f"-I{sysconfig.get_path('include')}",
        *module["extra-compile-args"],
    ]
    subprocess.run([*command, *flags, *module["sources"], "-o", "physics/_core.so"], cwd=folder, check=True)


def run_python(folder, *arguments, **environment):
    """What it prints, with the physics in `folder` found before the installed one."""
    environment = {"PATH": os.environ["PATH"], "PYTHONPATH": f"{folder}{os.pathsep}{ROOT}", **environment}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def fingerprint(folder, **environment):
    core, *digests = run_python(folder, "-m", "tests.physics.fingerprint", **environment).split("\n")
    assert Path(core).parent.samefile(folder / "physics")
    return digests
