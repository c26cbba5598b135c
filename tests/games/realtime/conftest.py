from tests.games.tables.conftest import cy, seated  # noqa: F401
