"""A request that the site would accept now, for each operation that is newer than release 1.0.

Many use something up, or need its present version. So each is made afresh, with calls of its own.
"""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any, NamedTuple
from uuid import uuid4

import requests

Json = dict[str, Any]

MAX_WEEKS = 40


class Request(NamedTuple):
    ids: Json
    body: Json


def new_id() -> str:
    return uuid4().hex[:12]


class Site:
    """The API of the site that `site.py` has filled."""

    def __init__(self, url: str, known: Json) -> None:
        self.url, self.known = url, known
        self.open_weeks = {each["id"]: [*range(1, MAX_WEEKS + 1)] for each in known["leagues"].values()}
        self.session = requests.Session()
        self.session.trust_env = False
        # These are made first, since the fuzzing uses up what one player may have running.
        self.table = {"table_id": self.call("POST", "/tables", seats=1)["id"]}
        self.tournament = self.call("POST", "/tournaments", name="Open", games=12)["id"]

    def call(self, method: str, path: str, player: str = "ann", /, **body: Any) -> Json:
        """Give the answer, even a refusal: a step that is done already may be refused."""
        headers = {"Authorization": f"Bearer {self.known['tokens'][player]}"}
        answer = self.session.request(method, self.url + path, json=body, headers=headers, timeout=60)
        if answer.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR:
            answer.raise_for_status()
        return dict(answer.json())

    def league(self, name: str = "main") -> "League":
        return League(self, **self.known["leagues"][name])

    def entered(self) -> Json:
        self.call("POST", f"/tournaments/{self.tournament}/enter")
        return {"tournament_id": self.tournament}

    def visit(self) -> Json:
        visit, bowlers = new_id(), [{"bowler": "a", "name": "Ann"}]
        start = {"type": "start", "ruleset": "ten-pin", "date": "2026-03-04", "bowlers": bowlers}
        self.call("POST", f"/scorebook/visits/{visit}/changes", changes=[start | {"request_id": "start"}])
        return {"visit_id": visit}


class League(NamedTuple):
    site: Site
    id: str
    teams: list[int]
    bowlers: list[int]

    def call(self, method: str, path: str, player: str = "ann", /, **body: object) -> Json:
        return self.site.call(method, f"/leagues/{self.id}{path}", player, **body)

    def request(self, ids: Json | None = None, /, **body: object) -> Request:
        return Request({"league_id": self.id, "number": 1, "team_id": self.teams[0]} | (ids or {}), body)

    def rule(self, ids: Json | None = None, /, **body: object) -> Request:
        return self.request(ids, reason="A protest", **body)

    def ruling(self) -> Json:
        made = self.call("POST", "/weeks/1/adjustments", team=self.teams[0], points=1, reason="Late")
        return {"ruling_id": made["rulings"][0]["id"]}

    def group(self) -> Json:
        return {"group_id": self.call("POST", "/groups", name="Juniors")["groups"][0]["id"]}

    def announcement(self) -> Json:
        self.call("POST", "/announcements", text=new_id())
        showing = self.call("GET", "/announcements")["announcements"]
        return {"announcement_id": showing[0]["id"] if showing else 1}

    def payment(self) -> Json:
        return {"request_id": new_id(), "entries": [{"team": self.teams[0], "cents": 20_00, "week": 1}]}

    def entry(self) -> Json:
        return {"entry_id": self.call("POST", "/ledger", **self.payment())["entries"][0]["id"]}

    def open_week(self) -> Json:
        """Find the first week with no scores in a singles league, or else its last."""
        weeks = self.site.open_weeks[self.id]
        while weeks[1:] and self.call("GET", f"/weeks/{weeks[0]}/scores")["lines"]:
            del weeks[0]
        return {"number": weeks[0]}

    def lines(self) -> list[Json]:
        places = zip(self.teams, self.bowlers, strict=True)
        return [{"team": team, "position": 1, "bowler": bowler, "games": [150]} for team, bowler in places]

    def answer_bob(self, *keys: str, **body: object) -> Request:
        """Have bob send a match's scores, and answer with these keys of his report."""
        week = self.open_week()
        report = self.call(
            "POST", f"/weeks/{week['number']}/reports/{self.teams[0]}", "bob", lines=self.lines()
        )
        return self.request(week, **{key: report.get(key) for key in keys}, **body)

    def payout_after(self, *steps: str) -> Request:
        self.call("PUT", "/prizes", prizes=PRIZES)
        for step in steps:
            self.call("POST", f"/prizes/{step}", version=self.call("GET", "/prizes/payout")["version"])
        return self.request(version=self.call("GET", "/prizes/payout")["version"])


PRIZES = [{"kind": "place", "place": 1, "cents": 10_00}]
SCHEDULE = "Lanes 1-2\n1 2026-01-06 1-2\n2 2026-01-13 2-1"
FRAME = {
    "request_id": "1",
    "type": "frame",
    "game": 1,
    "bowler": "a",
    "frame": 1,
    "seen": [],
    "entries": ["X"],
}
READS = (
    "announcements", "awards", "final-averages", "groups", "ledger", "money", "next-matches", "prizes",
    "prizes/payout", "roster", "rulings", "statements", "weeks/{number}/note", "weeks/{number}/recap",
    "weeks/{number}/reports",
)  # fmt: skip
REPORT = "weeks/{number}/reports/{team_id}"

