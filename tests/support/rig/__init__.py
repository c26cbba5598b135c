"""A production site on loopback, in scratch folders: for the benchmarks, and for the tests that break it."""

from tests.support.rig.processes import Process, eventually, free_port
from tests.support.rig.services import Postgres, Redis, Services
from tests.support.rig.site import ProductionSite

__all__ = ["Postgres", "Process", "ProductionSite", "Redis", "Services", "eventually", "free_port"]
