"""Reads the environment, which says whether the site runs in one process (nothing set) or in production."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

env = environ.Env()

PRODUCTION_VARIABLES = ("DATABASE_URL", "REDIS_URL", "SECRET_KEY", "SITE_URL")
FALSE_WORDS = ("false", "off", "n", "no", "0")


def is_production() -> bool:
    given = [name for name in PRODUCTION_VARIABLES if os.environ.get(name)]
    if given in ([], ["SITE_URL"]):
        return False
    if missing := [name for name in PRODUCTION_VARIABLES if name not in given]:
        raise ImproperlyConfigured(
            f"Set {', '.join(missing)} as well to run in production, "
            f"or unset {', '.join(name for name in given if name != 'SITE_URL')} to run in one process."
        )
    return True


def site_url() -> str:
    url = os.environ.get("SITE_URL", "").rstrip("/").lower()
    parts = urlsplit(url)
    if url and not (parts.scheme in ("http", "https") and parts.hostname and url.endswith(parts.netloc)):
        raise ImproperlyConfigured(f"SITE_URL must look like https://bowl.example.org, not {url}.")
    # A browser leaves the usual port out of its Origin, which must match.
    return url.removesuffix(":443" if parts.scheme == "https" else ":80")


def whole_number(name: str, default: int) -> int:
    text = os.environ.get(name) or str(default)
    if not text.strip().isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, not {text}.")
    return int(text)


def switch(name: str, *, default: bool) -> bool:
    """Read true or false. django-environ takes a typo for false, which would open a members' site to all."""
    text = os.environ.get(name) or str(default)
    if (word := text.strip().lower()) not in (*env.BOOLEAN_TRUE_STRINGS, *FALSE_WORDS):
        raise ImproperlyConfigured(f"{name} must be true or false, not {text}.")
    return word not in FALSE_WORDS


def data_folder() -> Path:
    folder = Path(env.str("SECOND_ARROW_DATA", "") or user_data_path("second-arrow")).expanduser().absolute()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


PRODUCTION = is_production()
SITE_URL = site_url()
MAIL_ENABLED = bool(env.str("EMAIL_URL", ""))