# Under the league that suits each, and with paths that start at the league's own.
IN_LEAGUES: dict[str, dict[str, Callable[[League], Request]]] = {
    "main": {
        **{f"GET {path}": League.request for path in READS},
        "POST weeks/{number}/adjustments": lambda it: it.rule(team=it.teams[0], points=-1.5),
        "POST weeks/{number}/handicaps": lambda it: it.rule(bowler=it.bowlers[0], handicap=20),
        "POST rulings/{ruling_id}/withdraw": lambda it: it.rule(it.ruling()),
        "POST weeks/{number}/note": lambda it: it.request(note="Lanes 5 and 6 broke down."),
        "POST awards/options": lambda it: it.request(one_award_each=True),
        "POST groups": lambda it: it.request(name="Seniors"),
        "POST groups/places": lambda it: it.request(
            places=[{"bowler": it.bowlers[0], "group": it.group()["group_id"]}]
        ),
        "POST groups/{group_id}/rename": lambda it: it.request(it.group(), name=new_id()),
        "POST groups/{group_id}/remove": lambda it: it.request(it.group()),
        "POST announcements": lambda it: it.request(text="No bowling next week."),
        "POST ledger": lambda it: it.request(**it.payment()),
        "POST ledger/{entry_id}/reverse": lambda it: it.request(it.entry(), note="Typed twice"),
        "POST roster": lambda it: it.request(bowlers=[{"name": "Sam Park", "entering_average": 160}]),
    },
    "unbowled": {
        "POST schedule": lambda it: it.request(text=SCHEDULE),
        "POST team-numbers": lambda it: it.request(numbers=[{"team": it.teams[0], "number": 1}]),
        "POST weeks/{number}/forfeits": lambda it: it.rule(team=it.teams[0], games=[1]),
        "POST announcements/{announcement_id}/take-down": lambda it: it.request(it.announcement()),
    },
    "to_enter": {f"POST {REPORT}": lambda it: it.request(it.open_week(), lines=it.lines())},
    "to_confirm": {
        f"GET {REPORT}": League.answer_bob,
        f"POST {REPORT}/confirm": lambda it: it.answer_bob("fingerprint"),
        f"POST {REPORT}/send-back": lambda it: it.answer_bob("version", comment="Game 1 was 151."),
        f"POST {REPORT}/discard": lambda it: it.answer_bob("version"),
    },
    "won": {
        "PUT prizes": lambda it: it.request(prizes=PRIZES),
        "POST prizes/add-up": League.payout_after,
        "POST prizes/payout": lambda it: it.payout_after("cash/reverse", "payout/reverse"),
        "POST prizes/payout/reverse": lambda it: it.payout_after("payout"),
        "POST prizes/cash": lambda it: it.payout_after("cash/reverse", "payout"),
        "POST prizes/cash/reverse": lambda it: it.payout_after("payout", "cash"),
    },
    "tied": {"POST weeks/{number}/roll-offs": lambda it: it.rule(winners=it.teams[:1])},
}


def _in_league(name: str, make: Callable[[League], Request]) -> Callable[[Site], Request]:
    return lambda site: make(site.league(name))


PLAUSIBLE: dict[str, Callable[[Site], Request]] = {
    **{
        operation.replace(" ", " /leagues/{league_id}/"): _in_league(name, make)
        for name, operations in IN_LEAGUES.items()
        for operation, make in operations.items()
    },
    **{
        f"GET /{path}": lambda _site: Request({}, {})
        for path in ("practice/daily", "preferences", "scorebook/keeper", "tournaments")
    },
    "POST /preferences": lambda _site: Request({}, {"hand": "left"}),
    "POST /players/{username}/reports": lambda _site: Request({"username": "bob"}, {"reason": "program"}),
    "POST /tables/{table_id}/hand": lambda site: Request(site.table, {"hand": "left"}),
    "POST /tables/{table_id}/way": lambda site: Request(site.table, {"by_hand": True}),
    "POST /tournaments": lambda _site: Request({}, {"name": "Friday Open", "games": 3, "lane": "house"}),
    "GET /tournaments/{tournament_id}": lambda site: Request(site.entered(), {}),
    **{
        f"POST /tournaments/{{tournament_id}}/{step}": lambda site: Request(site.entered(), {})
        for step in ("enter", "bowl", "withdraw")
    },
    "GET /scorebook/visits/{visit_id}": lambda site: Request(site.visit(), {}),
    "POST /scorebook/visits/{visit_id}/changes": lambda site: Request(site.visit(), {"changes": [FRAME]}),
    "POST /scorebook/visits/{visit_id}/delete": lambda site: Request(site.visit(), {}),
    "GET /scorebook/shared/visits/{share_key}": lambda site: Request(
        {"share_key": site.known["visit_key"]}, {}
    ),
}
