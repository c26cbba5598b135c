"""Checks that share one upgrade of release 1.0's site. `tests/stored/test_upgrade.py` runs each module here.

A module's `check(old)` is a generator. Up to its `yield`, it adds and reads rows through 1.0's models. After
that, it judges the upgraded site. It sees the rows that the others added: a check that cannot bear those is a
test of its own, with `stored_database`.
"""
