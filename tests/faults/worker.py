"""What Celery runs in these tests."""

import django

from bowling_site.celery import app  # noqa: F401
from tests.faults import sabotage

django.setup()
sabotage.install()
