import subprocess
import sys

from tests.support.rig.processes import ROOT

STUCK_REQUEST = """
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from bowling_site.one_process.stopping import exit_within

ThreadPoolExecutor().submit(Event().wait)
exit_within(0.1)
"""


def test_a_thread_that_waits_for_ever_does_not_keep_a_stopped_site_alive():
    subprocess.run([sys.executable, "-c", STUCK_REQUEST], cwd=ROOT, timeout=60, check=True)
