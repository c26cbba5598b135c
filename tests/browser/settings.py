"""The real settings, but for two costs that no page can see: hashing a password, and waiting for the disk."""

from bowling_site.settings import *  # noqa: F403
from bowling_site.settings import DATABASES

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
