"""The project as a stranger gets it: in an empty virtual environment, outside the checkout."""

import shutil
import subprocess
import sys
import venv

import pytest

from tests.support.one_process_site import OneProcessSite
from tests.support.rig.processes import ROOT

# A stale list of sources or a compiled core would hide a file that the build leaves out.
LEFTOVERS = shutil.ignore_patterns(".*", "*.egg-info", "*.so", "__pycache__", "build", "dist", "node_modules")


def pytest_addoption(parser):
    parser.addoption("--install-from", choices=["wheel", "sdist", "git"], default="wheel")


class InstalledSite(OneProcessSite):
    """Started in an empty home folder, with nothing to say where its data goes."""

    def __init__(self, environment, home):
        super().__init__(home)
        self.program, self.started_in = [environment / "bin/second-arrow"], home
        for name in ("SECOND_ARROW_DATA", "XDG_DATA_HOME", "PYTHONPATH"):
            self.environment.pop(name, None)
        self.environment["HOME"] = str(home)


@pytest.fixture(scope="session")
def source(request, tmp_path_factory):
    """A git URL gives what is committed, and the others what is in the checkout."""
    folder = tmp_path_factory.mktemp("release") / "source"
    if request.config.getoption("--install-from") == "git":
        subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
    else:
        shutil.copytree(ROOT, folder, ignore=LEFTOVERS)
    return folder


@pytest.fixture(scope="session")
def release(request, source):
    """What pip is asked to install. With no option, `build` makes the wheel from the sdist."""
    kind, dist = request.config.getoption("--install-from"), source.with_name("dist")
    if kind == "git":
        return f"git+{source.as_uri()}"
    options, pattern = (["--sdist"], "*.tar.gz") if kind == "sdist" else ([], "*.whl")
    subprocess.run([sys.executable, "-m", "build", *options, "--outdir", dist, source], check=True)
    return next(dist.glob(pattern))


@pytest.fixture(scope="session")
def environment(release, tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python", "--disable-pip-version-check"]
    install = ["install", "--quiet", "--no-compile", "--constraint", ROOT / "constraints.txt", release]
    subprocess.run([*pip, *install], cwd=folder, check=True)
    return folder


@pytest.fixture(scope="session")
def site(environment, tmp_path_factory):
    with InstalledSite(environment, tmp_path_factory.mktemp("home")) as running:
        yield running
