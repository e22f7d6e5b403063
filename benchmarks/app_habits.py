"""App prediction for simulated users: split 70/30 in time, and learning as they correct it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from helpr.assistant.project import load_project
from helpr.assistant.training.pipelines import load_encoder
from helpr.nlu.apps.prediction import AppPrediction
from helpr.nlu.apps.settings import Settings

from .app_users import HABITS, Turn, simulate
from .report import print_table

USERS_A_HABIT = 4
TURNS = 200
CURVE_TURNS, CURVE_BIN = 90, 6
PLOT = Path(__file__).parents[1] / "docs" / "benchmarks" / "app-learning-curve.png"

VARIANTS = {
    "generic only": Settings(without=("personal",)),
    "mle-personal": Settings("mle-personal"),
    "mlr-personal": Settings("mlr-personal"),
    "mlr+bpr-personal": Settings("mlr+bpr-personal"),
    "default": Settings(),
    "without bpr": Settings(without=("bpr",)),
    "without last_app": Settings(without=("last_app",)),
    "without time": Settings(without=("time",)),
    "without recency": Settings(without=("recency",)),
}
PLOTTED = ("default", "mlr-personal", "mle-personal", "generic only")


def offer(model: AppPrediction, turn: Turn) -> str:
    return model.rank(turn.text, turn.action, turn.context, turn.person)[0].package


def held_out_accuracy(model: AppPrediction, turns: Sequence[Turn]) -> float:
    cut = len(turns) * 7 // 10
    model = model.having_learned([turn.task() for turn in turns[:cut]]).refitted()
    return 100 * float(np.mean([offer(model, turn) == turn.app for turn in turns[cut:]]))


def live_hits(model: AppPrediction, turns: Sequence[Turn]) -> Iterator[bool]:
    """The user corrects every wrong offer, and the model learns after each turn."""
    for turn in turns:
        offered = offer(model, turn)
        yield offered == turn.app
        model = model.having_learned([turn.task(offered if offered != turn.app else "")]).refitted()


def plot(curves: dict[str, list[list[bool]]]) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6.4, 3.4), layout="constrained")
    axes = figure.subplots()
    for name, hits in curves.items():
        binned = 100 * np.mean(hits, axis=0).reshape(-1, CURVE_BIN).mean(axis=1)
        axes.plot(np.arange(CURVE_BIN, CURVE_TURNS + 1, CURVE_BIN), binned, marker=".", label=name)
    axes.set(xlabel="Requests so far", ylabel="First offer right (%)", ylim=(0, 100))
    axes.set_title("Simulated users who correct each wrong offer")
    axes.legend(ncols=len(curves), fontsize="small", frameon=False, loc="lower center")
    figure.savefig(PLOT, dpi=90)


def main() -> None:
    data = load_project().training
    users = {
        habit: [list(simulate(data, habit, seed, TURNS)) for seed in range(USERS_A_HABIT)]
        for habit in HABITS
    }
    models = {
        name: AppPrediction.train(data, each, load_encoder()) for name, each in VARIANTS.items()
    }

    def row(name: str) -> list[object]:
        means = [
            float(np.mean([held_out_accuracy(models[name], turns) for turns in group]))
            for group in users.values()
        ]
        return [name, *means, float(np.mean(means))]

    print_table(("Accuracy", *HABITS, "all"), map(row, models))
    everyone = [
        list(simulate(data, habit, seed, CURVE_TURNS))
        for habit in HABITS
        for seed in range(USERS_A_HABIT)
    ]
    curves = {name: [list(live_hits(models[name], each)) for each in everyone] for name in PLOTTED}
    thirds = (
        [name, *(100 * float(np.mean(part)) for part in np.hsplit(np.array(hits), 3))]
        for name, hits in curves.items()
    )
    print_table(("Learning live", "Requests 1-30", "31-60", "61-90"), thirds)
    plot(curves)


if __name__ == "__main__":
    main()
