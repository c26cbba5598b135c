"""The whole site in one process: Daphne, with a Celery worker and beat as threads."""
