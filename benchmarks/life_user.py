"""The simulated user: one policy, whichever version of Helpr it talks to."""

import random
import re
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta

from .life_checks import fault, is_the_habit, is_the_message, recall, serves
from .life_days import (
    DAYS,
    Event,
    at_clock,
    can_do,
    days,
    events_of,
    is_an_app,
    package_of,
    steps_of,
    week_of,
)

PATIENCE = 2
"""A shortcut that has got nothing done so many times running is given up."""
MOST_TURNS = 12
"""For one sentence and all that follows from it."""
PUNCTUAL_MINUTES = 15
_READ_BACKS = {"call": r"\bCall ", "send_message": r'\bSend "', "send_email": r'\bEmail "'}
_PLAINLY = {
    "navigate": "navigate to {place}",
    "order_ride": "get a ride to {place}",
    "find_place": "find {query} nearby",
    "play_music": "play {query}",
    "play_video": "play a video of {query}",
    "search": "search for {query}",
    "call": "call {contact}",
    "send_message": "text {contact} saying {message}",
    "send_email": "email {contact} saying {message}",
    "set_alarm": "set an alarm for {time}",
    "set_timer": "set a timer for {seconds}",
    "set_reminder": "remind me to {title} at {time}",
    "add_event": "add {title} to my calendar at {time}",
    "add_to_list": "add {item} to my list",
    "set_volume": "set the volume to {level}",
    "set_brightness": "set the brightness to {level}",
    "switch_on": "turn on {setting}",
    "switch_off": "turn off {setting}",
}
_ASKED_AS = {"place": "query", "query": "place", "duration": "seconds", "message": "item"}


@dataclass
class Diary:
    goals: list[dict] = field(default_factory=list)
    """Each with its week, kind, turns, whether it finished, and the unwanted actions."""
    offers: list[dict] = field(default_factory=list)
    upkeep: Counter = field(default_factory=Counter)
    """By week: the turns spent on offers, on teaching, and on undoing what ran by itself."""
    lines: list[str] = field(default_factory=list)


