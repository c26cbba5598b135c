"""Imports a season while two other players bowl, and saves a score under 30 open sheets."""

import asyncio
import re
from collections.abc import Awaitable
from itertools import product
from random import Random
from time import perf_counter
from typing import NamedTuple

from aiohttp import ClientResponseError, ClientSession, FormData

from benchmarks.league_night.sites import TEAMS, WEEKS, LeagueSite
from benchmarks.load.pair import Pair

SHEETS, PUBLIC_SHEETS = 30, 10
BETWEEN_BALLS_S = 0.05


class Upload(NamedTuple):
    page: bytes
    took_s: float
    longest_ball_s: float


class Import(NamedTuple):
    preview: Upload
    save: Upload


class OpenSheets(NamedTuple):
    times_worked_out: int
    took_s: float


def season_file(*, has_substitutes: bool) -> bytes:
    """Make every week's scores. The substitutes are those of `full_league`, who bowl a last game."""
    dice, rows = Random(0), ["Week,Team,Bowler,Game 1,Game 2,Game 3"]
    for week, team, position in product(range(1, WEEKS + 1), range(1, TEAMS + 1), range(1, 6)):
        games = [str(dice.randint(110, 240)) for _ in range(3)]
        if has_substitutes and position == team % 4 == 1:
            rows.append(f"{week},Team {team},Substitute {team},,,{games[2]}")
            games[2] = ""
        rows.append(f"{week},Team {team},Bowler {team}-{position},{','.join(games)}")
    return "\n".join(rows).encode()


async def import_season(site: LeagueSite, file: bytes) -> Import:
    async with ClientSession() as session:

        async def upload(**fields: str) -> bytes:
            form = FormData(fields)
            form.add_field("file", file, filename="season.csv")
            address = f"{site.url}/leagues/{site.league_id}/import/upload"
            async with session.post(address, data=form, headers=site.as_organizer) as answer:
                answer.raise_for_status()
                if fields and "HX-Redirect" not in answer.headers:
                    raise RuntimeError("The import was not saved.")
                return await answer.read()

        pair = Pair(session, (site.url, site.url), (site.tokens[1], site.tokens[2]), Random(0))
        preview = await _while_bowling(pair, upload())
        (approved,) = re.findall(r'name="approved"\s+value="(\w+)"', preview.page.decode())
        save = await _while_bowling(pair, upload(approved=approved, reason="From the recap sheets"))
        await pair.disconnect()
        return Import(preview, save)


async def _while_bowling(pair: Pair, uploading: Awaitable[bytes]) -> Upload:
    """A wait counts whichever request it falls on, be it a ball or the opening of the next game."""
    await _start_game(pair)
    await pair.bowl()
    began, upload, longest_s = perf_counter(), asyncio.ensure_future(uploading), 0.0
    while not upload.done():
        sent = perf_counter()
        try:
            await (_start_game(pair) if pair.table["turn"] is None else pair.bowl())
        except ClientResponseError as error:
            # SQLite has given up waiting for its lock.
            if error.status < 500:
                raise
        longest_s = max(longest_s, perf_counter() - sent)
        await asyncio.wait([upload], timeout=BETWEEN_BALLS_S)
    return Upload(upload.result(), perf_counter() - began, longest_s)


async def _start_game(pair: Pair) -> None:
    await pair.disconnect()
    await pair.sit()
    await pair.connect()


async def save_under_open_sheets(site: LeagueSite) -> OpenSheets:
    """Count from the save until the last sheet has its page. All ask at once, as after a push."""
    sheet = f"{site.url}/leagues/{site.league_id}"
    scores = f"{site.url}/api/v1/leagues/{site.league_id}/weeks/{WEEKS}/scores"
    by_token = {"Authorization": f"Bearer {site.tokens[0]}"}
    async with ClientSession(raise_for_status=True) as session:

        async def read(is_public: bool) -> None:
            address, headers = (
                (f"{sheet}/public/{site.public_key}", {}) if is_public else (sheet, site.as_organizer)
            )
            async with session.get(address, headers=headers) as answer:
                if ">299<" not in await answer.text() and is_saved:
                    raise RuntimeError("A sheet lacks the new score.")

        is_saved = False
        await asyncio.gather(read(True), read(False))
        line = (await (await session.get(scores, headers=by_token)).json())["lines"][0]
        corrected = {key: line[key] for key in ("team", "position", "bowler")} | {"games": [299]}
        before = site.times_worked_out
        await session.post(scores, json={"lines": [corrected], "reason": "Misread"}, headers=by_token)
        is_saved, began = True, perf_counter()
        await asyncio.gather(*(read(number < PUBLIC_SHEETS) for number in range(SHEETS)))
        return OpenSheets(site.times_worked_out - before, perf_counter() - began)
