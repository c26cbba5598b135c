from concurrent.futures import ThreadPoolExecutor
from threading import Semaphore

import pytest

from leagues.core.sharing import SharedResults


def test_thirty_who_ask_at_once_share_one_working_out():
    shared, asked = SharedResults(size=1), Semaphore(0)

    def work_out():
        assert all(asked.acquire(timeout=10) for _ in range(30))
        return object()

    def ask(_number):
        asked.release()
        return shared.get("week 1", work_out)

    with ThreadPoolExecutor(30) as threads:
        assert len(set(threads.map(ask, range(30)))) == 1


def test_the_result_that_was_asked_for_longest_ago_is_forgotten():
    shared = SharedResults(size=2)
    first = {key: shared.get(key, object) for key in "abac"}
    assert [shared.get(key, object) is first[key] for key in "acb"] == [True, True, False]


def test_a_failure_is_not_kept():
    shared = SharedResults(size=1)
    with pytest.raises(ZeroDivisionError):
        shared.get("week 1", lambda: 1 / 0)
    assert shared.get("week 1", lambda: 7) == 7
