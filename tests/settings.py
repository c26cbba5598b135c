"""The real settings, with a data folder that is thrown away."""

import os
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

_folder = TemporaryDirectory(prefix="second-arrow-")
os.environ["SECOND_ARROW_DATA"] = _folder.name
# Workers that run side by side share one Redis, and their players have the same ids.
_worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
if "REDIS_URL" in os.environ:
    os.environ["REDIS_URL"] = urlsplit(os.environ["REDIS_URL"])._replace(path=f"/{_worker}").geturl()

from bowling_site.celery import app  # noqa: E402, F401
from bowling_site.settings import *  # noqa: E402, F403
from bowling_site.settings import CHANNEL_LAYERS, DATABASES, PRODUCTION  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Every new test client would index all the static files. To fetch one, a test uses the `site` fixture.
SERVESTATIC_USE_FINDERS = SERVESTATIC_USE_STATIC_ROOT = False

if PRODUCTION:
    # Publishing reaches all of Redis's databases.
    CHANNEL_LAYERS["default"]["CONFIG"]["prefix"] = f"worker{_worker}"
else:
    # A database in memory would lock differently between threads.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder.name}/test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
    # One connection serves thousands of tests, and would parse the same statements again and again.
    DATABASES["default"]["OPTIONS"]["cached_statements"] = 4096
