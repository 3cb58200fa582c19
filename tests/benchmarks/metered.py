"""Runs one command, and prints as JSON its `seconds`, those spent `working` after imports, and its `peak` megabytes."""

import json
import re
import sys
from importlib import import_module
from pathlib import Path
from time import perf_counter


def peak_megabytes():
    # Linux's `ru_maxrss` starts from the parent's peak, and this parent has held files of 100 MB.
    if (status := Path("/proc/self/status")).exists():
        return int(re.search(r"VmHWM:\s*(\d+)", status.read_text())[1]) * 1024 / 1e6
    return import_module("resource").getrusage(0).ru_maxrss / 1e6


if __name__ == "__main__":
    started = perf_counter()
    cli = import_module("veilkeeper.cli")
    # Left in, start-up would hide the growth of the work itself.
    for module in ("veilkeeper.campaign", "sqlalchemy.dialects.sqlite"):
        import_module(module)
    ready = perf_counter()
    status = cli.main(sys.argv[1:])
    ended = perf_counter()
    print(json.dumps({"seconds": ended - started, "working": ended - ready, "peak": peak_megabytes()}))
    sys.exit(status)
