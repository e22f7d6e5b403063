"""A project's `language:`, from the system's voice through Whisper to its entities."""

from contextlib import closing

import numpy as np
import pytest
import soundfile
from support.bots import write_project

from helpr.assistant.assistant import Assistant
from helpr.assistant.errors import HelprError
from helpr.assistant.speech import SAMPLE_RATE
from helpr.assistant.speech.voices import load_voice, sentences
from helpr.assistant.speech.wake import WakePhrase
from helpr.assistant.talk.parts import project_voice
from helpr.assistant.training import downloads
from helpr.nlu.tokens import plain, tokenize

GREETINGS = {"de": "hallo|guten Morgen|guten Tag", "zh-CN": "你好|早上好|您好"}
ORDERS = {
    "de": "ich möchte einen [Kaffee](drink)|bitte einen [Tee](drink)|ich hätte gern ein "
    "[Wasser](drink)|ein [Bier](drink) bitte|ich nehme einen [Saft](drink)",
    "zh-CN": "我要一杯[绿茶](drink)|我要一杯[咖啡](drink)|请给我[红茶](drink)|请给我[牛奶](drink)|"
    "来一杯[奶茶](drink)吧",
}


def cafe(folder, language):
    greetings, orders = (each.get(language, each["de"]).split("|") for each in (GREETINGS, ORDERS))
    nlu = [{"intent": "greet", "examples": greetings}, {"intent": "order", "examples": orders}]
    files = {
        "config.yml": f"language: {language}",
        "domain.yml": "intents: [greet, order]\nentities: [drink]",
        "data/nlu.yml": f"nlu: {nlu}",
    }
    return Assistant(write_project(folder, files), device="sim")


def meaning(parse):
    return parse.intent.name, [each.value for each in parse.entities]


@pytest.mark.parametrize(
    ("language", "text", "drink"),
    [("de", "Ich hätte gern einen Kaffee, bitte.", "Kaffee"), ("zh-CN", "请给我咖啡", "咖啡")],
)
def test_a_bot_is_spoken_to_in_its_language(tmp_path, language, text, drink):
    with cafe(tmp_path, language) as bot, closing(project_voice(bot.project, "")) as voice:
        samples = np.pad(voice.synthesise(text), SAMPLE_RATE // 3)
        soundfile.write(tmp_path / "said.wav", samples, SAMPLE_RATE)
        assert meaning(bot.parse(tmp_path / "said.wav")) == ("order", [drink])


def test_a_chinese_bot_finds_a_drink_that_it_has_never_seen(tmp_path):
    with cafe(tmp_path, "zh-CN") as assistant:
        assert assistant.project.language == "zh"
        assert meaning(assistant.parse("请给我一杯果汁。")) == ("order", ["果汁"])


def test_an_unknown_language_is_named(tmp_path):
    with cafe(tmp_path, "tlh") as assistant, pytest.raises(HelprError, match="'tlh'"):
        assistant.hearing()
    with closing(load_voice(language="xx")) as voice, pytest.raises(HelprError, match="'xx'"):
        voice.synthesise("hello")


def test_vosk_takes_the_languages_model_and_never_the_english_one(monkeypatch):
    monkeypatch.delenv("HELPR_VOSK_MODEL")
    monkeypatch.setattr(downloads, "install", lambda model: model.files[0].name)
    assert downloads.vosk_folder("zh", retry=True) == "vosk-model-small-cn-0.22.zip"
    assert downloads.vosk_folder("sw") is None


def test_scripts_without_spaces():
    assert plain("发到a@b.com吧, 2杯") == "发 到 a@b.com 吧 2 杯"
    assert [each.word for each in tokenize("がかน้ำ")] == ["が", "か", "น้ํา"]
    assert sentences("好的。还要什么?") == ["好的。", "还要什么?"]
    wake = WakePhrase("你好小助")
    assert [wake.after(each) for each in ("你好小助。我要茶", "你好小王我要茶")] == ["我要茶", None]
