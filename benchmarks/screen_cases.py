"""What is said on which screen, and the verdict on a tap."""

import hashlib
import json
import random
import re
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

from helpr.actions.android.choosing import choose
from helpr.actions.android.screen import parse_screen
from helpr.actions.android.widgets import tap_point
from helpr.actions.api.screens import Touch
from helpr.nlu.english.screen.screens import touch

from .screen_tasks import corners, own_label

PARAPHRASES = Path(__file__).parent / "controls" / "paraphrases.jsonl"
RECORDED_LABELS = 30
"""For each recorded app. Every label of the real dumps is tried."""


def half_of(package):
    return ("tuning", "reported")[hashlib.sha256(package.encode()).digest()[0] % 2]


def lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def all_screens(folder):
    """By name: the package and the dump."""
    screens = {
        f"screens/{row['file']}": (
            row["package"],
            (folder / "screens" / row["file"]).read_text("utf-8"),
        )
        for row in lines(folder / "screens" / "index.jsonl")
    }
    for path in sorted((folder / "recordings").glob("*.jsonl")):
        for number, task in enumerate(lines(path)):
            for at, step in enumerate(task["steps"]):
                screens[f"recordings/{path.name}:{number}:{at}"] = task["app"], step["screen"]
    return screens


def labelled(dump):
    """Each enabled control whose label is on the screen once, found without Helpr's own reader."""
    nodes = list(ElementTree.fromstring(dump.encode()).iter("node"))
    counts = Counter(own_label(it).casefold() for it in nodes)
    for node in nodes:
        left, top, right, bottom = corners(node)
        if node.get("clickable") != "true" or node.get("enabled") == "false":
            continue
        bearer = next((it for it in node.iter("node") if own_label(it)), None)
        inner = (it for it in node.iter("node") if it is not node and it.get("clickable") == "true")
        if (
            bearer is None
            or right <= left
            or bottom <= top
            or any(bearer in it.iter() for it in inner)
        ):
            continue
        label = own_label(bearer)
        is_sayable = re.search(r"\w", label) and len(label.split()) <= 8
        if counts[label.casefold()] == 1 and is_sayable and bearer.get("password") != "true":
            yield corners(node), " ".join(label.split())


def label_cases(screens, half):
    recorded = {}
    for name, (package, dump) in screens.items():
        for bounds, label in labelled(dump) if half_of(package) == half else ():
            if name.startswith("screens/"):
                yield dump, bounds, label
            else:
                recorded.setdefault(package, {}).setdefault(label, (dump, bounds, label))
    for package, cases in recorded.items():
        yield from random.Random(package).sample(
            [*cases.values()], min(RECORDED_LABELS, len(cases))
        )


def paraphrase_cases(screens, half):
    rows = (it for it in lines(PARAPHRASES) if half_of(it["package"]) == half)
    return [(screens[it["screen"]][1], tuple(it["bounds"]), it["words"]) for it in rows]


def without_control(dump, bounds, words):
    root = ElementTree.fromstring(dump.encode())
    for parent in list(root.iter()):
        for child in [
            it for it in parent if corners(it) == bounds and it.get("clickable") == "true"
        ]:
            parent.remove(child)
    return ElementTree.tostring(root, encoding="unicode"), None, words


def strangers(cases):
    """On each screen, the label of some other app's control, none of whose words it shows."""
    chance = random.Random(0)
    for dump, _, _ in cases:
        other, _, label = chance.choice(cases)
        shown = " ".join(
            it.text + " " + it.description for it in parse_screen(dump).nodes
        ).casefold()
        is_foreign = parse_screen(other).package != parse_screen(dump).package
        if is_foreign and not any(word in shown for word in label.casefold().split()):
            yield dump, None, label


def verdict(dump, bounds, point):
    """Right only if the smallest control under the finger is the one meant."""
    nodes = ElementTree.fromstring(dump.encode()).iter("node")
    boxes = [corners(it) for it in nodes if it.get("clickable") == "true"]
    under = [it for it in boxes if it[0] <= point[0] < it[2] and it[1] <= point[1] < it[3]]
    hit = min(under, key=lambda it: (it[2] - it[0]) * (it[3] - it[1]), default=None)
    return "right" if bounds and hit == bounds else "wrong"


def chosen(likeness, dump, bounds, words):
    """The choice alone, which is all that a matcher's settings change."""
    choice = choose(Touch(**touch(f"tap {words}")), parse_screen(dump), likeness)
    if choice.only:
        return verdict(dump, bounds, tap_point(choice.only, choice.found))
    return "asked" if choice.matches else "no tap"


def show(name, verdicts):
    counts = Counter(verdicts)
    shares = (
        f"{it} {counts[it] / len(verdicts):.1%} ({counts[it]})"
        for it in ("right", "asked, and offered it", "asked", "no tap", "wrong")
    )
    print(f"{name} ({len(verdicts)}): {', '.join(shares)}", flush=True)
