import numpy as np
import pytest
import soundfile

from helpr.assistant.errors import HelprError
from helpr.assistant.speech import SAMPLE_RATE
from helpr.assistant.speech.audio_files import MAX_SECONDS, read_audio


@pytest.mark.parametrize(
    ("name", "subtype", "rate", "channels"),
    [
        ("a.wav", "PCM_U8", 8_000, 1),
        ("a.wav", "PCM_24", 44_100, 2),
        ("a.wav", "FLOAT", 96_000, 6),
        ("a.flac", "PCM_16", 22_050, 2),
        ("a.ogg", "VORBIS", 32_000, 1),
        ("a.ogg", "OPUS", 48_000, 2),
        ("a.mp3", "MPEG_LAYER_III", 44_100, 2),
    ],
)
def test_any_format_rate_and_channels_keep_pitch_and_length(
    tmp_path, name, subtype, rate, channels
):
    tone = np.sin(2 * np.pi * 440 * np.arange(2 * rate) / rate) / 2
    sound = np.zeros((len(tone), channels))
    sound[:, -1] = tone
    soundfile.write(tmp_path / name, sound, rate, subtype)
    samples = read_audio(tmp_path / name)
    assert samples.dtype == np.float32
    assert len(samples) / SAMPLE_RATE == pytest.approx(2, abs=0.1)
    pitch = np.abs(np.fft.rfft(samples)).argmax() * SAMPLE_RATE / len(samples)
    assert pitch == pytest.approx(440, abs=2)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.mkdir(), "directory"),
        (lambda path: path.touch(), "not a readable recording"),
        (lambda path: path.write_text("take a photo"), "not a readable recording"),
        (lambda path: path.write_bytes(b"RIFF\xff\xff\0\0WAVEfmt "), "not a readable recording"),
        (lambda path: soundfile.write(path, np.zeros(99), 1), "can't hold speech"),
        (lambda path: soundfile.write(path, [np.nan] * 99, 8000, "FLOAT"), "missing or damaged"),
        (lambda path: soundfile.write(path, [], 8000), "missing or damaged"),
        (
            lambda path: soundfile.write(path, np.zeros(8000 * MAX_SECONDS + 1), 8000),
            f"longer than {MAX_SECONDS} seconds",
        ),
    ],
)
def test_a_bad_file_is_one_line_that_names_it(tmp_path, make, message):
    make(tmp_path / "clip.wav")
    with pytest.raises(HelprError, match=rf"^\S*clip.wav: .*{message}.*$"):
        read_audio(tmp_path / "clip.wav")


@pytest.mark.parametrize("name", ["clip.raw", "CLIP.RAW", "clip.pcm", "clip.mp3", "clip"])
def test_the_content_decides_the_format_whatever_the_name(tmp_path, name):
    soundfile.write(tmp_path / name, np.full(800, 0.5), SAMPLE_RATE, "PCM_16", format="WAV")
    assert read_audio(tmp_path / name) == pytest.approx(np.full(800, 0.5), abs=0.001)


@pytest.mark.parametrize("first", [0, -1, -1025])  # The last two begin as an MP3 frame does.
def test_bare_samples_are_refused_with_the_reason(tmp_path, first):
    samples = np.append(first, 3000 * np.sin(np.arange(32_000) / 9))
    samples.astype("<i2").tofile(tmp_path / "clip.raw")
    with pytest.raises(HelprError, match=r"clip.raw: .*their rate. Save it as WAV"):
        read_audio(tmp_path / "clip.raw")


def test_a_damaged_mp3_prints_nothing_of_its_own(tmp_path, capfd):
    path = tmp_path / "clip.mp3"
    soundfile.write(path, np.sin(np.arange(80_000) / 9), SAMPLE_RATE)
    path.write_bytes(path.read_bytes()[:60])
    with pytest.raises(HelprError, match="not a readable recording"):
        read_audio(path)
    assert capfd.readouterr().err == ""
