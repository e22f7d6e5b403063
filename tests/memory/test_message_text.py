"""However a message is worded, and whatever it is taken for, its text reaches no file."""

from itertools import product

from support.serving import serving

from helpr import Assistant

MARKER = "zanzibarquill"
BODIES = [
    f"the door code is {MARKER}",
    f"{MARKER} is at six tomorrow",
    f"play {MARKER} and set an alarm",
    f"meet me at {MARKER} station",
]
FRAMES = """
text Alex {}
tell Mom that {}
message Alice, {}
let Siobhan know {}
email Alex saying {}
email Alice with the subject {}
whatsapp Mom {}
call Alex and say {}
ring Mom and tell her {}
phone Alice to say {}
send the photo to Alex with the message {}
share the screenshot with Mom saying {}
remind Mom that {}
remind Alex at six that {} / cancel everything scheduled
ask Alice if {}
drop Siobhan a line, {}
shoot Alex a quick one saying {}
ping Mom: {}
reply {}
write back {}
say {} to Alex
send {} to Mom
pass on to Alice that {}
inform Siobhan {}
leave Mom a voicemail saying {}
dm Alex {}
could you get word to Alice that {}
text Zebedee {}
tell the plumber {}
text Alex tomorrow that {}
when the film ends text Mom {}
don't text Alex {}
text Alex, no, Alice, that {}
um so tell uh Mom like {}
open WhatsApp and tell Alex {}
navigate home and text Mom {}
play some jazz and message Alex {}
plan a dinner with Alex and tell him {}
set a timer for ten minutes then email Alice {}
search for pizza and tell Mom {}
text Alex / {}
email Alice / {}
text Mom hello / add that {}
text Mom hello / no, say {}
text Mom hello / and {}
text Mom hello / change the message / {}
text Sam {} / Okafor
text Alex {} / call him instead
text Alex {} / email it instead
text Alex {} / send it to Mom too
text Alex {} / no, remind me instead / at six / cancel everything scheduled
text Alex {} / cancel that / do it again
call Mom / tell her {}
take a photo / send it to Alex saying {}
""".strip().splitlines()
CONVERSATIONS = [frame.format(body).split(" / ") for frame, body in product(FRAMES, BODIES)]
AFTERWARDS = ["yes", "yes", "remember that as errands"]


def files_with_marker(folder):
    files = (each for each in folder.rglob("*") if each.is_file())
    return [each.name for each in files if MARKER.encode() in content(each).lower()]


def content(file):
    try:
        return file.read_bytes()
    except FileNotFoundError:  # SQLite's journal goes at the end of a write.
        return b""


def test_the_profile_holds_no_message(built_in, home, caplog):
    assert len(CONVERSATIONS) > 200
    with Assistant(built_in, device="sim") as assistant:
        for turns in CONVERSATIONS:
            talk = assistant.conversation()
            for text in (*turns, *AFTERWARDS):
                talk.turn(text)
        assert [it for it in assistant.learning.memory.tasks() if MARKER in repr(it)] == []
        assert len(assistant.learning.memory.tasks()) > 100
    assert files_with_marker(home) == [] and MARKER not in caplog.text


def test_the_service_stores_no_message(built_in, home):
    with serving(built_in, home) as served:
        for sender, turns in enumerate(CONVERSATIONS[::3]):
            for text in (*turns, "yes"):
                served.say(text, f"sender{sender}")
                is_put_off = "scheduled" in turns[-1] and served.assistant.watcher.schedules()
                assert files_with_marker(home) == ["memory.sqlite"] * bool(is_put_off), turns
    assert list((home / "conversations").iterdir())
    assert files_with_marker(home) == []
