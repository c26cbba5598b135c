"""Bowls a game against a bot, with the standard library alone: python bowl_a_game.py SITE_URL TOKEN"""

import json
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen
from uuid import uuid4

SITE_URL, TOKEN = sys.argv[1:]
STRIKE_BALL = {"stance": 21, "target": 10, "speed": 8.0, "hook": 72}


def call(path, body=None):
    request = Request(
        f"{SITE_URL.rstrip('/')}/api/v1{path}",
        data=None if body is None else json.dumps(body).encode(),
        headers={"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"},
    )
    try:
        with urlopen(request, timeout=30) as answer:
            return json.load(answer)
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["detail"])


def choose(table):
    """The same ball at every rack, and a little faster when the repeat rule bars it. You can do better."""
    return STRIKE_BALL | {"speed": 8.1} if table["seats"][0]["barred"] == STRIKE_BALL else STRIKE_BALL


table = call("/tables", {"bots": [1]})
path = f"/tables/{table['id']}"
print(f"Watch at {SITE_URL.rstrip('/')}{path}")

while table["status"] == "playing":
    if table["turn"] == 0:
        ball = {"request_id": uuid4().hex, "number": table["next_roll"], "delivery": choose(table)}
        roll = call(f"{path}/rolls", ball)
        print(f"Frame {roll['frame']}, ball {roll['ball']} leaves {roll['standing'] or 'nothing'}")
    else:
        time.sleep(0.2)
    table = call(path)

for seat in table["seats"]:
    print(f"{seat['name']}: {seat['total']}")