class User:
    def __init__(self, life, teaches=False, allows_schedules=True):
        self.life, self.teaches, self.allows_schedules = deepcopy(life), teaches, allows_schedules
        self.habits = {each["id"]: each for each in self.life["habits"]}
        self.now, self.diary = days()[0], Diary()
        self.names, self.schedules = {}, {}
        self.failures, self.times_done = Counter(), Counter()
        self.event, self.left, self.subject = None, [], None
        self.turns = self.unwanted = 0

    def live(self, assistant):
        self.assistant = assistant
        self._upkeep("learn from my phone")
        for day in days():
            for event in sorted(self._events(day), key=lambda each: each.at):
                self.now = max(self.now + timedelta(seconds=30), event.at)
                self._meet(event)
        return self.diary

    def _events(self, day):
        """A routine that runs by itself does so at its time, wanted that day or not."""
        events = events_of(self.life, day)
        for habit, (weekdays, clock) in self.schedules.items():
            if day.weekday() in weekdays:
                own = next((it for it in events if (it.kind, it.id) == ("habit", habit)), None)
                events += [] if own else [own := Event(day, "unwanted", habit)]
                own.at = at_clock(day, clock)
        return events

    def _meet(self, event):
        self.diary.lines.append(f"\n{self.now:%a %d %H:%M} {event.kind} {event.id}")
        self.event, self.left, self.turns, self.unwanted = event, list(event.wants), 0, 0
        begun = self.assistant.due() if hasattr(self.assistant, "due") else []
        for turn in begun:
            self.diary.lines.append(f"    ! {turn.reply}")
            if event.kind == "unwanted":
                self._upkeep("cancel" if turn.awaiting else "undo that")
            else:
                self._follow(turn, self.left)
        if event.kind == "one-off":
            self._one_off(event.phrase)
        elif event.wants:
            self._pursue(event)
            goal = {"week": week_of(event.at), "kind": event.kind, "turns": self.turns}
            self.diary.goals.append(goal | {"finished": not self.left, "unwanted": self.unwanted})
            self.diary.lines.append(f"  = {self.turns} turns{', UNFINISHED' * bool(self.left)}")

    def _pursue(self, event):
        name = self.names.get(event.id) if event.kind == "habit" else None
        if event.kind == "plan":
            self._shortcut((event.id, "goal"), event.phrase, self.left)
        elif name and len(self.left) == len(event.wants):
            by_name = event.by_name or self.failures[event.id, "goal"] >= PATIENCE
            way, sentence = ("name", name) if by_name else ("goal", event.phrase)
            self._shortcut((event.id, way), sentence, self.left)
        for want in event.wants:
            if want in self.left:
                self._step(want)
                if want.then:
                    self._one_off(want.then["say"])
        self.times_done[event.id] += 1
        is_clean = not self.left and not any(each.then for each in event.wants)
        is_familiar = event.kind == "habit" and self.times_done[event.id] > 1
        if self.teaches and is_clean and is_familiar and event.id not in self.names:
            self.subject, name = self.habits[event.id], self.habits[event.id]["name"]
            self.names[event.id] = name
            self._upkeep(f"remember that as {name}")

    def _shortcut(self, key, sentence, wants):
        if self.failures[key] >= PATIENCE:
            return
        before = len(self.left)
        self._follow(self._say(sentence), wants)
        self.failures[key] = 0 if len(self.left) < before else self.failures[key] + 1

    def _step(self, want):
        if want.short:
            self._shortcut((self.event.id, want.action), want.short, [want])
        for sentence in (*want.sentences, _plainly(want)):
            if want in self.left:
                self._follow(self._say(sentence), [want])

    def _one_off(self, sentence):
        """Nobody checks these, and their turns aren't counted."""
        turn = self._say(sentence, counts=False)
        if turn.awaiting and not _is_an_offer(turn):
            turn = self._say("yes" if _read_back_of(turn) else "cancel", counts=False)
        self._answer_offers(turn)

    def _upkeep(self, sentence):
        self.diary.upkeep[week_of(self.now)] += 1
        self._answer_offers(self._say(sentence, counts=False), prompted="learn" in sentence)

    def _say(self, sentence, counts=True):
        self.now += timedelta(seconds=12)
        self.turns += counts
        turn = self.assistant.say(sentence)
        self.diary.lines.append(f"    {sentence} => {turn.reply}")
        return turn

    def _follow(self, turn, wants):
        """Answers and corrects, until Helpr has nothing more to ask."""
        wants, tried = list(wants), Counter()
        for _ in range(MOST_TURNS):
            self._settle_for_less(turn, wants)
            wants = self.event.wants if turn.plan and self.event.kind == "plan" else wants
            mistake = self._note(turn, wants)
            open_ = [each for each in wants if each in self.left]
            if mistake and (not turn.awaiting or _is_an_offer(turn)):
                answer = _correction(*mistake)
                self._count_offer(turn)
            elif _is_an_offer(turn):
                return self._answer_offers(turn)
            else:
                answer = self._answer(turn, open_, tried)
            tried[answer] += 1
            if answer is None or (tried[answer] > 1 and answer not in ("yes", "next", "skip")):
                break
            turn = self._say(answer)
        if turn.awaiting and (_read_back_of(turn) or turn.awaiting != "confirmation"):
            self._say("cancel")
        return None

    def _settle_for_less(self, turn, wants):
        """Told that an app can't do it, the user takes any other from then on."""
        if told := re.search(r"I can't do that with (.+?)\.", turn.reply):
            actions = {each.action for each in wants if each.app == told[1]}
            for step in steps_of(self.life):
                if step.get("app") == told[1] and step["action"] in actions:
                    del step["app"]
            for want in (each for each in wants if each.app == told[1]):
                want.app = ""

    def _note(self, turn, wants):
        """Ticks off what was done. Returns a want that was done amiss, and what was wrong."""
        mistake = None
        for done in (each for each in turn.actions if each.status != "failed"):
            meant = [it for it in wants if it in self.left and serves(done.name, it)]
            faults = [fault(it, done.app, done.arguments) for it in meant]
            if None in faults:
                self.left.remove(meant[faults.index(None)])
                mistake = None
            elif meant:
                mistake = (meant[0], faults[0]) if done.name not in _READ_BACKS else None
            else:
                self.unwanted += not done.name.startswith(("cancel", "remove"))
        return mistake

    def _answer(self, turn, wants, tried):
        in_a_run = bool(turn.plan) and len(self.event.wants) > 1
        way_out = "skip" if in_a_run and wants else "cancel"
        if not turn.awaiting:
            return "next" if wants and _is_cued(turn, wants) else None
        if "I can't do that with" in turn.reply:
            return "yes"
        if turn.awaiting != "confirmation":
            return _value(turn, wants) or self._choice(turn, wants) or way_out
        if "Would you like to" in turn.reply:
            return self._judge_plan(turn, wants, tried)
        if action := _read_back_of(turn):
            want = next((each for each in wants if each.action == action), None)
            return _judge_read_back(turn, want) if want else way_out
        return "yes" if wants and "Want " not in turn.reply else None

    def _choice(self, turn, wants):
        """Whoever the goal is about; or the first of the places that were read out."""
        people = (each.values.get("contact") for each in self.event.wants)
        meant = next((name for name in people if name and name in turn.reply), None)
        is_open = wants and "Which" in turn.reply
        return meant if turn.awaiting == "contact" else "the first one" if is_open else None

    def _judge_plan(self, turn, wants, tried):
        name = self.names.get(self.event.id, "")
        if self.event.kind != "plan":
            is_it = name and len(wants) > 1 and recall(name, turn.reply) == 1
            return "yes" if is_it else None
        able = [[app for app in turn.plan if can_do(app, want.action)] for want in wants]
        if 2 * sum(map(bool, able)) < max(len(wants), len(turn.plan), 1):
            return None
        pairs = zip(wants, able, strict=True)
        others = (
            it.app for it, apps in pairs if it.app and apps and package_of(it.app) not in apps
        )
        return next((it for app in others if not tried[it := f"use {app}"]), "yes")

    def _count_offer(self, turn, prompted=False):
        """Notes it, and returns the habit that an offer of a routine matches."""
        offer, habit = {"week": week_of(self.now), "prompted": prompted, "words": turn.reply}, None
        if app := re.search(r"You usually open (.+) next", turn.reply):
            is_right = any(each.app == app[1] for each in self.left)
            self.diary.offers.append(offer | {"kind": "app", "right": is_right})
        elif "one routine" in turn.reply:
            tasks = self.assistant.learning.memory.tasks()
            steps = next(each for each in reversed(tasks) if each.source == "offered").steps
            habit = next((it for it in self.habits.values() if is_the_habit(steps, it)), None)
            self.diary.offers.append(offer | {"kind": "routine", "right": bool(habit)})
        return habit

    def _answer_offers(self, turn, prompted=False):
        """A suggested app needs no answer, so it gets none."""
        habit, answer = self._count_offer(turn, prompted), None
        if not turn.awaiting:
            return
        if habit:
            self.subject = habit
            renames = random.Random(habit["name"]).random() < 0.5
            proposed = re.search(r'called "(.+)"', turn.reply)[1]
            self.names[habit["id"]] = habit["name"] if renames else proposed
            answer = f"yes, call it {habit['name']}" if renames else "yes"
        elif "one routine" in turn.reply:
            answer = "no thanks"
        elif "by itself" in turn.reply:
            answer = self._judge_schedule(turn)
        elif _KEEP_WORDING.search(turn.reply):
            steps = (self.habits.get(self.event.id) or self.subject or {}).get("steps", ())
            answer = "no" if any(step.get("varies") for step in steps) else "yes"
        if answer:
            self._upkeep(answer)
        if answer and habit and (told := re.search(r'[Ss]ay "(.+?)"', self.diary.lines[-1])):
            self.names[habit["id"]] = told[1]

    def _judge_schedule(self, turn):
        """Only a habit that is punctual anyway may run by itself, and only on its own days."""
        name = re.search(r'"([^"]+)" by itself', turn.reply)
        named = (
            key for key, each in self.names.items() if name and each.lower() == name[1].lower()
        )
        habit = self.habits.get(next(named, ""), self.subject)
        question = turn.reply[turn.reply.rindex("by itself") :]
        said = re.search(r"(\d+)(?::(\d+))? ([AP]M)", question)
        clock = time(int(said[1]) % 12 + 12 * (said[3] == "PM"), int(said[2] or 0))
        weekdays = {at for at, day in enumerate(DAYS) if re.search(rf"\b{day.title()}", question)}
        weekdays = weekdays or set(range(5 if "weekday" in question else 7))
        off = datetime.combine(self.now, clock, self.now.tzinfo) - at_clock(self.now, habit["at"])
        is_its_time = abs(off) <= timedelta(minutes=max(habit["jitter"], PUNCTUAL_MINUTES))
        is_right = is_its_time and weekdays <= {DAYS.index(day) for day in habit["days"]}
        offer = {"week": week_of(self.now), "prompted": False, "words": turn.reply}
        self.diary.offers.append(offer | {"kind": "time", "right": is_right})
        suits = habit["by"] == "voice" and habit["jitter"] <= PUNCTUAL_MINUTES
        if not (is_right and suits and self.allows_schedules):
            return "no"
        self.schedules[habit["id"]] = (weekdays, f"{clock:%H:%M}")
        return "yes"


