"""Schemathesis's hooks. They steer most of its requests past a 404 or a 422, and count the answers."""

import atexit
import json
import os
from collections import Counter, defaultdict
from itertools import repeat
from random import Random
from typing import Any

import schemathesis

from benchmarks.api_fuzzing.plausible import PLAUSIBLE, Site

SHARE_STEERED = 0.85
# How many of the generated values go into a steered request. Each request takes one of these at random.
SHARES_GENERATED = (0, 0.2, 0.5)

site = Site(os.environ["FUZZED_API"], json.loads(os.environ["FUZZED_IDS"]))
dice = Random(1)
statuses: defaultdict[str, Counter[int]] = defaultdict(Counter)


def name_of(case: Any) -> str:
    return str(case.operation.label).replace("/api/v1", "")


def blend(plausible: Any, generated: Any, share: float) -> Any:
    """Put this share of the generated values, at any depth, into a plausible body."""
    if isinstance(plausible, dict) and isinstance(generated, dict):
        extras = {key: value for key, value in generated.items() if dice.random() < share}
        return extras | {key: blend(own, generated.get(key, own), share) for key, own in plausible.items()}
    if dice.random() < share:
        return generated
    if isinstance(plausible, list) and isinstance(generated, list):
        return [*map(blend, plausible, generated, repeat(share)), *plausible[len(generated) :]]
    return plausible


def before_call(_context: Any, case: Any, _options: Any) -> None:
    if name_of(case) in PLAUSIBLE and dice.random() < SHARE_STEERED:
        ids, body = PLAUSIBLE[name_of(case)](site)
        case.path_parameters = {name: value for name, value in ids.items() if f"{{{name}}}" in case.path}
        share = dice.choice(SHARES_GENERATED)
        case.query = blend({}, case.query, share)
        if isinstance(case.body, dict):
            case.body = blend(body, case.body, share)


def after_call(_context: Any, case: Any, response: Any) -> None:
    statuses[name_of(case)][response.status_code] += 1


def report() -> None:
    accepted = {name: sum(n for code, n in seen.items() if code < 300) for name, seen in statuses.items()}
    for name, seen in statuses.items():
        if accepted[name] < seen.total() / 3:
            print(f"Seldom accepted: {name} {dict(seen)}")
    print(f"{sum(map(bool, accepted.values()))} of {len(accepted)} operations answered 2xx at least once.")
    print(f"{sum(accepted.values())} of {sum(seen.total() for seen in statuses.values())} requests did.")


schemathesis.hook(before_call)
schemathesis.hook(after_call)
atexit.register(report)
