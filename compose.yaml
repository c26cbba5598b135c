# A production site on one machine. Its secrets come from .env: see docs/deploy.md.
name: second-arrow

x-site: &site
  build: .
  init: true
  restart: unless-stopped
  env_file: .env
  environment:
    DATABASE_URL: postgres://bowler:${POSTGRES_PASSWORD:?}@postgres/second_arrow
    REDIS_URL: redis://redis/0
    SECRET_KEY: ${SECRET_KEY:?}
    SITE_URL: ${SITE_URL:?}
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_started }

services:
  migrate:
    <<: *site
    command: python manage.py migrate --no-input
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *site
    deploy: { replicas: 2 }

  worker:
    <<: *site
    command: celery --app bowling_site worker --without-gossip --without-mingle --without-heartbeat

  beat:
    <<: *site
    command: celery --app bowling_site beat

  postgres:
    image: postgres:15
    # A statement that fails would be logged with its values, and the keys of invitations are among them.
    command: postgres -c log_min_error_statement=panic -c log_error_verbosity=terse
    restart: unless-stopped
    environment:
      POSTGRES_DB: second_arrow
      POSTGRES_USER: bowler
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username bowler --dbname second_arrow
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", ""]

  proxy:
    image: nginx:stable
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./deploy/tls:/etc/nginx/tls:ro
    depends_on:
      # nginx looks up the web containers' addresses only as it starts.
      web: { condition: service_started, restart: true }

volumes:
  postgres:
