from django.contrib.auth.hashers import PBKDF2PasswordHasher

from games.core.database import release_connection


class PasswordHasher(PBKDF2PasswordHasher):
    """Django's own hasher, which first gives the request's database connection back to the pool.

    Hashing is slow on purpose, so a club that signed in together would otherwise empty the pool.
    """

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        release_connection()
        return super().encode(password, salt, iterations)
