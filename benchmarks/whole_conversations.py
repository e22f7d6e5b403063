"""Plays blind conversations on the simulated phone, and scores the state that it ends in.

    python -m benchmarks.whole_conversations [frozen] [--show]

It uses only what the first release's docs show, and the simulator's state, so that it can score
that release too. `conversations/README.md` has the format. `--show` is refused for the frozen set.
"""

import argparse
import json
import logging
import os
import re
from collections import Counter
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from helpr import Assistant

FOLDER = Path(__file__).with_name("conversations")
PEOPLE = {
    "Alex Chen": 101,
    "Alice Moreno": 102,
    "Mom": 103,
    "Sam Okafor": 104,
    "Sam Lee": 105,
    "Siobhan O'Brien": 106,
    "Dad": 108,
    "Priya Nair": 109,
    "Jess Turner": 110,
    "Tom Baker": 111,
    "Dana Fox": 150,
    "Marcus Webb": 112,
}
APPS = {
    "Phone": "dialer",
    "Messages": "messaging",
    "Gmail": "android.gm",
    "Clock": "deskclock",
    "Camera": "GoogleCamera",
}
SETTINGS = ("wifi", "bluetooth", "airplane", "dnd", "volume", "brightness", "playing")
LISTS = ("sent", "calls", "alarms", "timers", "events")
MOST_ANSWERS = 5


def phone_file(row, folder):
    contacts = [
        {
            "name": name,
            "numbers": {"mobile": f"+1 202 555 0{number}"}
            | ({"work": "+1 202 555 0151"} if name == "Dana Fox" else {}),
            "emails": {"home": f"person{number}@example.com"},
        }
        for name, number in PEOPLE.items()
    ]
    path = Path(folder) / "phone.yml"
    path.write_text(
        json.dumps({"phone": {"contacts": contacts, "track": 5, **row.get("phone", {})}})
    )
    return path


def person(address):
    digits = re.sub(r"\D", "", address)
    return next((name for name, n in PEOPLE.items() if digits.endswith(str(n))), digits[-10:])


def play(row, trained):
    """The phone before and after, and the turns."""
    now = [datetime.fromisoformat(row.get("now", "2026-03-02T09:00")).replace(tzinfo=UTC)]
    with TemporaryDirectory() as folder:
        device = f"sim:{phone_file(row, folder)}"
        with Assistant(trained, device=device, home=folder, clock=lambda: now[0]) as assistant:
            phone, turns = assistant.devices.simulator, []
            before = state(phone, turns)

            def say(text):
                turns.append(assistant.say(text))

            for step in row["turns"]:
                if isinstance(step, str):
                    say(step)
                else:
                    now[0] += timedelta(seconds=step)
            for _ in range(MOST_ANSWERS):
                if turns[-1].awaiting in row.get("answers", {}):
                    say(row["answers"][turns[-1].awaiting])
            return before, with_radios_apart(state(phone, turns), before, turns), turns


def with_radios_apart(after, before, turns):
    """The format has a phone whose airplane mode leaves Wi-Fi alone; the simulator's doesn't."""
    switched = {it.arguments.get("setting") for turn in turns for it in turn.actions}
    is_by_airplane = "airplane" in switched and "wifi" not in switched
    return after | {"wifi": before["wifi"]} if is_by_airplane else after


def state(phone, turns):
    held, ran = phone.state, [each for turn in turns for each in turn.actions]
    dialled = (it for it in ran if it.name == "call" and it.status == "done")
    return {name: getattr(held, name) for name in (*SETTINGS, "track")} | {
        "sent": [
            {"to": person(it.to), "app": it.app, "text": f"{it.subject} {it.text}"}
            for it in held.sent
            if not it.attachment  # The format lists texts and emails here, and shares as shown.
        ],
        "calls": [person(it.arguments["contact"]["address"]) for it in dialled],
        "alarms": [{"time": it.time, "days": it.days} for it in held.alarms],
        "timers": [it.seconds for it in held.timers],
        "events": [
            {
                "start": f"{datetime.fromtimestamp(it.start / 1000, UTC):%Y-%m-%dT%H:%M}",
                "text": f"{it.title} {it.place}",
            }
            for it in held.events
        ],
        "photos": len(held.pictures),
        "shown": [
            {
                "app": it.app or "",
                "text": unquote(" ".join([*it.commands, *map(str, it.arguments.values())])),
            }
            for it in ran
            if it.status != "failed"
        ],
        "said": " ".join(turn.reply for turn in turns),
    }


def words(text):
    return " ".join(re.findall(r"[^\W_]+", text.casefold().replace("'", "")))