_KEEP_WORDING = re.compile(r"Shall I keep the words")


def _is_an_offer(turn):
    is_marked = re.search("one routine|by itself|You usually open", turn.reply)
    return bool(turn.awaiting and (is_marked or _KEEP_WORDING.search(turn.reply)))


def _is_cued(turn, wants):
    """Whether Helpr waits for "next", before an app that is of some use."""
    cue = re.search(r"\bNext: (.+?)\.", turn.reply)
    if not (cue and is_an_app(cue[1])):
        return bool(cue or '"next"' in turn.reply)
    return any(it.app == cue[1] or can_do(package_of(cue[1]), it.action) for it in wants)


def _read_back_of(turn):
    found = (action for action, words in _READ_BACKS.items() if re.search(words, turn.reply))
    return next(found, None) if turn.awaiting == "confirmation" else None


def _judge_read_back(turn, want):
    heard = turn.slots
    if want.values["contact"] not in str(heard.get("contact")):
        return _correction(want, "contact")
    if want.app and want.app != heard.get("app"):
        return _correction(want, "app")
    if "message" in want.values and not is_the_message(str(heard.get("message")), want):
        return _correction(want, "message")
    return "yes"


def _value(turn, wants):
    """The answer to a question, from the first step to come that has one."""
    for want in wants:
        values = _spoken(want) | ({"app": want.app} if want.app else {})
        if value := values.get(turn.awaiting) or values.get(_ASKED_AS.get(turn.awaiting)):
            return value
    return None


