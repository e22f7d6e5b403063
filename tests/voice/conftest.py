import pytest
from support.pulse import AVAILABLE, Pulse


@pytest.fixture
def pulse():
    if not AVAILABLE:
        pytest.skip("needs pulseaudio, pulseaudio-utils and libasound2-plugins")
    with Pulse() as pulse:
        yield pulse
