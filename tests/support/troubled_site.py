"""The real serve command, in a process that a test can hand Python to run: to set its clock, for one."""

import sys
import time
from datetime import UTC, datetime
from pathlib import Path
from threading import Event, Thread

import time_machine

from tests.support.one_process_site import OneProcessSite
from tests.support.rig.processes import eventually


class TroubledSite(OneProcessSite):
    program = (sys.executable, "-m", "tests.support.troubled_site")

    def run(self, code):
        order = self.folder / "order.py"
        (draft := self.folder / "draft.py").write_text(code)
        draft.rename(order)
        eventually(lambda: not order.exists())

    def move_clock(self, seconds):
        """Only this process's: the machine's own clock is never touched."""
        self.run(f"clock.shift({seconds})")


def main():
    from bowling_site import cli
    from bowling_site.celery import app
    from bowling_site.settings.environment import data_folder

    folder, released = data_folder(), Event()

    @app.task(name="hold")
    def hold():
        released.wait()

    @app.task(name="touch")
    def touch(name):
        Path(folder, name).touch()

    def take_orders(**names):
        order = folder / "order.py"
        while True:
            if order.exists():
                exec(order.read_text(), names)
                order.unlink()
            time.sleep(0.02)

    clock = time_machine.travel(datetime.now(UTC)).start()
    names = {"clock": clock, "hold": hold, "released": released, "touch": touch}
    if sys.argv[1] == "serve":
        Thread(target=take_orders, kwargs=names, daemon=True).start()
    cli.main()


if __name__ == "__main__":
    main()
