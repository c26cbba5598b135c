import pytest

from tests.games.tables.conftest import Caller


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "code", "words"),
    [
        ("GET", "/api/v1/tables", "", 405, "method_not_allowed", "method"),
        ("GET", "/api/v1/lanes", "", 404, "not_found", "Nothing"),
        ("POST", "/api/v1/tables", "[]", 422, "bad_request", "must be a JSON object"),
        ("POST", "/api/v1/tables", r'{"lane": "\ud800"}', 422, "bad_request", "lane has a broken character"),
        ("POST", "/api/v1/tables/any/rolls", "{}", 422, "bad_request", "request_id is missing"),
        ("POST", "/api/v1/tables/any/join", r'{"invite": "\ud800"}', 422, "bad_request", "invite"),
    ],
)
def test_every_error_has_a_code_and_a_readable_detail(make_player, method, path, body, status, code, words):
    answer = Caller(make_player("ann")).generic(method, path, body, "application/json")
    assert (answer.status_code, answer.json()["code"]) == (status, code)
    assert words in answer.json()["detail"]
