from bowling_site.celery import app
from bowling_site.internals.celery_beat import LatestOnlyScheduler


def test_a_worker_knows_every_task_that_beat_sends_and_reads_its_queue():
    app.loader.import_default_modules()
    jobs = app.conf.beat_schedule.values()
    assert {job["task"] for job in jobs} - app.tasks.keys() == set()
    assert {job["options"]["queue"] for job in jobs} - app.amqp.queues.keys() == set()


def test_every_job_first_runs_within_half_a_minute_of_a_start_and_then_at_its_own_interval():
    entries = LatestOnlyScheduler(app).schedule
    assert max(entries[name].is_due().next for name in app.conf.beat_schedule) <= 30
    assert next(entries["pruning"]).is_due().next > 300
