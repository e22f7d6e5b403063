"""Writes the files beside it, with the `helpr` on the PATH: `python record.py FOLDER`.

`b22e3f9/` was written by that commit. Never write it again with later code: add a folder.
"""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import httpx

ZONE = "America/New_York"
ON_THE_PHONE = (
    "turn on do not disturb",
    "play lofi on Spotify",
    "set a timer for 25 minutes",
    "remember that as study time",
    "text José that I am late",
    "no, use WhatsApp",
    "yes",
    "navigate to Market Street",
    "call Spotify tunes",
    "mute",
)
A_WHOLE_PLAN = ("plan a dinner with Alice on Friday at 7 pm", "yes", "next", "skip")
ON_THE_DESKTOP = (
    "take a note saying buy crème fraîche",
    "set a timer for 3 hours",
    "set an alarm for 6:45 am on weekdays",
)
SERVED = {
    "missing-time": ("set an alarm",),
    "which-sam": ("call Sam",),
    "routine-name": ("open Maps", "play jazz on Spotify", "remember that"),
    "mid-plan": ("plan a dinner with Alex on Friday at 7 pm", "yes"),
}


def helpr(*arguments, stdin=""):
    subprocess.run(["helpr", *map(str, arguments)], input=stdin, text=True, check=True)


def usage_dump(path):
    """Yelp and then Uber, on three days; Keep and then Gmail, on two."""
    pairs = [("com.yelp.android", "com.ubercab")] * 3
    pairs += [("com.google.android.keep", "com.google.android.gm")] * 2
    lines = [
        f"time={(1_780_000_000 + 86_400 * day + 60 * place + seconds) * 1000} "
        f"type={event} package={app} class={app}.Main flags=0x0\n"
        for day, apps in enumerate(pairs)
        for place, app in enumerate(apps)
        for seconds, event in ((0, "ACTIVITY_RESUMED"), (50, "ACTIVITY_PAUSED"))
    ]
    path.write_text("user=0\n" + "".join(lines))
    return path


def serve():
    command = ["helpr", "serve", "--device", "sim", "--port", "0", "--token", "t"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as service:
        url = service.stdout.readline().partition("/?")[0]
        try:
            for sender, texts in SERVED.items():
                for text in texts:
                    body = {"sender": sender, "text": text}
                    turn = httpx.post(f"{url}/api/turn?token=t", json=body, trust_env=False)
                    print(turn.raise_for_status().json()["reply"])
        finally:
            service.terminate()


def keep(home, folder):
    with closing(sqlite3.connect(home / "memory.sqlite")) as db:
        names = ("application_id", "user_version")
        header = [f"PRAGMA {n} = {db.execute(f'PRAGMA {n}').fetchone()[0]};" for n in names]
        sql = "\n".join([*header, *db.iterdump(), ""])
    shutil.copytree(home, folder / "profile", ignore=shutil.ignore_patterns("*.sqlite", "*.lock"))
    # The folder's name is a digest of the project's path, which differs on each computer.
    (conversations,) = folder.glob("profile/conversations/*")
    conversations.rename(folder / "conversations")
    conversations.parent.rmdir()
    (folder / "memory.sql").write_text(sql, encoding="utf-8")
    (folder / "recorded-at.txt").write_text(f"{datetime.now(ZoneInfo(ZONE)).isoformat()}\n")


def main(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch, "home")
        os.chdir(scratch)
        os.environ.update(HELPR_HOME=str(home), TZ=ZONE)
        helpr("say", "--device", "sim", *ON_THE_PHONE)
        helpr("say", "--device", "sim", *A_WHOLE_PLAN)
        helpr("say", "--device", "desktop", *ON_THE_DESKTOP)
        helpr("learn", "--file", usage_dump(Path("usage.txt")), stdin="ride home\ndiscard\n")
        serve()
        helpr("history", "export", folder / "export.jsonl")
        keep(home, folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
