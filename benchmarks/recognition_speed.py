"""What the recognisers cost: loading, memory, and the wait for a draft once speech has ended."""

import resource
from time import perf_counter, process_time

import numpy as np

from helpr.assistant.speech import SAMPLE_RATE, Samples

from .recordings import assistant_with_both, only, recordings
from .report import percentile, print_table


def up_to_last_word(samples: Samples) -> Samples:
    """With the tenth of a second of silence that a live draft gets."""
    last = np.flatnonzero(np.abs(samples) > np.abs(samples).max() / 20)[-1]
    return samples[: last + SAMPLE_RATE // 10]


def main() -> None:
    clips = [up_to_last_word(row["samples"]) for row in recordings("home", "even") if row["text"]]
    rows = []
    with assistant_with_both() as assistant:
        start, cpu_start = perf_counter(), process_time()
        both = assistant.hearing()
        loading = [perf_counter() - start, process_time() - cpu_start]
        drafter = assistant.conversation().draft
        for name in both.recognisers:
            waits, costs = [], []
            for samples in clips:
                utterance = only(both, name).listen()
                utterance.absorb(samples)
                start, cpu_start = perf_counter(), process_time()
                utterance.draft(drafter)
                waits.append(1000 * (perf_counter() - start))
                costs.append(1000 * (process_time() - cpu_start))
            rows.append([name, percentile(waits, 50), percentile(waits, 95), percentile(costs, 50)])
    print_table(("Draft by", "Median, ms", "p95, ms", "Median CPU, ms"), rows)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    header = ("Loading both, s", "Its CPU, s", "Peak memory with the NLU, MB")
    print_table(header, [[*loading, megabytes]])


if __name__ == "__main__":
    main()
