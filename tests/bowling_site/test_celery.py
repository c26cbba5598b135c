from bowling_site.celery import app


def test_a_worker_knows_every_task_that_beat_sends_and_reads_its_queue():
    app.loader.import_default_modules()
    jobs = app.conf.beat_schedule.values()
    assert {job["task"] for job in jobs} - app.tasks.keys() == set()
    assert {job["options"]["queue"] for job in jobs} - app.amqp.queues.keys() == set()
