"""The console, in headless Chromium."""

import re
import shutil
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect, sync_playwright
from support.serving import CLIPS, PATIENCE, TOKEN, eventually, serving

from helpr.assistant.memory.store import Memory
from helpr.assistant.speech import SAMPLE_RATE
from helpr.assistant.speech.audio_files import read_audio
from helpr.nlu.tasks import Step, Task

OFFLINE = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
)
MAPS, UBER = "com.google.android.apps.maps", "com.ubercab"
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def launch():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium")
    expect.set_options(timeout=1000 * PATIENCE / 4)
    with sync_playwright() as playwright:
        yield lambda *flags: playwright.chromium.launch(
            executable_path=chromium, args=[*OFFLINE, *flags]
        )


@pytest.fixture(scope="module")
def browser(launch):
    with launch() as browser:
        yield browser


@contextmanager
def console(browser, service, **options):
    """Fails on any script error, and on any request that leaves the service."""
    problems = []
    with browser.new_page(**options) as page:
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", lambda it: service.url in it.url or problems.append(it.url))
        page.goto(f"{service.url}/?token={TOKEN}")
        yield page
    assert problems == []


def type_in(page, text):
    page.get_by_label("Message", exact=True).fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".turn:last-child footer")).to_be_visible()


def test_a_typed_conversation_at_phone_width(browser, helpr):
    with console(browser, helpr, viewport={"width": 360, "height": 700}) as page:
        type_in(page, "text Mom that I am late")
        expect(page.locator("#why")).to_contain_text(
            re.compile("Send message.*I am late.*Messages")
        )
        page.get_by_role("button", name="Yes").click()
        expect(page.locator("#device")).to_contain_text(re.compile("to Mom.*I am late"))
        type_in(page, MARKUP + "x" * 200)
        expect(page.locator(".bubble.user").nth(2)).to_contain_text(MARKUP)
        assert page.locator("main img").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert TOKEN not in page.url


def test_an_answer_belongs_to_one_question(browser, built_in, home):
    now = [datetime(2026, 3, 2, 9, tzinfo=UTC)]
    with serving(built_in, home, lambda: now[0]) as helpr, console(browser, helpr) as page:
        type_in(page, "text Mom hello and then call Alex")
        box = page.get_by_role("button", name="Yes").bounding_box()
        page.mouse.click(box["x"] + 9, box["y"] + 9)
        expect(page.locator(".reply").last).to_contain_text("Call Alex")
        # The second half of a double click, on the Yes that has come since.
        page.get_by_role("button", name="Yes").dispatch_event("click", {"detail": 2})
        now[0] += timedelta(minutes=2)
        expect(page.get_by_text("This question has lapsed.")).to_be_visible()
        assert page.get_by_role("button", name="Yes").count() == 0
        assert (len(helpr.phone.sent), helpr.phone.call) == (1, None)


def test_a_lost_reply_is_found_and_nothing_runs_twice(browser, helpr):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    with console(browser, helpr) as page:
        page.route("**/api/turn", lose_the_reply, times=1)
        type_in(page, "start a nine minute timer")
        assert len(helpr.phone.timers) == 1

        type_in(page, "help me plan a dinner with Alex")
        page.reload()
        expect(page.locator(".reply")).to_have_count(2)
        expect(page.get_by_label("The plan")).to_contain_text("Calendar")


def test_why_shows_the_decision_and_the_phone_can_be_pressed(browser, helpr):
    with console(browser, helpr) as page:
        type_in(page, "set an alarm for 3, no, 4 pm and find otter videos on YouTube")
        expect(page.locator("#why del").first).to_contain_text("3, no")
        expect(page.locator("#why .commands > li")).to_have_count(2)
        expect(page.locator("#why")).to_contain_text("You asked for YouTube.")
        expect(page.locator("#why")).not_to_contain_text("Chrome")

        page.get_by_role("button", name="Home").press("Enter")
        page.locator("#device").get_by_role("button", name="Clock").press("Enter")
        expect(page.locator("#device .front")).to_contain_text("Clock")
        assert "deskclock" in helpr.phone.foreground


