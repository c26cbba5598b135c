"""Each socket is an open file, and a process usually starts with leave for only 1,024, or 256 on macOS."""

import resource
import sys

# macOS names no hard limit, but may refuse more than its OPEN_MAX.
WANTED_OPEN_FILES = 10_240 if sys.platform == "darwin" else 65_536


def raise_open_file_limit() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = WANTED_OPEN_FILES if hard == resource.RLIM_INFINITY else min(WANTED_OPEN_FILES, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
