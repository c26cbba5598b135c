from urllib.parse import urlsplit

from django.urls import resolve

from benchmarks.datasets.archive import pages


def test_every_page_that_is_timed_exists():
    # The admin resolves any path at all, but to a view with no name.
    assert [path for _, path in pages().values() if not resolve(urlsplit(path).path).url_name] == []
