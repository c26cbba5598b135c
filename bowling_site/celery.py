"""The Celery app: `celery -A bowling_site worker`, and `beat`."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "bowling_site.settings")

app = Celery("second_arrow")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# The "current" app is per thread, and requests run in threads of their own.
app.set_default()
