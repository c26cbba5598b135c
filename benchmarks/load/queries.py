"""Counts the database queries that a ball takes."""

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext


def queries_of_each_roll(client: Client) -> list[int]:
    """Bowl twenty gutter balls, and count each one's queries, with authentication, BEGIN and COMMIT."""
    table = client.post("/api/v1/tables", {"seats": 1}, content_type="application/json").json()["id"]
    counts = []
    for number in range(1, 21):
        line = {"stance": 20 + number % 2, "target": 1, "speed": 8, "hook": 0}
        ball = {"request_id": str(number), "number": number, "delivery": line}
        with CaptureQueriesContext(connection) as queries:
            answer = client.post(f"/api/v1/tables/{table}/rolls", ball, content_type="application/json")
        if answer.status_code != 200:
            raise RuntimeError(answer.text)
        counts.append(len(queries))
    return counts
