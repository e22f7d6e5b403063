"""Run with Rasa 3.6.21's own Python: notes what Rasa makes of each project in projects.yml."""

import asyncio
import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["RASA_TELEMETRY_ENABLED"] = "false"

import rasa
from rasa.core.agent import Agent
from rasa.core.test import test
from rasa.shared.nlu.training_data.loading import load_data
from rasa.shared.utils.io import read_yaml_file

HERE = Path(__file__).resolve().parent


def outcome(files, messages):
    for name, content in files.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(content, encoding="utf-8")
    try:
        model = rasa.train("domain.yml", "config.yml", ["data"], force_training=True).model
    except (Exception, SystemExit) as error:
        return {"trains": False, "error": type(error).__name__}
    found, agent = {"trains": True}, Agent.load(model)
    if files.get("data/more.yml", "").startswith("nlu"):
        examples = load_data("data/more.yml").training_examples
        found["examples"] = [[each.get("text"), entities(each.data)] for each in examples]
    if messages:
        found["entities"] = [entities(asyncio.run(agent.parse_message(each))) for each in messages]
    if "tests/test_stories.yml" in files:
        asyncio.run(test("tests", agent, out_directory=".", e2e=True, disable_plotting=True))
        found["passes"] = "story:" not in Path("failed_test_stories.yml").read_text()
    return found


def entities(parse):
    return [[each["entity"], each["value"]] for each in parse.get("entities", ())]


if __name__ == "__main__":
    projects, outcomes = read_yaml_file(HERE.parents[1] / "benchmarks/rasa_bots/projects.yml"), {}
    for name, case in projects["cases"].items():
        with TemporaryDirectory() as folder:
            os.chdir(folder)
            messages = case.pop("messages", ())
            outcomes[name] = outcome({**projects["base"], **case}, messages)
            os.chdir(HERE)
    rows = (json.dumps({"case": k, **v}, ensure_ascii=False) for k, v in outcomes.items())
    (HERE / "recorded" / "projects.jsonl").write_text("\n".join(rows) + "\n", encoding="utf-8")
