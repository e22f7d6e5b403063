"""Carries each starter goal to its end, and then asks for the same actions one by one."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from tempfile import TemporaryDirectory

from helpr import Assistant
from helpr.assistant.training.trained import TrainedProject
from helpr.assistant.turn import ActionRecord
from helpr.nlu.plans.corpus import goal_of
from helpr.nlu.tasks import Task

from .report import print_table

NOW = datetime(2026, 3, 2, 9, tzinfo=UTC)
MOST_TURNS = 10
ANSWERS = {"confirmation": "yes", "place": "the first", "time": "7 am", "contact": "Alex"}
BY_HAND = {
    "add_event": "schedule {title} {time}",
    "find_place": "find {place} nearby",
    "navigate": "directions to {place}",
    "open_app": "open Gmail",
    "order_ride": "get me a ride to {place}",
    "play_music": "play {query}",
    "play_video": "play {query} on YouTube",
    "search": "search for {query}",
    "send_email": "email Alex saying {message}",
    "send_message": "text Alex saying {message}",
    "set_alarm": "set an alarm for 7 am",
    "set_brightness": "brightness to {level}",
    "set_reminder": "remind me to {title} {time}",
    "set_timer": "timer for {duration} minutes",
    "share_photo": "send the photo to Alex",
    "show_calendar": "what's on my calendar",
    "show_list": "read my shopping list",
    "show_reminders": "read my reminders",
    "switch_off": "turn off {setting}",
    "switch_on": "turn on {setting}",
    "take_photo": "take a photo",
    "take_selfie": "take a selfie",
    "weather": "what's the weather",
}
"""One short request for each action, which says all that it needs."""


@dataclass
class Talk:
    assistant: Assistant
    said: list[str] = field(default_factory=list)
    actions: list[ActionRecord] = field(default_factory=list)
    replies: list[str] = field(default_factory=list)
    is_finished: bool = False

    def see_through(self, text: str) -> None:
        """Answers each question, and says "next" whenever a plan waits."""
        for _ in range(MOST_TURNS):
            turn = self.assistant.say(text)
            self.said.append(text)
            self.actions += turn.actions
            self.replies.append(turn.reply)
            self.is_finished = not (turn.awaiting or "Next:" in turn.reply)
            if self.is_finished:
                return
            text = ANSWERS.get(turn.awaiting or "", "next")

    @property
    def cost(self) -> tuple[int, int]:
        return len(self.said), len(" ".join(self.said).split())

    def has_done(self, names: Sequence[str]) -> bool:
        ran = [each.name for each in self.actions if each.status != "failed"]
        return self.is_finished and ran == list(names)


@contextmanager
def talking(trained: TrainedProject) -> Iterator[Talk]:
    with (
        TemporaryDirectory() as home,
        Assistant(trained, device="sim", home=home, clock=lambda: NOW) as assistant,
    ):
        assistant.say("add milk to my shopping list")
        yield Talk(assistant)


def with_details(task: Task) -> str:
    """A wording of the goal, with what someone would know beforehand: who, where to and when."""
    steps = {step.action: step.arguments for step in task.steps}
    is_journey = steps.get("add_event", {}).get("all_day")
    goes_somewhere = "place" not in steps.get("navigate", {"place"}) and "find_place" not in steps
    details = {
        "to Denver": is_journey or goes_somewhere,
        "with Alex": steps.keys() & {"send_message", "send_email", "share_photo"},
        "on March 20": is_journey,
        "on Friday at 5 pm": "add_event" in steps and not is_journey,
    }
    return " ".join([task.description, *(words for words, fits in details.items() if fits)])


def by_hand(action: ActionRecord) -> str:
    values = dict(action.arguments)
    if time := values.get("time") if action.name in ("add_event", "set_reminder") else None:
        when = datetime.fromisoformat(time)
        day = f"{when:%A}" if (when - NOW).days < 7 else f"{when:%B} {when.day}"
        hour = f"at {when.hour % 12 or 12}{f':{when:%M}' * bool(when.minute)} {when:%p}"
        values["time"] = f"{day} {'all day' if values.get('all_day') else hour}"
    if action.name == "add_event" and values.get("contact"):
        values["title"] += " with Alex"
    values["duration"] = values.get("duration", 0) // 60
    values["setting"] = {"dnd": "do not disturb"}.get(values.get("setting"), values.get("setting"))
    return BY_HAND[action.name].format(**values)


def compare(wordings: Sequence[Task], trained: TrainedProject) -> tuple[Talk, Talk]:
    """With the first wording that brings the offer. "Head home" alone is only directions."""
    for task in wordings:
        with talking(trained) as plan:
            text = with_details(task)
            offered = plan.assistant.parse(text).plans
            if offered and goal_of(offered[0].support[0]) == goal_of(task):
                plan.see_through(text)
        if plan.replies and plan.replies[0].startswith("Would you like"):
            break
    with talking(trained) as hand:
        for action in plan.actions:
            hand.see_through(by_hand(action))
    return plan, hand


def verdict(plan: Talk, hand: Talk, names: Sequence[str]) -> str:
    """By hand, a request that was misheard still counts as if it had worked."""
    if not plan.has_done(names):
        return "Did not finish"
    if plan.cost >= hand.cost:
        return "No better than by hand"
    return "Fewer turns" if plan.cost[0] < hand.cost[0] else "As many turns, fewer words"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show", action="store_true", help="print each conversation")
    shows = parser.parse_args().show
    with TemporaryDirectory() as home, Assistant(device="sim", home=home) as assistant:
        trained = assistant.trained
    goals: defaultdict[str, list[Task]] = defaultdict(list)
    for task in trained.project.training.tasks:
        goals[goal_of(task)].append(task)
    totals: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for goal, wordings in goals.items():
        plan, hand = compare(wordings, trained)
        outcome = verdict(plan, hand, [step.action for step in wordings[0].steps])
        for name in (outcome, "All"):
            totals[name].update(dict(enumerate((1, *plan.cost, *hand.cost))))
        if shows or outcome in ("Did not finish", "No better than by hand"):
            print(f"{goal}: {outcome}, {plan.cost} against {hand.cost}")
            for talk in (plan, hand):
                print(*map("    {} => {}".format, talk.said, talk.replies), sep="\n")
    print_table(
        ("Goals", "Count", "Turns with the plan", "Words", "Turns by hand", "Words"),
        ([name, *(sums[at] for at in range(5))] for name, sums in sorted(totals.items())),
    )


if __name__ == "__main__":
    main()
