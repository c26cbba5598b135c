import json
import re
from collections import defaultdict
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from tests.games.tables.conftest import Caller

ROOT = Path(__file__).parents[3]


@cache
def modules_by_class_name():
    found = defaultdict(list)
    for package in "bowling_site", "games", "leagues", "physics":
        for path in (ROOT / package).rglob("*.py"):
            for name in re.findall(r"^class (\w+)", path.read_text(), re.MULTILINE):
                found[name].append(".".join(path.relative_to(ROOT).with_suffix("").parts))
    return found


@cache
def shape_named(name):
    (module,) = modules_by_class_name()[name]
    return TypeAdapter(getattr(import_module(module), name))


@pytest.fixture
def schema(db):
    return Caller().get("/api/v1/openapi.json").json()


@pytest.fixture
def call(make_player, schema):
    """Calls an operation, and holds its answer to the shape that the served schema names for it."""
    caller = Caller(make_player("ann"))

    def call(method, path, body=None, status="200", **ids):
        address = f"/api/v1{path}"
        answer = caller.generic(method, address.format(**ids), json.dumps(body or {}), "application/json")
        assert str(answer.status_code)[0] == status[0], answer.content
        described = schema["paths"][address][method.lower()]["responses"][status]
        name = described["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
        shape_named(name).validate_json(answer.content, strict=True)
        return answer.json()

    return call


def test_every_operation_has_a_summary_of_its_own_and_describes_its_errors(schema):
    operations = [operation for path in schema["paths"].values() for operation in path.values()]
    assert len({operation["summary"] for operation in operations}) == len(operations) > 40
    for operation in operations:
        # Given none, ninja puts the view's name in title case.
        assert not operation["summary"].istitle()
        assert "Error" in json.dumps(operation["responses"]["4XX"])


def test_every_operation_declares_what_it_answers(schema):
    for path, operations in schema["paths"].items():
        for operation in operations.values():
            assert operation["responses"].keys() == {"200", "4XX"}, path
            shape = operation["responses"]["200"]["content"]["application/json"]["schema"]
            # A list of anything, or a dict of anything, would declare nothing.
            item = shape.get("items", shape)
            assert "$ref" in item or item.get("type") == "string", path


def test_no_schema_shares_its_name_with_another_class(schema):
    """OpenAPI keeps one schema of each name, and says nothing of the one that it drops."""
    classes = {name: modules_by_class_name()[name] for name in schema["components"]["schemas"]}
    assert {name: modules for name, modules in classes.items() if len(modules) > 1} == {}


def test_every_shape_that_is_named_is_described(schema):
    named = set(re.findall(r"#/components/schemas/(\w+)", json.dumps(schema)))
    assert {"CatchUp", "ErrorResponse", "RollState", "TableMessage", "TableState"} <= named
    assert named <= schema["components"]["schemas"].keys()


@pytest.mark.parametrize("ruleset", ["ten-pin", "candlepin"])
def test_a_whole_game_is_answered_as_described(call, ruleset):
    table = call("POST", "/tables", {"seats": 1, "ruleset": ruleset})
    at = {"table_id": table["id"]}
    while table["status"] == "playing":
        number = table["next_roll"]
        delivery = {"stance": 20, "target": [19, 19, 1, 20, 18][number % 5], "speed": 8.0, "hook": 0}
        ball = {"request_id": str(number), "number": number, "delivery": delivery}
        call("POST", "/tables/{table_id}/rolls", ball, **at)
        table = call("GET", "/tables/{table_id}", **at)
    assert len(call("GET", "/tables/{table_id}/rolls", **at)["rolls"]) > 10


def test_a_table_that_waits_takes_a_bot_and_is_resigned_is_answered_as_described(call):
    at = {"table_id": call("POST", "/tables", {"private": True})["id"]}
    call("POST", "/tables/{table_id}/bots", {"level": 1}, **at)
    assert call("POST", "/tables/{table_id}/resign", **at)["status"] != "playing"


def test_a_whole_game_of_solitaire_is_answered_as_described(call):
    game = call("POST", "/solitaire", {"daily": True})
    while game["status"] == "playing":
        step = {"request_id": str(game["version"]), "version": game["version"]}
        game = call("POST", "/solitaire/{game_id}/end-ball", step, game_id=game["id"])
    assert game["frame"] == 10


def test_errors_are_answered_as_described(call):
    assert call("POST", "/tables", {"seats": "two"}, "4XX")["field"] == "seats"
    assert "field" not in call("GET", "/tables/{table_id}", status="4XX", table_id="none")
