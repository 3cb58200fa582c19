"""What a benchmark reports, and a way to time it."""

from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import NamedTuple


class Figure(NamedTuple):
    """One measurement, of which less is better. `target` and `baseline` are in the same unit as `value`."""

    name: str
    value: float
    unit: str
    target: float | None = None
    baseline: float | None = None
    baseline_name: str = ""

    @property
    def missed(self) -> bool:
        return self.target is not None and not self.value <= self.target


def median_ms(
    work: Callable[[], object], runs: int = 31, *, warm_ups: int = 2, before: Callable[[], object] = lambda: None
) -> float:
    """The median wall time of `work`, in milliseconds. `before` readies each run, and is not timed."""
    times = []
    for _ in range(warm_ups + runs):
        before()
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    return median(times[warm_ups:]) * 1000
