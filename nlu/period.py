"""A time as Duckling has it: a start with a grain, or an interval, which may be open at one end."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Any

from dateutil.relativedelta import relativedelta

GRAINS = ("second", "minute", "hour", "day", "week", "month", "quarter", "year")


@dataclass(frozen=True)
class Period:
    start: datetime | None
    grain: str
    end: datetime | None = None
    """Where an interval stops, itself left out."""
    is_interval: bool = False
    cycle: str = ""
    """The grain after which the same words name it again: a week, for "Monday"."""

    @property
    def stop(self) -> datetime:
        assert self.start
        return self.end or self.start + steps(self.grain)

    def back_to(self, limit: datetime) -> "Period":
        """Its last occurrence that starts by then."""
        period = self
        while period.cycle and period.start and period.start > limit:
            step = steps(self.cycle)
            period = replace(
                period, start=period.start - step, end=period.end and period.end - step
            )
        return period


def steps(grain: str, count: int = 1) -> relativedelta:
    step: dict[str, Any] = {"months": 3 * count} if grain == "quarter" else {f"{grain}s": count}
    return relativedelta(**step)


def floor(at: datetime, grain: str) -> datetime:
    rank = GRAINS.index(grain)
    at = at.replace(**dict.fromkeys(GRAINS[: min(rank, 3)], 0))  # type: ignore[arg-type]
    if grain == "week":
        return at - timedelta(days=at.weekday())
    months = {"month": 1, "quarter": 3, "year": 12}.get(grain)
    return at.replace(month=at.month - (at.month - 1) % months, day=1) if months else at


def moved(at: datetime, grain: str, count: int) -> datetime:
    """Hours pass evenly, and days keep their time, when the clocks change."""
    if GRAINS.index(grain) > 2:
        return at + steps(grain, count)
    return (at.astimezone(UTC) + steps(grain, count)).astimezone(at.tzinfo)
