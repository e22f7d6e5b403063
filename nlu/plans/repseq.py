"""REPSEQ: one representative sequence from many, by ROVER's alignment and voting."""

from collections import defaultdict
from collections.abc import Iterable

from .jobs import Jobs

_Slot = dict[str, float]
"""The weight of each job that was aligned to one position."""

# NIST's costs, under which a match and two gaps beat two substitutions.
_GAP = 3
_SWAP = 4


def representative(sequences: Iterable[tuple[Jobs, float]]) -> Jobs:
    """The winner of each position that most of the weight fills, in order."""
    weights = tally(sequences)
    network: list[_Slot] = []
    for sequence, weight in weights.items():
        network = _aligned(network, sequence, weight)
    total = sum(weights.values())
    winners = tuple(
        max(slot, key=slot.__getitem__) for slot in network if 2 * sum(slot.values()) > total
    )
    return winners or next(iter(weights), ())


def tally(sequences: Iterable[tuple[Jobs, float]]) -> dict[Jobs, float]:
    """The whole weight of each distinct sequence, heaviest first."""
    weights: defaultdict[Jobs, float] = defaultdict(float)
    for sequence, weight in sequences:
        weights[sequence] += weight
    return dict(sorted(weights.items(), key=lambda weighed: -weighed[1]))


def _aligned(network: list[_Slot], sequence: Jobs, weight: float) -> list[_Slot]:
    """The network with one more sequence merged in, at the least edit distance."""
    cost = _edit_costs(network, sequence)
    merged = []
    slots, jobs = len(network), len(sequence)
    while slots or jobs:
        slot, job = network[slots - 1] if slots else {}, sequence[jobs - 1] if jobs else ""
        if slots and jobs and cost[slots][jobs] == cost[slots - 1][jobs - 1] + _swap(slot, job):
            merged.append({**slot, job: slot.get(job, 0) + weight})
            slots, jobs = slots - 1, jobs - 1
        elif slots and cost[slots][jobs] == cost[slots - 1][jobs] + _GAP:
            merged.append(slot)
            slots -= 1
        else:
            merged.append({job: weight})
            jobs -= 1
    return merged[::-1]


def _edit_costs(network: list[_Slot], sequence: Jobs) -> list[list[int]]:
    cost = [[_GAP * jobs for jobs in range(len(sequence) + 1)]]
    for slot in network:
        above, row = cost[-1], [cost[-1][0] + _GAP]
        for at, job in enumerate(sequence):
            row.append(min(above[at] + _swap(slot, job), above[at + 1] + _GAP, row[at] + _GAP))
        cost.append(row)
    return cost


def _swap(slot: _Slot, job: str) -> int:
    return 0 if job in slot else _SWAP
