"""Which backups to keep: many of the recent, and ever fewer of the old."""

from collections.abc import Iterable
from datetime import datetime, timedelta

_NEWEST = 8
_PERIODS = (
    (timedelta(days=1), "%Y-%m-%d %H"),
    (timedelta(days=14), "%Y-%m-%d"),
    (timedelta(weeks=10), "%G week %V"),
    (timedelta.max, "%Y-%m"),
)
"""Up to each age, the last backup of each hour, day, week and month stays."""


def worth_keeping(times: Iterable[datetime], now: datetime) -> set[datetime]:
    oldest_first = sorted(times)
    last_of = {time.strftime(period): time for age, period in _PERIODS for time in oldest_first if now - time < age}
    return {*oldest_first[-_NEWEST:], *last_of.values()}
