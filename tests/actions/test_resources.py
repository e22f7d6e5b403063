"""App labels, from resource tables that Android's own aapt2 built."""

import shutil
import subprocess
import zipfile

import pytest

from helpr.actions.android.resources import find_string

LONG = "é" * 200
VALUES = {
    "values": {"a_label": "@string/b_name", "b_name": "Sterne ✨", "c_long": LONG, "d": "Karte"},
    "values-en-v28": {"d": "Map"},
    "values-fr": {"b_name": "Étoiles"},
}


@pytest.fixture(params=[(), ("--enable-sparse-encoding",)])
def table(tmp_path, request):
    aapt = shutil.which("aapt2") or pytest.skip("needs aapt2")
    for folder, strings in VALUES.items():
        (tmp_path / "res" / folder).mkdir(parents=True)
        body = "".join(f'<string name="{name}">{text}</string>' for name, text in strings.items())
        (tmp_path / "res" / folder / "s.xml").write_text(f"<resources>{body}</resources>", "utf-8")
    (tmp_path / "m.xml").write_text('<manifest package="org.example.stars"/>')
    for arguments in (
        ("compile", "--pseudo-localize", "--dir", "res", "-o", "res.zip"),
        ("link", "--manifest", "m.xml", "-o", "app.apk", "res.zip", *request.param),
    ):
        subprocess.run([aapt, *arguments], cwd=tmp_path, check=True)
    with zipfile.ZipFile(tmp_path / "app.apk") as apk:
        return apk.read("resources.arsc")


def test_a_string_is_found_in_english_or_the_default_language(table):
    found = [find_string(table, 0x7F010000 + index) for index in range(5)]
    assert found == ["Sterne ✨", "Sterne ✨", LONG, "Map", None]


def test_a_table_that_was_cut_short_gives_no_label(table):
    assert {find_string(table[:end], 0x7F010003) for end in range(0, len(table), 7)} <= {
        None,
        "Map",
    }
    assert find_string(b"unzip: not found", 0x7F010000) is None
