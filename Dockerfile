FROM python:3.11-slim-bookworm AS build
# Debian keeps only the latest version of a package, so a pinned one would break the build.
# hadolint ignore=DL3008
RUN apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev
WORKDIR /app
COPY . .
RUN python -m venv .venv && .venv/bin/pip install --no-cache-dir --constraint constraints.txt --editable .

FROM python:3.11-slim-bookworm
RUN useradd --system --uid 999 bowler
WORKDIR /app
COPY --from=build /app .
ENV PATH=/app/.venv/bin:$PATH PYTHONUNBUFFERED=1
USER 999
EXPOSE 8000
CMD ["daphne", "--verbosity", "0", "--bind", "0.0.0.0", "bowling_site.asgi:application"]
