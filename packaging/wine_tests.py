"""Runs the tests in a Windows Python, under Wine. Further arguments go to pytest."""

from __future__ import annotations

import sys

import environment
import wine
from commands import Trouble


def main(words: list[str]) -> int:
    try:
        wine.require()
        environment.prepare()
        wine.prepare()
        with wine.running():
            # Wine has no browser, and cannot run Playwright's driver.
            return wine.python("-m", "pytest", "--ignore=tests/desktop/phones/test_in_a_browser.py", *words)
    except (Trouble, OSError) as trouble:
        print(trouble, file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