def test_routines_are_edited_reviewed_and_forgotten(browser, helpr, home):
    memory = Memory(home)
    steps = (Step("com.yelp.android", "find_place"), Step(UBER, "order_ride"), Step("", "mute"))
    memory.add(Task("night out", steps, "routine"))
    for _ in range(3):
        memory.add(Task("", (Step("com.android.chrome"), Step(UBER)), "usage"))
    with console(browser, helpr) as page:
        page.get_by_role("link", name="Routines").click()
        page.get_by_label("Routine name").fill(MARKUP)
        page.get_by_label("App of step 1").select_option(label="Maps")
        page.keyboard.press("Enter")
        expect(page.locator(".routine .app-icon").first).to_have_text("M")
        page.get_by_label("Move step 1 down").press("Enter")
        expect(page.get_by_label("Move step 2 down")).to_be_focused()
        page.get_by_label("Remove step 3").click()
        expect(page.locator(".routine li")).to_have_count(2)
        assert [(it.description, it.apps) for it in memory.routines()] == [(MARKUP, (UBER, MAPS))]

        page.get_by_role("button", name="Forget", exact=True).click()
        expect(page.get_by_role("dialog")).to_contain_text(MARKUP)
        page.get_by_role("button", name="Forget it").click()
        expect(page.get_by_text("No routines yet.")).to_be_visible()

        page.get_by_label("Name it").fill("ride home")
        page.keyboard.press("Enter")
        expect(page.get_by_label("Routine name")).to_have_value("ride home")
    assert [routine.description for routine in memory.routines()] == ["ride home"]


def test_without_the_token_it_asks_for_it(browser, cafe):
    with browser.new_page() as page:
        page.goto(cafe.url)
        page.get_by_label("Token").fill(f"{cafe.url}/?token={TOKEN} ")
        page.keyboard.press("Enter")
        type_in(page, "can I order")
        expect(page.get_by_role("log")).to_contain_text("Which drink?")


def test_a_page_of_another_origin_is_refused_even_with_the_token(browser, helpr, cafe):
    attempt = """async (address) => {
        const body = JSON.stringify({message: "take a photo"});
        await fetch(`http://${address.replace("PATH", "webhooks/rest/webhook")}`,
                    {method: "POST", body, mode: "no-cors"});
        const socket = new WebSocket(`ws://${address.replace("PATH", "api/stream")}`);
        return new Promise((done) => socket.onopen = socket.onerror = (event) => done(event.type));
    }"""
    with browser.new_page() as page:
        page.goto(f"{cafe.url}/version")
        with page.expect_response(re.compile("webhook")) as response:
            assert page.evaluate(attempt, f"127.0.0.1:{helpr.port}/PATH?token={TOKEN}") == "error"
        assert response.value.status == 403
    assert helpr.get("/api/metrics")["turns"] == 0


@pytest.mark.realtime
def test_a_spoken_conversation(launch, helpr, tmp_path):
    clips = [read_audio(CLIPS / f"{it}.flac") for it in ("take_a_photo", "send_it_to_alex", "yes")]
    spaced = [np.pad(clip, (SAMPLE_RATE, 4 * SAMPLE_RATE)) for clip in clips]
    soundfile.write(tmp_path / "said.wav", np.concatenate(spaced), SAMPLE_RATE)
    helpr.assistant.hearing()
    microphone = (
        *("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"),
        f"--use-file-for-fake-audio-capture={tmp_path / 'said.wav'}%noloop",
    )
    watch = """() => {
        const partial = document.getElementById("partial");
        window.partials = "";
        new MutationObserver(() => partials += partial.textContent)
            .observe(partial, {childList: true});
        const start = AudioBufferSourceNode.prototype.start;
        window.sounds = 0;
        AudioBufferSourceNode.prototype.start = function () { sounds += 1; start.call(this); };
    }"""
    with launch(*microphone) as browser, console(browser, helpr) as page:
        page.evaluate(watch)
        page.get_by_label("Microphone").click()
        expect(page.locator(".reply").nth(1)).to_contain_text("Alex Chen")
        expect(page.locator(".turn footer").nth(2)).to_contain_text("Share photo")
        assert "photo" in page.evaluate("partials")
        assert page.evaluate("sounds") >= 2
        page.keyboard.press("Escape")
        eventually(lambda: helpr.get("/api/metrics")["streams"] == 0)
    assert helpr.phone.sent[-1].attachment
