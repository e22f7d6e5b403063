"""The stack that Helpr's reply time is compared with, as it is usually put together.

Silero VAD, 700 ms of silence, faster-whisper base with its defaults, then pyttsx3 reading the
words back. It has no NLU. `benchmarks.reply_gap` runs it as a process of its own.
"""

import sys

import numpy as np
import sounddevice
from faster_whisper import WhisperModel

from helpr.assistant.speech import SAMPLE_RATE, Samples
from helpr.assistant.speech.vad import FRAME, FRAME_SECONDS, VoiceDetector
from helpr.assistant.speech.voices import load_voice
from helpr.assistant.talk.sound_devices import set_pulse_latency

SILENCE_SECONDS = 0.7
PRE_ROLL_FRAMES = 10


def next_utterance(microphone: sounddevice.InputStream) -> Samples:
    detector, frames, silence = VoiceDetector(), [], None
    while silence is None or silence < SILENCE_SECONDS:
        frames.append(microphone.read(FRAME)[0][:, 0])
        if detector.feed(frames[-1])[0] > 0.5:
            silence = 0.0
        elif silence is None:
            del frames[:-PRE_ROLL_FRAMES]
        else:
            silence += FRAME_SECONDS
    return np.concatenate(frames)


def main(whisper_folder: str) -> None:
    set_pulse_latency(30)  # It gets Helpr's short buffers and trimmed speech, to be fair.
    model, voice = WhisperModel(whisper_folder), load_voice()
    with sounddevice.InputStream(SAMPLE_RATE, channels=1, latency="low") as microphone:
        print("Listening", flush=True)
        while True:
            segments, _ = model.transcribe(next_utterance(microphone), language="en")
            words = " ".join(segment.text for segment in segments).strip()
            sounddevice.play(voice.synthesise(f"Heard {words[:20]}"), SAMPLE_RATE, latency="low")
            print(f"you: {words}\nhelpr: {words}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
