"""What compose.yaml tells PostgreSQL's programs, run on a real server."""

import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
import pytest

from tests.support.rig import Postgres
from tests.support.rig.processes import ROOT
from tests.support.rig.services import postgres_program

COMPOSE = (ROOT / "compose.yaml").read_text()


def words_after(start):
    return re.search(rf"{start} (.*)", COMPOSE)[1].split()


@pytest.fixture(scope="module")
def postgres():
    with TemporaryDirectory(prefix="second-arrow-") as folder:
        server = Postgres(Path(folder))
        server.command += words_after("command: postgres")
        with server:
            server.wait_until_ready()
            with psycopg.connect(server.url(), autocommit=True) as connection:
                connection.execute(f"CREATE DATABASE {words_after('POSTGRES_DB:')[0]}")
            yield server


def test_the_health_check_passes_and_logs_nothing(postgres):
    before = postgres.log.read_text()
    check = [postgres_program("pg_isready"), *words_after("test: pg_isready"), "--port", str(postgres.port)]
    subprocess.run([*check, "--timeout", "60"], check=True)
    assert "FATAL" not in postgres.log.read_text().removeprefix(before)


def test_a_statement_that_fails_is_logged_without_its_values(postgres):
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute("CREATE TABLE invitations (code text UNIQUE)")
        with pytest.raises(psycopg.IntegrityError):
            connection.execute("INSERT INTO invitations VALUES ('open-sesame'), ('open-sesame')")
    log = postgres.log.read_text()
    assert ("invitations_code_key" in log, "open-sesame" in log) == (True, False)
