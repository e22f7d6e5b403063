"""Reading a player: Android's dump, and MPRIS on a private bus."""

import shutil
import subprocess
import sys
import threading

import pytest

from helpr.actions.android.player import parse_track
from helpr.actions.api.questions import Seek
from helpr.actions.builtin.media import now_playing, seek_media

DUMP = """  Sessions Stack - have 3 sessions:
    Netflix media session com.netflix.mediaclient/Netflix media session (userId=0)
      package=com.netflix.mediaclient
      state=null
      metadata: null
    Chrome com.android.chrome/Chrome (userId=0)
      package=com.android.chrome
      state=PlaybackState {state=2, position=5000, buffered position=0, speed=0.0, updated=2}
      metadata: size=3, description=A lecture, null, null
    spotify-media-session com.spotify.music/spotify-media-session (userId=0)
      package=com.spotify.music
      state=PlaybackState {state=PLAYING(3), position=61000, buffered position=0, speed=1.5, \
updated=900000, actions=822, custom actions=[], active item id=-1, error=null}
      metadata: size=9, description=Hello, Goodbye, The Beatles, Magical Mystery Tour
"""


def test_the_session_that_plays_is_read_as_far_as_it_has_got():
    track = parse_track(DUMP, uptime=910)
    assert (track.title, track.artist, track.position) == ("Hello, Goodbye", "The Beatles", 76)
    assert parse_track(DUMP, uptime=None).position is None


def test_a_paused_session_stays_where_it_is():
    track = parse_track(DUMP.partition("    spotify-media")[0], uptime=910)
    assert (track.title, track.artist, track.playing, track.position) == ("A lecture", "", False, 5)


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    """A Linux desktop whose player is 50 seconds into a track of 200."""
    if sys.platform != "linux" or not all(map(shutil.which, ("dbus-daemon", "dbus-send"))):
        pytest.skip("needs D-Bus")
    from jeepney import HeaderFields, MessageType, message_bus, new_method_return
    from jeepney.io.blocking import open_dbus_connection
    from support.phones import surroundings

    from helpr.actions.desktop.computer import Desktop

    def play(bus):
        position = 50_000_000
        details = {"xesam:title": ("s", 'Say "Hi"'), "xesam:artist": ("as", ["Åsa", "Bo"])}
        details["mpris:length"] = ("x", 200_000_000)
        while True:
            try:
                call = bus.receive()
            except OSError:
                return
            if call.header.message_type != MessageType.method_call:
                continue
            member = call.header.fields[HeaderFields.member]
            position += call.body[0] if member == "Seek" else 0
            state = {"PlaybackStatus": ("s", "Playing"), "Position": ("x", position)}
            state["Metadata"] = ("a{sv}", details)
            replies = {"GetAll": ("a{sv}", (state,)), "Get": ("v", (state["PlaybackStatus"],))}
            bus.send(new_method_return(call, *replies.get(member, ())))

    command = ["dbus-daemon", "--session", "--nofork", "--print-address"]
    address = f"--address=unix:path={tmp_path}/bus"
    with subprocess.Popen([*command, address], stdout=subprocess.PIPE, text=True) as daemon:
        try:
            monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", daemon.stdout.readline().strip())
            bus = open_dbus_connection()
            bus.send_and_get_reply(message_bus.RequestName("org.mpris.MediaPlayer2.test"))
            threading.Thread(target=play, args=(bus,), daemon=True).start()
            device = Desktop(surroundings(tmp_path))
            yield device
            device.bell.close()
        finally:
            daemon.terminate()


def test_a_desktop_player_is_read_and_moved(desktop):
    assert now_playing(desktop).values == {"title": 'Say "Hi"', "artist": "Åsa, Bo", "album": ""}
    for seek, position in ((Seek("by", -20), 30), (Seek("share", 0.5), 100)):
        assert seek_media(desktop, seek).values["position"].seconds == position
    assert seek_media(desktop, Seek("to", 900)).say == "utter_track_shorter"
