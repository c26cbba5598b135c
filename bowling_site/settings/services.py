"""The database, the channel layer, the broker and mail."""

from typing import Any
from urllib.parse import urlsplit

from bowling_site.settings.environment import MAIL_IS_SET, PRODUCTION, SITE_URL, data_folder, env

DATABASES: dict[str, dict[str, Any]]
CHANNEL_LAYERS: dict[str, dict[str, Any]]

if PRODUCTION:
    DATABASES = {"default": env.db_url("DATABASE_URL")}
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [env.str("REDIS_URL")]},
        }
    }
    CELERY_BROKER_URL = env.str("REDIS_URL")
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": data_folder() / "second-arrow.sqlite3",
            "OPTIONS": {
                "init_command": "PRAGMA journal_mode=WAL",
                # A deferred transaction that reads and then writes fails at once as "locked".
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
        }
    }
    CHANNEL_LAYERS = {"default": {"BACKEND": "bowling_site.one_process.layer.OneLoopChannelLayer"}}
    CELERY_BROKER_URL = "memory://localhost/"
    # The memory transport polls, by default once a second.
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.02}

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
# The schedule is fixed in the code, so beat has nothing to remember between runs.
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"
CELERY_BEAT_SCHEDULE = {
    "sweep": {"task": "games.tables.tasks.sweep", "schedule": 1.0, "options": {"expires": 5}},
}

if MAIL_IS_SET:
    vars().update(env.email_url("EMAIL_URL"))
    EMAIL_TIMEOUT = 10
    DEFAULT_FROM_EMAIL = env.str(
        "EMAIL_FROM", f"Second Arrow <bowl@{urlsplit(SITE_URL).hostname or 'localhost'}>"
    )
