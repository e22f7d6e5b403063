"""Simulated users live four weeks with Helpr, and their spoken turns are counted.

    python -m benchmarks.lives [frozen] --out FOLDER [--runs NAME...] [--show]
    python -m benchmarks.lives [frozen] --out FOLDER --report

To run the first release, put its checkout first on PYTHONPATH and add `--release`. Each run leaves
a file in FOLDER, and `--report` makes the tables and the plot of them. docs/benchmarks/lives.md
describes the lives, and `life_user.py` is the user. `--show` is refused for the frozen set.
"""

import argparse
import json
import logging
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

import helpr

from .life_checks import words
from .life_days import WEEKS, phone_of, read_lives
from .life_user import User
from .report import print_table

PLOT = Path(__file__).parents[1] / "docs" / "benchmarks" / "lives.png"
USERS = {"default": {}, "teaches": {"teaches": True}, "no-schedules": {"allows_schedules": False}}
ABLATIONS = {
    "no-bpr": ("AppPrediction", {"without": ["bpr"]}),
    "no-enrichment": ("QueryEnrichment", {"near_words": 0}),
    "no-neighbours": ("IntentionRealization", {"without": ["neighbours"]}),
    "no-rake": ("HabitMining", {"rake": False}),
}
_PLOTTED = {
    "release default": ("First release", "tab:gray", "-"),
    "release teaches": ("First release, user teaches routines", "tab:gray", "--"),
    "default": ("Now", "tab:blue", "-"),
    "teaches": ("Now, user teaches routines", "tab:blue", "--"),
}


def trained_for(run):
    """The built-in assistant, or a project that extends it with one method switched off."""
    built_in = Path(helpr.__file__).parent
    with TemporaryDirectory() as folder:
        project = built_in
        if run in ABLATIONS:
            config = yaml.safe_load((built_in / "config.yml").read_text())
            name, settings = ABLATIONS[run]
            next(each for each in config["pipeline"] if each["name"] == name).update(settings)
            (project := Path(folder) / "project").mkdir()
            (project / "config.yml").write_text(json.dumps(config | {"extends": "helpr"}))
            (project / "domain.yml").write_text('version: "3.1"')
        with helpr.Assistant(project, device="sim", home=Path(folder) / "home") as assistant:
            return assistant.trained


def live(life, trained, manner):
    user = User(life, **manner)
    with TemporaryDirectory() as folder:
        (phone := Path(folder) / "phone.yml").write_text(json.dumps({"phone": phone_of(life)}))
        options = {"device": f"sim:{phone}", "home": folder, "clock": lambda: user.now}
        with helpr.Assistant(trained, **options) as assistant:
            return user.live(assistant)


def measure(lives, run, show):
    trained, result = trained_for(run), {"goals": [], "offers": [], "upkeep": [0] * WEEKS}
    for life in lives:
        diary = live(life, trained, USERS.get(run, {}))
        said = words(" ".join(line.partition(" => ")[0] for line in diary.lines if " => " in line))
        result["goals"] += diary.goals
        result["offers"] += [_without_words(each, said) for each in diary.offers]
        for week, turns in diary.upkeep.items():
            result["upkeep"][week - 1] += turns
        if show:
            print(f"\n# {life['name']}", *diary.lines, sep="\n")
    return result


def _without_words(offer, said):
    """With the share of its steps' and its name's words that the user had used, in their place."""
    question = offer.pop("words").partition(". Shall I make")
    own = words(question[0].rpartition(" you ")[2]) | words(question[2].partition("called")[2])
    return offer | {"own_words": len(own & said) / max(len(own), 1)}


def turns(result, week, kind=None):
    """For each finished goal. The week's upkeep is shared among them."""
    goals = [it for it in result["goals"] if it["week"] == week and kind in (None, it["kind"])]
    finished = [each["turns"] for each in goals if each["finished"]]
    return (sum(finished) + (0 if kind else result["upkeep"][week - 1])) / max(len(finished), 1)


def _row(name, result):
    last = [each for each in result["goals"] if each["week"] == WEEKS]
    return [
        name,
        *(f"{turns(result, week):.2f}" for week in range(1, WEEKS + 1)),
        *(f"{turns(result, WEEKS, kind):.2f}" for kind in ("habit", "single", "plan")),
        f"{sum(each['finished'] for each in last)}/{len(last)}",
        sum(each["turns"] for each in result["goals"]) + sum(result["upkeep"]),
        sum(each["unwanted"] for each in result["goals"]),
    ]


def _offers(name, result):
    unprompted = [each for each in result["offers"] if not each["prompted"]]
    groups = [
        [it for it in unprompted if it["kind"] == kind] for kind in ("routine", "time", "app")
    ]
    shares = (f"{sum(it['right'] for it in each)}/{len(each)}" for each in (*groups, unprompted))
    own = [each["own_words"] for each in groups[0]]
    return [name, *shares, f"{100 * sum(own) / len(own):.0f}%" if own else ""]


def report(results):
    weeks = [f"Week {week}" for week in range(1, WEEKS + 1)]
    header = ["Run", *weeks, "Habits", "Singles", "Plans", "Finished", "All turns", "Unwanted"]
    print_table(header, (_row(*each) for each in results.items()))
    header = ["Run", "Routines", "Times", "Next apps", "All offers", "In the user's words"]
    print_table(header, (_offers(*each) for each in results.items()))


def plot(results):
    from matplotlib.figure import Figure

    axes, weeks = Figure(figsize=(6, 3.6), layout="tight").subplots(), range(1, WEEKS + 1)
    for run in (each for each in _PLOTTED if each in results):
        label, colour, line = _PLOTTED[run]
        heights = [turns(results[run], week) for week in weeks]
        axes.plot(weeks, heights, marker="o", color=colour, linestyle=line, label=label)
    target = turns(results["release default"], WEEKS) / 2
    axes.axhline(target, color="tab:green", linewidth=1, label="Half the first release's week 4")
    axes.set(xlabel="Week", ylabel="Spoken turns for each finished goal", xticks=weeks)
    axes.set_ylim(bottom=0)
    axes.legend(fontsize="small", ncols=2, loc="lower center")
    axes.figure.savefig(PLOT, dpi=120)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("lives", nargs="?", choices=("tuning", "frozen"), default="tuning")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--runs", nargs="+", choices=[*USERS, *ABLATIONS], default=["default"])
    parser.add_argument("--first", type=int, metavar="N", help="only the first N lives")
    for flag in ("--release", "--show", "--report"):
        parser.add_argument(flag, action="store_true")
    options = parser.parse_args()
    if options.show and options.lives == "frozen":
        parser.error("the frozen lives are never read")
    os.environ["LC_ALL"] = os.environ["LANG"] = "en_US.UTF-8"
    logging.disable(logging.WARNING)
    (folder := options.out / options.lives).mkdir(parents=True, exist_ok=True)
    for run in () if options.report else options.runs:
        result = measure(read_lives(options.lives)[: options.first], run, options.show)
        (folder / f"{'release ' * options.release}{run}.json").write_text(json.dumps(result))
    results = {path.stem: json.loads(path.read_text()) for path in sorted(folder.glob("*.json"))}
    report(results)
    if options.report and options.lives == "frozen":
        plot(results)


if __name__ == "__main__":
    main()
