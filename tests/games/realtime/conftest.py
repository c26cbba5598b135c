from tests.games.tables.conftest import ann, bob, cy, seated  # noqa: F401