def _correction(want, name):
    if name == "app":
        return f"use {want.app}"
    value = _spoken(want)["time" if name == "day" else name]
    return f"change the message to {value}" if name == "message" else f"no, {value}"


def _spoken(want):
    values = {name: str(value) for name, value in want.values.items()}
    if "time" in values:
        clock = time.fromisoformat(values["time"])
        day = f" on {values['day']}" if "day" in values else ""
        values["time"] = f"{clock.hour % 12 or 12}:{clock:%M %p}{day}"
    if "seconds" in values:
        minutes, seconds = divmod(want.values["seconds"], 60)
        values["seconds"] = f"{want.values['seconds']} seconds" if seconds else f"{minutes} minutes"
    if values.get("setting") in ("dnd", "airplane"):
        values["setting"] = {"dnd": "do not disturb", "airplane": "airplane mode"}[
            values["setting"]
        ]
    return values


def _plainly(want):
    """The last resort: the request as a manual would word it."""
    if want.action == "open_app":
        return f"open {want.app}"
    try:
        sentence = _PLAINLY[want.action].format_map(_spoken(want))
    except KeyError:
        sentence = " ".join([want.action.replace("_", " "), *_spoken(want).values()])
    is_dictated = "message" in want.values
    return f"{sentence} on {want.app}" if want.app and not is_dictated else sentence
