"""What Daphne runs in these tests."""

from bowling_site.asgi import application  # noqa: F401
from tests.faults import sabotage

sabotage.install()
