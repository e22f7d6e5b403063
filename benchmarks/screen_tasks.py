"""Teaches each recorded task once, restarts, and replays it. `benchmarks.screens` runs this."""

import json
import re
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from helpr import Assistant
from helpr.actions.android.shell import shell_line
from helpr.actions.simulator.recordings import screen_key

OTHER_TEXT = "Zebra"
DIALOG = """<hierarchy><node package="{0}" class="android.widget.FrameLayout"
bounds="[100,900][980,1500]"><node package="{0}" text="Enjoying the app?"
resource-id="android:id/message" class="android.widget.TextView" bounds="[150,950][930,1200]"/>
<node package="{0}" text="Not now" resource-id="android:id/button2" class="android.widget.Button"
clickable="true" bounds="[150,1300][500,1450]"/><node package="{0}" text="Rate it"
resource-id="android:id/button1" class="android.widget.Button" clickable="true"
bounds="[550,1300][930,1450]"/></node></hierarchy>"""


def corners(node):
    bounds = node if isinstance(node, str) else node.get("bounds", "")
    return tuple(map(int, re.findall(r"-?\d+", bounds)))


def own_label(node):
    return (node.get("text") or node.get("content-desc") or "").strip()


def target_of(step, root=None):
    root = ElementTree.fromstring(step["screen"].encode()) if root is None else root
    return root, next(
        (it for it in root.iter("node") if it.get("bounds") == step.get("target")), None
    )


def label_of(node):
    return " ".join(next(filter(None, map(own_label, node.iter("node"))), "").split())


def words_for(step):
    """What a user who sees the screen would say: the label, with its place if it has twins."""
    if step["action"].startswith("scroll"):
        return step["action"].replace("_", " ")
    root, node = target_of(step)
    if step["action"] == "type":
        fields = [
            it for it in root.iter("node") if re.search("EditText|AutoComplete", it.get("class"))
        ]
        place = (
            f" in the {_ordinal(fields.index(node))} field"
            if node in fields[1:] or (len(fields) > 1 and node in fields)
            else ""
        )
        return f"type {step['text']}{place}"
    label = label_of(node) or node.get("resource-id", "").rpartition("/")[2].replace("_", " ")
    twins = [
        it for it in root.iter("node") if own_label(it) == label and it.get("clickable") == "true"
    ]
    twins = [
        it for it in twins if not any(other is not it and other in it.iter() for other in twins)
    ]
    own = [at for at, it in enumerate(twins) if it in node.iter()]
    place = f"the {_ordinal(own[0])} " if len(twins) > 1 and own else ""
    return f"{'long press' if step['action'] == 'long_press' else 'tap'} {place}{label}"


def _ordinal(place):
    return ("first", "second", "third")[place] if place < 3 else f"{place + 1}th"


def by_voice(assistant, steps):
    for step in steps:
        if assistant.say(words_for(step)).awaiting == "confirmation":
            assistant.say("yes")


def by_finger(assistant, steps):
    assistant.say("watch me")
    for step in steps:
        left, top, right, bottom = corners(step["target"])
        x, y = (left + right) // 2, (top + bottom) // 2
        ends = {
            "scroll_down": (x, y - 9, 300),
            "scroll_up": (x, y + 9, 300),
            "long_press": (x, y, 800),
        }
        gesture = (
            ("swipe", x, y, *ends[step["action"]]) if step["action"] in ends else ("tap", x, y)
        )
        assistant.devices.simulator.interpret(shell_line("input", *gesture))
        if step["action"] == "type":
            assistant.devices.simulator.interpret(shell_line("input", "text", step["text"]))


@contextmanager
def started(trained, folder, task, *, in_app):
    (folder / "task.jsonl").write_text(json.dumps(task), encoding="utf-8")
    phone = {"recordings": ["task.jsonl"]} | ({"foreground": task["app"]} if in_app else {})
    (folder / "phone.yml").write_text(json.dumps({"phone": phone}), encoding="utf-8")
    with Assistant(trained, device=f"sim:{folder / 'phone.yml'}", home=folder) as assistant:
        yield assistant


