"""Which app usually follows which, from requests and from the phone's own usage."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from ..parse import Context, RankedApp
from ..tasks import Task
from .settings import Settings


@dataclass(frozen=True)
class Successions:
    uses: Counter[str] = field(default_factory=Counter)
    moves: Counter[tuple[str, str]] = field(default_factory=Counter)

    def adding(self, tasks: Iterable[Task]) -> "Successions":
        uses, moves = self.uses.copy(), self.moves.copy()
        for task in tasks:
            if task.source in ("request", "usage"):
                for move in pairwise((*(task.history[-1:] or ("",)), *task.apps)):
                    if move[0] != move[1]:
                        uses[move[1]] += 1
                        moves[move] += 1
        return Successions(uses, moves)

    def next_app(self, context: Context, settings: Settings) -> RankedApp | None:
        if not context.history or not context.apps:
            return None
        last = context.history[-1]
        app = max(context.apps, key=lambda package: self.moves[last, package])
        times = self.moves[last, app]
        share = times / max(self.uses[last], times, 1)
        if times < settings.habit or share < settings.next_app_share or app in context.history:
            return None
        return RankedApp(app, share, "follows")
