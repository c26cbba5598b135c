"""The database, the channel layer, the broker and mail."""

from typing import Any
from urllib.parse import urlsplit

from bowling_site.settings.environment import (
    MAIL_ENABLED,
    PRODUCTION,
    SITE_URL,
    data_folder,
    env,
    switch,
    whole_number,
)

REDIS_TIMEOUT_S = 2

DATABASES: dict[str, dict[str, Any]]
CHANNEL_LAYERS: dict[str, dict[str, Any]]

if PRODUCTION:
    # Here, because the one-process site starts sooner without their drivers.
    from redis.asyncio.retry import Retry
    from redis.backoff import NoBackoff

    from bowling_site.internals.postgres import CHECK_TIMEOUT_S, CheckedConnection

    DATABASES = {"default": env.db_url("DATABASE_URL") | {"CONN_HEALTH_CHECKS": True}}
    DATABASES["default"].setdefault("OPTIONS", {}).setdefault("connect_timeout", CHECK_TIMEOUT_S)
    if switch("PREPARED_STATEMENTS", default=True):
        # Only the queries inside games.core.database.prepared_statements() are prepared.
        DATABASES["default"]["OPTIONS"]["prepare_threshold"] = 0
    DATABASES["default"]["OPTIONS"]["pool"] = {
        "connection_class": CheckedConnection,
        "min_size": 1,
        "max_size": 10,
        "timeout": 3,
        # The pool doubles its pause between tries until this, and then starts afresh at the next request.
        "reconnect_timeout": 1,
    }
    _redis = {"socket_connect_timeout": REDIS_TIMEOUT_S, "socket_timeout": REDIS_TIMEOUT_S}
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "bowling_site.internals.redis_layer.PublishingRedisLayer",
            "CONFIG": {"host": {"address": env.str("REDIS_URL"), "retry": Retry(NoBackoff(), 1), **_redis}},
        }
    }
    CELERY_BROKER_URL = env.str("REDIS_URL")
    CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, float] = {**_redis, "max_retries": 0}
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": data_folder() / "second-arrow.sqlite3",
            # Each thread keeps its connection. A new one must read the whole schema before its first query.
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "init_command": "PRAGMA journal_mode=WAL",
                # A deferred transaction that reads and then writes fails at once as "locked".
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
        }
    }
    CHANNEL_LAYERS = {"default": {"BACKEND": "bowling_site.internals.memory_layer.OneLoopChannelLayer"}}
    # Celery ignores CONN_MAX_AGE, and would close a connection before and after every task.
    CELERY_DB_REUSE_MAX = 1000
    CELERY_BROKER_URL = "memory://localhost/"
    # The memory transport polls, by default once a second.
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.02}

BACKUPS_KEPT = whole_number("BACKUPS_KEPT", 7)

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Threads share the database's pool, which forked workers close round every task. Bots think without the GIL.
CELERY_WORKER_POOL = "bowling_site.internals.celery_pool:ThreadPerJobPool"
CELERY_WORKER_CONCURRENCY = 4
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
# The schedule is fixed in the code, so beat has nothing to remember between runs.
CELERY_BEAT_SCHEDULER = "bowling_site.internals.celery_beat:LatestOnlyScheduler"
CELERY_BEAT_SCHEDULE = {
    name: {"task": task, "schedule": every_s, "options": {"queue": name, "expires": 5 * every_s}}
    for name, task, every_s in (
        ("sweep", "games.tables.tasks.sweep", 1),
        ("bots", "games.tables.tasks.bowl_at_bot_tables", 1),
        ("ratings", "games.ratings.tasks.count_pending_games", 5),
        ("weeks", "leagues.tasks.open_and_close_weeks", 5),
        ("tournaments", "leagues.tournaments.tasks.sweep", 2),
        ("reminders", "leagues.tasks.send_reminders", 300),
        ("push", "games.notifications.tasks.send_pending_pushes", 5),
        ("mail", "games.notifications.tasks.send_pending_mail", 60),
        ("notices", "games.notifications.tasks.delete_expired", 600),
        ("sessions", "games.players.tasks.clear_expired_sessions", 600),
        ("guests", "bowling_site.account.tasks.remove_expired_guests", 600),
        ("pruning", "bowling_site.pruning.tasks.prune", 600),
        *([] if PRODUCTION else [("backup", "bowling_site.one_process.tasks.back_up_if_due", 5)]),
    )
}
# Workers take from each in turn, so the sweep does not wait behind a backlog of bots.
CELERY_TASK_QUEUES = {
    name: {"exchange": name, "routing_key": name} for name in ("celery", *CELERY_BEAT_SCHEDULE)
}

if MAIL_ENABLED:
    vars().update(env.email_url("EMAIL_URL"))
    EMAIL_TIMEOUT = 10
    DEFAULT_FROM_EMAIL = (
        env.str("EMAIL_FROM", "") or f"Second Arrow <bowl@{urlsplit(SITE_URL).hostname or 'localhost'}>"
    )
