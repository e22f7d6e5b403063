"""Records what a real server answers to each hand-off's own requests.

    python tests/handoffs/record.py home_assistant URL TOKEN
    python tests/handoffs/record.py language_model URL TOKEN MODEL

It operates the devices named below, so give it a Home Assistant with template entities only.
"""

import json
import sys
from contextlib import suppress
from pathlib import Path

import httpx2

from helpr.actions.api.hand_off import HAND_OFFS, HandOffError, Query, Server
from helpr.assistant.handoffs import home_assistant, language_model  # noqa: F401

SAID = {
    "home_assistant": [
        "turn off the kitchen lights",
        "turn on the ceiling fan",
        "is the front door locked",
        "unlock the front door",
        "lock the front door",
        "turn off the front door",
        "open the garage door",
        "close the garage door",
        "turn on the cellar lamp",
        "disarm the alarm",
    ],
    "language_model": ["why is the sky blue", "how far away is the moon"],
}


def record(name, url, token, model=None):
    kind, rows, send = HAND_OFFS[name], [], httpx2.Client.send
    settings = {key: default or model for key, default in kind.settings.items()}

    def noting(client, request, **options):
        reply = send(client, request, **options)
        reply.read()
        sent, media = json.loads(request.content), reply.headers["content-type"]
        rows[-1] |= {"path": request.url.path, "sent": sent, "status": reply.status_code}
        rows[-1] |= {"type": media, "body": reply.text}
        return reply

    httpx2.Client.send = noting
    for words, key in [*((each, token) for each in SAID[name]), ("(wrong token)", "wrong")]:
        rows.append({"words": words})
        with suppress(HandOffError):
            list(kind(Server(url, key, 120, settings=settings)).answer(Query(words)))
    lines = "".join(f"{json.dumps(row)}\n" for row in rows)
    (Path(__file__).parent / "recorded" / f"{name}.jsonl").write_text(lines, "utf-8")


if __name__ == "__main__":
    record(*sys.argv[1:])
