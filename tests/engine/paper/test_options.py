import subprocess
import sys

import pytest

from veilkeeper.paper.options import usual_paper


@pytest.mark.parametrize(
    ("name", "paper"),
    [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("es-MX", "letter"), ("en_GB.UTF-8", "a4"), ("C", "a4")],
)
def test_the_usual_paper_follows_the_locale(monkeypatch, name, paper):
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LANG", "de_DE" if paper == "letter" else "en_US")
    monkeypatch.setenv("LC_PAPER", name)
    assert usual_paper() == paper


def test_choosing_options_does_not_load_reportlab():
    code = "import sys, veilkeeper.paper.options; sys.exit('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
