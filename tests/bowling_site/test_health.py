from datetime import timedelta

from django.utils import timezone

from games.tables.tasks import sweep


def test_the_site_is_healthy_only_while_the_sweep_runs(client, db, time_machine):
    time_machine.move_to(timezone.now())
    sweep()
    assert client.get("/healthz").status_code == 200
    time_machine.shift(timedelta(seconds=11))
    answer = client.get("/healthz")
    assert (answer.status_code, answer.json()) == (503, {"database": "up", "broker": "up", "sweep": "down"})
