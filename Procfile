release: python manage.py migrate --no-input
web: daphne --verbosity 0 --bind ${BIND:-127.0.0.1} --port ${PORT:-8000} bowling_site.asgi:application
worker: celery --app bowling_site worker --without-gossip --without-mingle --without-heartbeat
beat: celery --app bowling_site beat
