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
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - run: .ci/run
