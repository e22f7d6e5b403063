"""Taps on real screens, and replays recorded tasks: python -m benchmarks.screens FOLDER.

FOLDER holds `screens/` and `recordings/`. Packages are split by a digest of their names. Only the
tuning half's failures can be shown.
"""

import argparse
import hashlib
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from helpr import Assistant
from helpr.actions.android.choosing import choose
from helpr.actions.android.screen import parse_screen
from helpr.actions.android.touching import MOST_OPTIONS
from helpr.actions.android.widgets import tap_point
from helpr.actions.api.screens import Touch
from helpr.assistant.training.pipelines import load_encoder
from helpr.assistant.training.trained import load_trained
from helpr.nlu.english.screen.screens import touch
from helpr.nlu.labels.matcher import LabelMatcher

from .label_weights import ABLATIONS, all_cases, fitted
from .screen_cases import (
    PARAPHRASES,
    all_screens,
    chosen,
    half_of,
    label_cases,
    lines,
    paraphrase_cases,
    show,
    strangers,
    verdict,
    without_control,
)
from .screen_tasks import replays


def spoken(assistant, folder, dump, bounds, words):
    """A whole turn, with a yes to any read-back."""
    path = folder / f"{hashlib.sha256(dump.encode()).hexdigest()}.xml"
    path.write_text(dump, encoding="utf-8")
    state = assistant.devices.simulator.state
    state.screen, state.foreground, state.visits = str(path), parse_screen(dump).package, {}
    talk = assistant.conversation()
    turn = talk.turn(f"tap {words}")
    if turn.awaiting == "confirmation" and turn.parse.intent.name == "tap":
        turn = talk.turn("yes")
    taps = [it.split() for ran in turn.actions for it in ran.commands if it.startswith("input tap")]
    if taps:
        return verdict(dump, bounds, tuple(map(int, taps[0][2:])))
    if turn.awaiting != "control":
        return "no tap"
    return (
        "asked, and offered it"
        if bounds and is_offered(assistant, dump, bounds, words)
        else "asked"
    )


def is_offered(assistant, dump, bounds, words):
    likeness = assistant.devices.device.screen.likeness
    choice = choose(Touch(**touch(f"tap {words}")), parse_screen(dump), likeness)
    points = [tap_point(it, choice.found) for it in choice.matches]
    return len(points) <= MOST_OPTIONS and any(
        verdict(dump, bounds, it) == "right" for it in points
    )


def taps(trained, screens, half, failures):
    sets = {
        "by label": list(label_cases(screens, half)),
        "by paraphrase": paraphrase_cases(screens, half),
    }
    sets |= {
        f"absent, {name}": [without_control(*it) for it in cases] for name, cases in sets.items()
    }
    sets["absent, another app's"] = list(strangers(sets["by label"]))
    every = []
    with TemporaryDirectory() as folder, Assistant(trained, device="sim", home=folder) as assistant:
        for name, cases in sets.items():
            verdicts = [spoken(assistant, Path(folder), *it) for it in cases]
            for (_, bounds, words), got in zip(cases, verdicts, strict=True) if failures else ():
                if got == "wrong" or (bounds and got != "right"):
                    print(f"    {got}: {words}")
            show(name, verdicts)
            every += verdicts
    show("all", every)


def parts(screens, half):
    """Each matcher has weights of its own, fitted on the tuning half."""
    tuning, cases = all_cases(screens), paraphrase_cases(screens, half)
    for name, kind in ABLATIONS.items():
        [likeness] = fitted(kind, tuning, [None])
        show(name, [chosen(likeness, *it) for it in cases])
        show(f"{name}, absent", [chosen(likeness, *without_control(*it)) for it in cases])


def speed(screens):
    dumps = (dump for name, (_, dump) in screens.items() if name.startswith("screens/"))
    screen = max(map(parse_screen, dumps), key=lambda it: len(it.nodes))
    likeness, seconds = LabelMatcher(load_encoder), []
    choose(Touch(**touch("tap anything")), screen, likeness)
    for row in lines(PARAPHRASES)[::4]:
        started = time.thread_time()
        choose(Touch(**touch(f"tap {row['words']}")), screen, likeness)
        seconds.append(time.thread_time() - started)
    median, slow = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    print(f"{len(screen.nodes)} nodes: {median * 1000:.1f} ms, 95% {slow * 1000:.1f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tuning", action="store_true", help="the tuning half, with its failures")
    parser.add_argument("--only", choices=("taps", "parts", "replays", "speed"))
    options = parser.parse_args()
    half, screens = "tuning" if options.tuning else "reported", all_screens(options.folder)
    if options.only in (None, "speed"):
        speed(screens)
    if options.only in (None, "taps"):
        taps(load_trained(None), screens, half, options.tuning)
    if options.only in (None, "parts"):
        parts(screens, half)
    if options.only in (None, "replays"):
        paths = sorted((options.folder / "recordings").glob("*.jsonl"))
        tasks = [it for path in paths for it in lines(path) if half_of(it["app"]) == half]
        replays(load_trained(None), tasks, options.tuning)


if __name__ == "__main__":
    main()