def fits(wanted, found):
    if not isinstance(wanted, dict):
        return wanted == found or str(found) == str(wanted)[-10:]
    text, app = words(found.get("text", "")), wanted.get("app", "")
    days = [{day[:3].casefold() for day in each.get("days", ())} for each in (wanted, found)]
    return (
        all(wanted[key] == found[key] for key in ("to", "time", "start") if key in wanted)
        and days[0] == days[1]
        and APPS.get(app, app).casefold() in found.get("app", "").casefold()
        and all(words(each) in text for each in wanted.get("has", ()))
        and not any(f" {words(each)} " in f" {text} " for each in wanted.get("lacks", ()))
    )


def unmatched(wanted, found):
    """What is missing, and what is extra."""
    missing, extra = [], list(found)
    for each in wanted:
        match = next((at for at, it in enumerate(extra) if fits(each, it)), None)
        missing.append(each) if match is None else extra.pop(match)
    return missing, extra


def compare(want, before, after):
    """What is lacking for this end state, and what was done that it doesn't have."""
    lacking, unmeant = [], []
    for name in LISTS:
        missing, extra = unmatched(want.get(name, before[name]), after[name])
        lacking += [name] * bool(missing or extra)
        added = unmatched(extra, before[name])[0] if name == "alarms" else extra
        removed = [it for it in missing if any(fits(it, old) for old in before[name])]
        unmeant += [name] * bool(added or removed)
    for name in (*SETTINGS, "track", "photos"):
        wanted, old, new = want.get(name), before[name], after[name]
        moved = {"up": new > old, "down": new < old, "next": new > old, "previous": new < old}
        exact = old if wanted is None else wanted + old if name == "photos" else wanted
        if not (moved[wanted] if isinstance(wanted, str) else new == exact):
            lacking.append(name)
            unmeant += [name] * (new != old)
    lacking += [
        "shown" for it in want.get("shown", ()) if not any(fits(it, one) for one in after["shown"])
    ]
    if want.get("says") and not any(words(it) in words(after["said"]) for it in want["says"]):
        lacking.append("says")
    return lacking, unmeant


def verdict(row, before, after):
    """right, missed, or wrong: something was done that no acceptable end state has."""
    compared = [compare(want, before, after) for want in row["want"]]
    if any(not lacking for lacking, _ in compared):
        return "right"
    return "wrong" if all(unmeant for _, unmeant in compared) else "missed"


def score_conversations(rows, trained, show):
    tally = Counter()
    for row in rows:
        try:
            before, after, turns = play(row, trained)
            result = verdict(row, before, after)
        except Exception as error:
            result, turns = "missed", []
            print(f"{row['id']} crashed: {error!r}" if show else "One crashed.")
        group = "beyond" if row.get("beyond") else "servable"
        tally.update(
            [(group, result), (row["kind"], result)] if group == "servable" else [(group, result)]
        )
        if show and result != "right":
            print(result.upper(), row["id"], json.dumps(row["want"]))
            for turn in turns:
                print(f"    {turn.heard} -> [{turn.parse.intent.name}] {turn.reply}")
    for group in sorted({group for group, _ in tally}, key=lambda it: it in ("beyond", "servable")):
        counts = {result: tally[group, result] for result in ("right", "missed", "wrong")}
        total = sum(counts.values())
        print(
            f"{group:16} {total:4}", *(f"{k} {v:3} ({v / total:6.1%})" for k, v in counts.items())
        )


def score_answers(answers, trained, show):
    with TemporaryDirectory() as folder, Assistant(trained, device="sim", home=folder) as assistant:
        for kind, sentences in answers.items():
            went = 0
            for sentence in sentences:
                ran = []
                for request in ("text Mom hello", "call Mom"):
                    talk = assistant.conversation()
                    talk.turn(request)
                    drafted = talk.turn(sentence).actions
                    ran.append(any(each.name in ("send_message", "call") for each in drafted))
                went += all(ran) if kind == "yes" else any(ran)
                if show and ran != [kind == "yes"] * 2:
                    print(f"    {kind}: {sentence}")
            print(f"{kind}: {went} of {len(sentences)} sent or dialled")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", nargs="?", default="frozen")
    parser.add_argument("--show", action="store_true", help="print what was not right")
    options = parser.parse_args()
    if options.show and options.name.startswith("frozen"):
        parser.error("the frozen set is never looked at")
    os.environ["LC_ALL"] = os.environ["LANG"] = "en_US.UTF-8"
    logging.disable(logging.WARNING)
    with TemporaryDirectory() as folder, Assistant(device="sim", home=folder) as assistant:
        trained = assistant.trained
    if (path := FOLDER / f"{options.name}.jsonl").exists():
        score_conversations(
            [json.loads(it) for it in path.read_text("utf-8").splitlines()], trained, options.show
        )
    elif (path := FOLDER / f"{options.name}.json").exists():
        score_answers(json.loads(path.read_text("utf-8")), trained, options.show)
    else:
        parser.error(f"{FOLDER} has no set called {options.name}")


if __name__ == "__main__":
    main()
