name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # Debian, because Ubuntu's chromium package only installs a snap.
    container:
      image: python:3.11-bookworm
      options: --init --shm-size 1g
    # A private repository's runner has two cores, on which the tests alone take about 25 minutes.
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: .ci/run
