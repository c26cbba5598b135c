"""Fuzzes the API with schemathesis, which must be on PATH, on a temporary site with real ids."""

import argparse
import json
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from tests.support.rig import Process, ProductionSite, Services, free_port
from tests.support.rig.processes import ROOT, plain_environment

FILL_SITE = """
import json
from benchmarks.datasets.league import bowled_league
from games.players.actions import add_player
from games.rules import TEN_PIN, read_card
from games.scorebook.actions.adding import add_game
from games.scorebook.lines import entries_of
from leagues.demo.money import RATE
from leagues.money.actions.settings import set_up_money
from leagues.schedule.actions.closing import reopen_week

(ann, token), _ = add_player("ann"), add_player("bob")
league = bowled_league(ann, teams=3, weeks=2)
card = add_game(ann, TEN_PIN, [("Ann", entries_of(read_card("X 7/")))])
reopen_week(ann, league.id, 2)
teams, bowlers = ([row.id for row in rows.all()] for rows in (league.teams, league.bowlers))
set_up_money(ann, league.id, RATE)
print(json.dumps([token, league.id, card.id, card.share_key, teams, bowlers, {
    "path.visit_id": [card.visit_id, "MadeByAPhone"],
    "path.entry_id": [entry.id for entry in league.ledger.all()[:3]],
    "body.keeper": [ann.id],
    "body.entries[*].account": [account.id for account in league.money_accounts.all()],
}]))
"""
DELIVERY = {"stance": 21, "target": 10, "speed": 8.0, "hook": 72}


def fill_site(url: str, environment: dict[str, str]) -> tuple[str, dict[str, list[str] | list[int]]]:
    """Fill the site. Return a token, and for each parameter some values that get past a 404."""
    shell = [sys.executable, "manage.py", "shell", "--no-imports", "--command", FILL_SITE]
    token, league, card, share_key, teams, bowlers, others = json.loads(
        subprocess.check_output(shell, env=environment, cwd=ROOT)
    )
    headers = {"Authorization": f"Bearer {token}"}
    with httpx.Client(base_url=f"{url}/api/v1", headers=headers, timeout=60, trust_env=False) as api:

        def made(path: str, **body: object) -> str:
            return str(api.post(path, json=body).raise_for_status().json().get("id"))

        tables = [made("/tables", seats=1), made("/tables", bots=[1]), made("/tables", private=True)]
        over = made("/tables", seats=1)
        made(f"/tables/{over}/rolls", request_id="first", number=1, delivery=DELIVERY)
        made(f"/tables/{over}/resign")
        solved, version = made("/solitaire"), 0
        while api.post(
            f"/solitaire/{solved}/end-ball", json={"request_id": str(version), "version": version}
        ).is_success:
            version += 1
        made(f"/leagues/{league}/groups", name="Juniors")
        made(f"/leagues/{league}/announcements", text="No bowling next week.")
        made(f"/leagues/{league}/weeks/1/adjustments", team=teams[0], points=-1, reason="Late")
        return token, {
            **others,
            "path.tournament_id": [made("/tournaments", name="Open", games=1, lane="house")],
            **{f"path.{row}_id": [1, 2] for row in ("announcement", "group", "ruling")},
            **dict.fromkeys(("path.team_id", "body.team", "body.numbers[*].team", "body.winners[*]"), teams),
            **dict.fromkeys(("body.bowler", "body.places[*].bowler"), bowlers),
            "path.table_id": [over, *tables],
            "path.game_id": [made("/solitaire"), solved],
            "path.challenge_id": [made("/challenges", name="bob")],
            "path.card_id": [card],
            "path.league_id": [league],
            "path.share_key": [share_key],
            "path.username": ["ann", "bob"],
            "path.number": [1, 2],
            "body.level": [1],
            "body.cheer": ["thanks"],
            "body.pile": [1, 2],
            "body.name": ["bob"],
            "body.number": [1, 2],
            "body.version": [0, 1],
            "body.ruleset": ["ten-pin", "candlepin"],
            "body.kit": ["ten-pin", "candlepin"],
            "body.lane": ["classic", "sport"],
            "body.lines[*].team": teams,
            "body.lines[*].bowler": bowlers,
            **{f"body.delivery.{control}": [int(value)] for control, value in DELIVERY.items()},
        }


def configuration(known: dict[str, list[str] | list[int]]) -> str:
    lines = [f"dictionaries.d{n}.values = {json.dumps(values)}" for n, values in enumerate(known.values())]
    lines += [
        f'parameters."{name}" = {{ dictionary = "d{n}", probability = 0.85 }}' for n, name in enumerate(known)
    ]
    return "\n".join(lines)


def start_site(stack: ExitStack, folder: Path, *, postgres: bool) -> tuple[str, dict[str, str]]:
    if postgres:
        site = stack.enter_context(ProductionSite(stack.enter_context(Services()), webs=1))
        return site.urls[0], site.environment
    port, environment = free_port(), plain_environment(SECOND_ARROW_DATA=str(folder))
    serve = [sys.executable, "-m", "bowling_site", "serve", f"--port={port}"]
    server = stack.enter_context(Process(serve, folder / "serve.log", environment=environment, port=port))
    server.wait_until_ready()
    return f"http://127.0.0.1:{port}", environment


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to `schemathesis run`.")
    parser.add_argument("--postgres", action="store_true", help="the production site, and not `serve`")
    options, others = parser.parse_known_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        url, environment = start_site(stack, folder, postgres=options.postgres)
        token, known = fill_site(url, environment)
        (folder / "schemathesis.toml").write_text(configuration(known))
        run = ["schemathesis", "run", f"{url}/api/v1/openapi.json", f"--header=Authorization: Bearer {token}"]
        checks = "--checks=not_a_server_error,response_schema_conformance,content_type_conformance"
        return subprocess.call([*run, checks, "--continue-on-failure", "--seed=1", *others], cwd=folder)


if __name__ == "__main__":
    sys.exit(main())
