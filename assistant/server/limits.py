"""Every bound that keeps the service's memory, disk and waiting times finite."""

from dataclasses import dataclass
from datetime import timedelta


@dataclass(frozen=True)
class Limits:
    json_bytes: int = 256 * 2**10
    audio_bytes: int = 24 * 2**20
    """A minute of 48 kHz stereo floats fits."""
    stream_message_bytes: int = 2**20
    sender_characters: int = 255
    name_characters: int = 100
    spoken_characters: int = 1_000
    stated_brackets: int = 100
    """In the JSON of `/intent{...}`, whose depth every later reader must survive."""
    metadata_bytes: int = 32 * 2**10
    """Of one message, which the tracker keeps."""
    listed_tasks: int = 100

    workers: int = 256
    """Turns under way at once. Threads start only as slow actions tie up the others."""
    waiting_turns: int = 64
    """Of one sender."""
    streams: int = 32
    live_conversations: int = 500
    live_idle: timedelta = timedelta(minutes=30)
    recent_turns: int = 50
    """Traces kept in RAM for a client that follows a conversation."""
    follower_seconds: float = 5
    stored_turns: int = 50
    """Appended to a conversation's file before it is cut back to the tracker's events."""
    stored_idle: timedelta = timedelta(days=30)


LIMITS = Limits()
