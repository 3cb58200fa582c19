"""An X display of the benchmark's own, whose pixels can be read from outside the program that paints them."""

import mmap
import os
import shutil
import struct
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

WIDTH, HEIGHT = 1600, 1000


class Display:
    def __init__(self, number, pixels):
        self.environment = os.environ | {"DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb"}
        self._pixels = pixels
        # The file is in XWD format: a header that gives its own length, a colour map, and then the rows.
        header = struct.unpack_from(">25I", pixels)
        self._first, self._stride = header[0] + 12 * header[19], header[12]

    def colours(self, rows):
        """How many colours those rows of pixels have. On an empty display that is one."""
        starts = (self._first + y * self._stride for y in rows)
        return len(set(memoryview(b"".join(self._pixels[at : at + self._stride] for at in starts)).cast("I")))


@contextmanager
def own_display(folder):
    if not shutil.which("Xvfb"):
        sys.exit("This benchmark opens real windows, and needs Xvfb for them.")
    screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nocursor", "-noreset", "-nolisten", "tcp"]
    command = ["Xvfb", "-displayfd", "1", "-fbdir", str(folder), *screen]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            number = int(server.stdout.readline())
            with (
                Path(folder, "Xvfb_screen0").open("rb") as file,
                mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as pixels,
            ):
                yield Display(number, pixels)
        finally:
            server.terminate()
