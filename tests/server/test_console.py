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
    with browser.new_page(reduced_motion="reduce", **options) as page:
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


def test_routines_are_edited_and_each_change_can_be_undone(browser, helpr, home):
    memory = Memory(home)
    steps = (Step("com.yelp.android", "find_place"), Step(UBER, "order_ride"), Step("", "mute"))
    key = memory.add(Task("night out", steps, "routine"))
    with console(browser, helpr) as page:
        page.get_by_role("link", name="Memory").click()
        name, toast = page.get_by_label("Routine name"), page.locator("#toast")
        name.fill("nothing much")
        name.press("Escape")
        name.fill("hang up")
        name.press("Enter")
        expect(toast).to_contain_text("is a command")
        expect(name).to_have_value("night out")
        name.fill(MARKUP)
        name.press("Enter")
        expect(page.get_by_role("article", name=MARKUP)).to_be_visible()

        page.get_by_label("App of step 1").press_sequentially("Maps")
        page.get_by_label("App of step 1").blur()
        expect(page.locator(".routine .app-icon").first).to_have_text("M")
        page.get_by_label("Move step 1 down").press("Enter")
        expect(page.get_by_label("Move step 2 down")).to_be_focused()
        page.get_by_label("Remove step 2").dblclick()
        expect(page.locator(".routine li")).to_have_count(2)
        toast.get_by_role("button", name="Undo").press("Enter")
        expect(page.locator(".routine li")).to_have_count(3)
        assert [(it.description, it.apps) for it in memory.routines()] == [(MARKUP, (UBER, MAPS))]

        # Another tab reorders it, and this one hasn't seen that yet.
        page.route("**/api/memory?*", lambda route: route.abort())
        reversal = {"steps": [{"index": place} for place in (2, 1, 0)]}
        helpr.client.patch(f"/api/memory/routines/{key}", json=reversal).raise_for_status()
        with page.expect_response("**/api/memory/routines/*") as stale:
            page.get_by_label("Remove step 1").press("Enter")
        assert (stale.value.status, len(memory.routines()[0].steps)) == (409, 3)
        page.unroute("**/api/memory?*")
        expect(page.locator(".routine .step").first).to_contain_text("Mute")

        page.get_by_role("button", name="Forget", exact=True).press("Enter")
        expect(page.get_by_text("No routines yet.")).to_be_visible()
        toast.get_by_role("button", name="Undo").press("Enter")
        expect(name).to_have_value(MARKUP)


def test_a_routine_is_made_scheduled_and_run_and_all_that_is_kept_is_shown(browser, helpr, home):
    def submit(label, text):
        page.get_by_label(label).fill(text)
        page.keyboard.press("Enter")

    for text in ("put leeks on the shopping list", "Alice is my cousin", "play some fado"):
        helpr.turn(text)
    with console(browser, helpr) as page:
        page.get_by_role("link", name="Memory").click()
        page.get_by_label("Name of a new routine").fill("kettle time")
        submit("Its steps", "start a timer for 20 minutes")
        expect(page.locator(".routine .step").first).to_contain_text("20 minutes")
        submit("A step to add", "switch off Bluetooth")
        expect(page.locator("#routine-list li")).to_have_count(2)
        submit("When to run it", "please")
        expect(page.locator("#toast")).to_contain_text("I did nothing")
        expect(page.get_by_label("When to run it")).to_have_value("please")
        submit("When to run it", "every Sunday at 4 pm")
        expect(page.locator("#schedule-list")).to_contain_text(re.compile("kettle time.*Sunday"))

        for button, section in [("Remove leeks", "list"), ("Forget Alice", "fact")]:
            page.get_by_role("button", name=button).first.press("Enter")
            expect(page.locator(f"#{section}-list")).not_to_contain_text(button.split()[1])
            page.get_by_role("button", name="Undo").press("Enter")
            expect(page.locator(f"#{section}-list")).to_contain_text(button.split()[1])
        page.get_by_label("Search learned tasks").fill("spotify")
        expect(page.locator("#task-list li")).to_have_text([re.compile("fado")])
        page.get_by_label("Search learned tasks").fill("xylophone")
        expect(page.locator("#task-list")).to_contain_text("No task mentions")

        for days in (3, 2, 1):
            apps, at = (Step("com.android.chrome"), Step(UBER)), timedelta(days=days)
            Memory(home).add(Task("", apps, "usage", at=datetime.now(UTC) - at))
        submit("Name it", "ride home")
        expect(page.get_by_label("Routine name").last).to_have_value("ride home")
        page.get_by_role("button", name="Run", exact=True).first.press("Enter")
        expect(page.locator("#device")).to_contain_text(re.compile("19:|20:|20 min"))
    assert len(helpr.phone.timers) == 1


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
