import plistlib
import sys

import pytest

from helpr.assistant.locale import day_first, linux_locale, macos_locale, order_of_locale


@pytest.mark.parametrize(
    ("name", "expected"),
    {
        "en_US.UTF-8": False,
        "en_GB.UTF-8": True,
        "de_DE@euro": True,
        "en_IN": True,
        "ja_JP.eucJP": False,
        "zh-Hans_CN": False,
        "fr": True,
        "en_BR": True,
        "en_US@rg=gbzzzz": True,
        **dict.fromkeys(("C", "C.UTF-8", "POSIX", "", "en", "en_CA.UTF-8", "xx_ZZ", "../etc")),
    }.items(),
)
def test_order_by_name(name, expected):
    assert order_of_locale(name) is expected


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the system's region comes first.")
@pytest.mark.parametrize(
    ("lc_all", "lc_time", "expected"),
    [("", "", False), ("", "en_AU.UTF-8", True), ("C", "en_AU.UTF-8", None)],
)
def test_the_most_specific_variable_wins(monkeypatch, lc_all, lc_time, expected):
    for name, value in {"LC_ALL": lc_all, "LC_TIME": lc_time, "LANG": "en_US.UTF-8"}.items():
        monkeypatch.setenv(name, value)
    assert day_first.__wrapped__() is expected


def test_system_settings(tmp_path):
    missing, conf, plist = (tmp_path / name for name in ("missing", "locale.conf", "global.plist"))
    conf.write_text('# LC_ALL=C\nLANG=en_US.UTF-8\nLC_TIME="en_IE.UTF-8"\n')
    plist.write_bytes(plistlib.dumps({"AppleLocale": "en_NZ"}, fmt=plistlib.FMT_BINARY))
    assert linux_locale([missing, conf]) == "en_IE.UTF-8"
    assert macos_locale(plist) == "en_NZ"
    assert linux_locale([missing]) == macos_locale(missing) == macos_locale(conf) == ""
