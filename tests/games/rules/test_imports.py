import subprocess
import sys
from pathlib import Path


def test_the_rules_load_neither_django_nor_numpy():
    program = "import sys, games.rules; print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-c", program], cwd=Path(__file__).parents[3], text=True
    )
    assert {"games.rules", "django", "numpy"} & set(loaded.split()) == {"games.rules"}
