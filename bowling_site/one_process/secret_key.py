"""A one-process site's secret key, which is the first thing made in a new data folder."""

from pathlib import Path
from tempfile import NamedTemporaryFile

from django.core.exceptions import ImproperlyConfigured
from django.core.management.utils import get_random_secret_key
from filelock import FileLock

from bowling_site.one_process.durable import move_into_place

KEY_FILE = "secret-key"


def secret_key_in(folder: Path) -> str:
    path = folder / KEY_FILE
    if not path.exists():
        make_key(folder)
    if not (key := path.read_text()):
        raise ImproperlyConfigured(
            f"{path} is empty. Copy it from a whole backup, or delete it and everybody will sign in again."
        )
    return key


def make_key(folder: Path) -> None:
    # Two commands that start together must end with one key.
    with FileLock(folder / f"{KEY_FILE}.lock"):
        if (folder / KEY_FILE).exists():
            return
        with NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(get_random_secret_key())
        move_into_place(Path(draft.name), folder / KEY_FILE)
