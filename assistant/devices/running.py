"""Runs one action so that whatever it does, the conversation goes on."""

import logging
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass, replace

from ...actions.api.action import Action
from ...actions.api.result import Ask, Outcome
from ...actions.device import DeviceError, LockedError, UnfinishedError
from ...actions.journal import JOURNAL, Journal

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Performed:
    outcome: Outcome | Ask
    commands: tuple[str, ...] = ()
    """The shell lines that were sent."""


def run_bounded(action: Action, work: Callable[[], object], screen: "threading.Lock") -> Performed:
    journal = Journal(None if action.reads_only else screen)
    outcomes: list[Outcome | Ask] = []

    def run() -> None:
        JOURNAL.set(journal)
        outcomes.append(_guarded(action, work))

    # A daemon, so that a plug-in that never returns can't keep Helpr from exiting.
    thread = threading.Thread(target=run, name=action.name, daemon=True)
    thread.start()
    try:
        thread.join(action.timeout)
    finally:
        journal.close()
    if outcomes:
        return Performed(outcomes[0], tuple(journal.commands))
    log.error("%s did not finish within %g seconds.", action.name, action.timeout)
    return Performed(_failure("utter_action_hung", action), tuple(journal.commands))


def report_crash(action: Action, error: BaseException) -> Outcome:
    place = traceback.extract_tb(error.__traceback__)[-1]
    # An exception's message often quotes the arguments, and dictation must reach no log.
    detail = "" if action.takes("dictation") else f": {error}"
    kind = type(error).__name__
    log.error("%s:%s: %s raised %s%s", place.filename, place.lineno, action.name, kind, detail)
    return _failure("utter_action_crashed", action)


def _guarded(action: Action, work: Callable[[], object]) -> Outcome | Ask:
    try:
        result = work()
    except UnfinishedError as error:
        return Outcome("drafted", error.say, error.values)
    except DeviceError as error:
        return Outcome("failed", error.say, error.values, locked=isinstance(error, LockedError))
    except (Exception, SystemExit) as error:
        return report_crash(action, error)
    if isinstance(result, Ask):
        return (
            result
            if result.parameter in (it.name for it in action.parameters)
            else _unknown(result, action)
        )
    if not isinstance(result, Outcome):
        return Outcome(text=None if result is None else str(result))
    if result.status == "failed" and not (result.say or result.text):
        return replace(_failure("utter_action_crashed", action), app=result.app)
    return result


def _unknown(question: Ask, action: Action) -> Outcome:
    log.error("%s asks for '%s', which is none of its parameters.", action.name, question.parameter)
    return _failure("utter_action_crashed", action)


def _failure(say: str, action: Action) -> Outcome:
    return Outcome("failed", say, {"action": action.name.replace("_", " ")})
