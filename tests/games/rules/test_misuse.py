"""Each file in misuse/ must fail mypy, on the line and with the error that its comment gives."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
MISUSES = sorted(path.relative_to(ROOT) for path in Path(__file__).with_name("misuse").glob("*.py"))


@pytest.fixture(scope="module")
def complaints(tmp_path_factory):
    # No configuration file, because the project's would load Django's plugin, which is slow.
    options = [
        "--config-file=",
        "--strict",
        "--hide-error-codes",
        "--cache-dir",
        tmp_path_factory.mktemp("mypy"),
    ]
    command = [sys.executable, "-m", "mypy", *options, *MISUSES]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout.splitlines()


@pytest.mark.parametrize("path", MISUSES, ids=lambda path: path.stem)
def test_misuse_is_a_type_error(path, complaints):
    lines = enumerate((ROOT / path).read_text(encoding="utf-8").splitlines(), 1)
    [expected] = [
        f"{path}:{number}: {line.partition('# ')[2]}" for number, line in lines if "# error: " in line
    ]
    assert [line for line in complaints if line.startswith(f"{path}:") and ": error: " in line] == [expected]