def replay(trained, folder, task, name):
    """Whether it reached the last screen, the commands that it sent, and its last reply."""
    with started(trained, folder, task, in_app=False) as assistant:
        turns = [assistant.say(name)]
        while turns[-1].awaiting == "confirmation" and len(turns) < 12:
            turns.append(assistant.say("yes"))
        visit = assistant.devices.simulator.state.visits.get(task["app"])
    is_there = bool(visit and visit.trail) and visit.trail[-1] == screen_key(
        task["steps"][-1]["screen"]
    )
    ran = [it for turn in turns for it in turn.actions]
    is_whole = bool(ran) and all(it.status != "failed" for it in ran)
    return is_there and is_whole, [line for it in ran for line in it.commands], turns[-1].reply


def reordered(task):
    """The rows of every list in reverse, each with all that is in it."""
    steps = []
    for step in task["steps"]:
        root, target = target_of(step)
        for area in (it for it in root.iter("node") if it.get("scrollable") == "true"):
            while len(area) == 1:
                area = area[0]
            rows = list(area)
            span = rows and min(corners(it)[1] for it in rows) + max(corners(it)[3] for it in rows)
            for row in rows:
                shift = span - corners(row)[1] - corners(row)[3]
                for node in row.iter("node"):
                    left, top, right, bottom = corners(node)
                    node.set("bounds", f"[{left},{top + shift}][{right},{bottom + shift}]")
            area[:] = rows[::-1]
        moved = {} if target is None else {"target": target.get("bounds")}
        steps.append(step | moved | {"screen": ElementTree.tostring(root, encoding="unicode")})
    return task | {"steps": steps}


def interrupted(task):
    """With a dialog before its middle step."""
    steps, at = task["steps"], (len(task["steps"]) - 1) // 2
    dialog = {
        "screen": DIALOG.format(task["app"]),
        "action": "tap",
        "target": "[150,1300][500,1450]",
    }
    return task | {"steps": [*steps[:at], dialog, *steps[at:]]}


def other_value(task):
    """The name with another value, and a test of the commands sent; None if it holds no value."""
    name = task["task"]
    for step in reversed(task["steps"][:-1]):
        root, node = target_of(step)
        value = step.get("text") or (
            label_of(node) if node is not None and node.get("checkable") == "true" else ""
        )
        if (
            not value
            or len(found := re.findall(rf"(?<= )'?{re.escape(value)}'?(?!\S)", name, re.I)) != 1
        ):
            continue
        if step["action"] == "type":
            return name.replace(
                found[0], OTHER_TEXT
            ), lambda ok, sent: ok and f"input text {OTHER_TEXT}" in sent
        parent = next(it for it in root.iter() if node in list(it))
        others = [
            it
            for it in parent
            if it is not node and it.get("checkable") == "true" and own_label(it)
        ]
        if others:
            box, before = corners(others[0]), task["steps"].index(step)

            def chose_it(ok, sent, box=box, before=before):
                points = [
                    tuple(map(int, it.split()[2:])) for it in sent if it.startswith("input tap")
                ]
                taps = sum(it["action"] in ("tap", "type") for it in task["steps"][:before])
                return any(
                    box[0] <= x < box[2] and box[1] <= y < box[3]
                    for x, y in points[taps : taps + 1]
                )

            return name.replace(found[0], own_label(others[0])), chose_it
    return None


def replays(trained, tasks, failures):
    passed, tried = Counter(), Counter()

    def count(trial, task, ok, reply):
        tried[trial] += 1
        passed[trial] += ok
        if failures and not ok:
            print(f"    {trial}: {task['task']}: {reply}")

    for task in tasks:
        for teacher in (by_voice, by_finger):
            with TemporaryDirectory() as made:
                folder, name = Path(made), task["task"]
                with started(trained, folder, task, in_app=True) as assistant:
                    teacher(assistant, task["steps"][:-1])
                    assistant.say(f"remember that as {name}")
                trials = {f"taught {teacher.__name__.replace('_', ' ')}": task}
                if teacher is by_voice:
                    trials |= {"rows reordered": reordered(task), "a dialog": interrupted(task)}
                for trial, changed in trials.items():
                    ok, _, reply = replay(trained, folder, changed, name)
                    count(trial, task, ok, reply)
                if teacher is by_voice and (other := other_value(task)):
                    ok, sent, reply = replay(trained, folder, task, other[0])
                    count("another value", task, other[1](ok, sent), reply)
    for trial, total in tried.items():
        print(f"{trial}: {passed[trial]} of {total}, {passed[trial] / total:.1%}")
