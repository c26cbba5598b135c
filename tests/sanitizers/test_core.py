"""The core under AddressSanitizer and UndefinedBehaviorSanitizer, which end the process at a first fault."""

import subprocess

import pytest

from tests.physics.builds import COMPILER, ROOT, build, fingerprint, run_python


@pytest.fixture(scope="module")
def sanitized(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sanitized")
    build(
        folder, "-O1", "-g", "-fsanitize=address,undefined,float-cast-overflow", "-fno-sanitize-recover=all"
    )
    return folder


@pytest.fixture(scope="module")
def environment():
    """Python is not built with the runtime, so it is loaded first; and Python does not free all at exit."""
    runtime = subprocess.check_output([*COMPILER, "-print-file-name=libasan.so"], text=True).strip()
    return {"LD_PRELOAD": runtime, "ASAN_OPTIONS": "detect_leaks=0"}


def test_generated_racks_raise_no_fault_and_agree_with_the_release_build(sanitized, environment):
    assert fingerprint(sanitized, **environment) == fingerprint(ROOT)


def test_bad_arguments_and_strange_lanes_raise_no_fault(sanitized, environment):
    tests = ["tests/physics/test_core.py", "tests/physics/test_rack.py"]
    arguments = ["-m", "pytest", "--quiet", "--capture=no", "--disable-plugin-autoload", *tests]
    assert " passed" in run_python(sanitized, *arguments, **environment)
