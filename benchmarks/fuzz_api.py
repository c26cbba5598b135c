"""Fuzzes the API with schemathesis, which must be on PATH, on a temporary site with real ids."""

import argparse
import json
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from benchmarks.api_fuzzing.plausible import PLAUSIBLE, Json
from tests.support.rig import Process, ProductionSite, Services, free_port
from tests.support.rig.processes import ROOT, plain_environment

FILL_SITE = "import json; from benchmarks.api_fuzzing.site import fill; print(json.dumps(fill()))"
DELIVERY = {"stance": 21, "target": 10, "speed": 8.0, "hook": 72}


def dictionaries(url: str, known: Json) -> dict[str, list[str] | list[int]]:
    """Give some values that get past a 404 for each parameter of release 1.0's operations."""
    league, headers = known["leagues"]["main"], {"Authorization": f"Bearer {known['tokens']['ann']}"}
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
        return {
            "path.table_id": [over, *tables],
            "path.game_id": [made("/solitaire"), solved],
            "path.challenge_id": [made("/challenges", name="bob")],
            "path.card_id": [known["card"]],
            "path.league_id": [league["id"]],
            "path.share_key": [known["card_key"]],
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
            "body.lines[*].team": league["teams"],
            "body.lines[*].bowler": league["bowlers"],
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
    parser.add_argument("--new", action="store_true", help="only the operations that release 1.0 lacks")
    options, others = parser.parse_known_args()
    if options.new:
        others += [f"--include-name={name.replace(' ', ' /api/v1')}" for name in PLAUSIBLE]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        url, environment = start_site(stack, folder, postgres=options.postgres)
        shell = [sys.executable, "manage.py", "shell", "--no-imports", "--command", FILL_SITE]
        known = json.loads(subprocess.check_output(shell, env=environment, cwd=ROOT))
        (folder / "schemathesis.toml").write_text(configuration(dictionaries(url, known)))
        hooked = plain_environment(
            PYTHONPATH=str(ROOT),
            SCHEMATHESIS_HOOKS="benchmarks.api_fuzzing.hooks",
            FUZZED_API=f"{url}/api/v1",
            FUZZED_IDS=json.dumps(known),
        )
        run = [
            "schemathesis",
            "run",
            f"{url}/api/v1/openapi.json",
            f"--header=Authorization: Bearer {known['tokens']['ann']}",
            "--checks=not_a_server_error,response_schema_conformance,content_type_conformance",
            "--continue-on-failure",
            "--seed=1",
        ]
        return subprocess.call([*run, *others], cwd=folder, env=hooked)


if __name__ == "__main__":
    sys.exit(main())
