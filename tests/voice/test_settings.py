from types import SimpleNamespace

import pytest

from helpr.assistant.errors import HelprError
from helpr.assistant.project.yaml_file import read_yaml
from helpr.assistant.talk.settings import Audio, Timing, read_audio_settings, read_timing


def read(tmp_path, text):
    path = tmp_path / "config.yml"
    path.write_text(f"language: en\n{text}\n")
    project = SimpleNamespace(config=read_yaml(path))
    return read_audio_settings(project), read_timing(project)


def test_a_section_changes_only_what_it_names(tmp_path):
    settings = read(tmp_path, "audio: {microphone: 2}\nturn_taking: {commit_after: 1}")
    assert settings == (Audio(microphone="2"), Timing(commit_after=1.0))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("turn_taking: {commit_after: 0.2}", "commit_after must be 0.7 seconds or more"),
        ("turn_taking: {complete_after: -1}", "complete_after must be a number of seconds"),
        ("turn_taking: {unclear_after: nan}", "unclear_after must be a number of seconds"),
        ("turn_taking: {longest_utterance: 600}", "under 60 seconds"),
        ("audio: {microfone: usb}", "Did you mean 'microphone'"),
        ("audio: {buffer_ms: 0}", "between 10 and 300"),
    ],
)
def test_a_bad_setting_names_its_line(tmp_path, text, message):
    with pytest.raises(HelprError, match=f"config.yml:2: .*{message}"):
        read(tmp_path, text)
