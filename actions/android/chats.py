"""Opens a chat that no link reaches, such as a group, from its app's list of chats."""

import re
from itertools import chain, islice

from ..apps import App
from .phone import Phone
from .screen import Node, Screen

MOST_PAGES = 3
"""The list has the latest first, and each page takes seconds to read."""


def open_chat(phone: Phone, app: App, name: str) -> str | None:
    """Its title as the app shows it; None unless exactly one row has that name."""
    phone.open_app(app, afresh=True)
    first = phone.screen.wait_for(lambda it: _rows(it, app, name))
    for screen in islice(chain([first], phone.screen.pages(first, "down")), MOST_PAGES):
        if rows := _rows(screen, app, name):
            (title, row), *others = rows
            if others:
                return None
            phone.screen.tap(row.centre)
            return title
    return None


def _rows(screen: Screen, app: App, name: str) -> list[tuple[str, Node]]:
    """Telegram draws a row as one view, described as "Group. Book Club. 2 new messages"."""
    nodes = [each for each in screen.of(app.package).nodes if not each.editable]
    texts = [(it.text, it) for it in nodes]
    parts = [(part, it) for it in nodes for part in it.label.split(". ")[:2]]
    titled = ([it for it in each if _words(it[0]) == _words(name)] for each in (texts, parts))
    return next(filter(None, titled), []) if _words(name) else []


def _words(name: str) -> list[str]:
    """Nobody says a title's emoji or its apostrophes."""
    return re.findall(r"[^\W_]+", re.sub("['\u2019]", "", name.casefold()))
