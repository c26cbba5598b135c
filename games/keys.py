"""Makes the ids and secrets that nobody can guess. Migrations import this module, so it cannot move."""

import secrets

from django.utils.crypto import get_random_string


def new_id() -> str:
    return get_random_string(12)


def new_secret() -> str:
    return secrets.token_hex(16)
