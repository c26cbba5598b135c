"""The settings, one module for each subject."""

import gc

import django_stubs_ext

from bowling_site.settings.accounts import *  # noqa: F403
from bowling_site.settings.limits import *  # noqa: F403
from bowling_site.settings.logs import LOGGING  # noqa: F401
from bowling_site.settings.security import *  # noqa: F403
from bowling_site.settings.services import *  # noqa: F403
from bowling_site.settings.web import *  # noqa: F403

# Lets `ModelAdmin[Table]` and its like be written as the type checker wants them.
django_stubs_ext.monkeypatch()

# At the default, Python collects several times a request, and for a third of the time that a big sheet takes.
gc.set_threshold(10_000)
