// The conversation: what was said, what was answered, and what was done.

import { call, randomId, sender } from "./api.js";
import { appName, device } from "./apps.js";
import { byId, element, fill, icon, inWords, shown, toast } from "./dom.js";
import { showDevice } from "./phone.js";
import { speak, stopSpeaking } from "./speaker.js";
import { explain, progress } from "./why.js";

const KEPT_TURNS = 200;
const RETRIES_MS = [300, 1500];
const SUGGESTIONS = {
  add_event: "Plan a dinner with Alex",
  take_photo: "Take a photo",
  set_timer: "Set a timer for 10 minutes",
  tell_time: "What time is it?",
};
const STATUS_ICONS = { done: "check", drafted: "edit", failed: "remove" };
const YES_OR_NO = [
  { title: "Yes", payload: "yes" },
  { title: "No", payload: "no" },
];
const log = byId("log");
let sending = Promise.resolve();
/** The number of the latest turn that is shown. */
let latest = 0;

export function suggest() {
  const possible = Object.keys(SUGGESTIONS).filter((action) => device.actions.includes(action));
  const buttons = possible.map((action) => choice({ title: SUGGESTIONS[action] }));
  fill(byId("suggestions"), buttons);
}

/** Shows the user's words, and returns the element that `finishTurn` or `failTurn` completes. */
export function startTurn(words) {
  const said = words && element("p.bubble.user", { dir: "auto" }, words);
  const turn = element("div.turn", { "aria-busy": "true" }, said);
  // An old Yes must not answer a new question.
  for (const stale of log.querySelectorAll(".choices")) stale.remove();
  if (log.children.length >= KEPT_TURNS) log.firstChild.remove();
  byId("welcome").hidden = true;
  log.append(turn);
  scrollDown();
  return turn;
}

export function finishTurn(turn, trace) {
  const why = element("button.quiet", { onclick: () => select(why, trace, true) }, "Why?");
  const offered = trace.messages.flatMap((message) => message.buttons);
  const buttons = trace.awaiting === "confirmation" ? YES_OR_NO : offered;
  const { question } = trace;
  latest = Math.max(latest, trace.number);
  fill(byId("progress"), progress(trace));
  turn.append(...bubbles(trace), element("footer", {}, trace.actions.map(outcome), why));
  if (buttons.length && turn === log.lastChild) {
    const choices = buttons.map((button) => choice(button, question));
    turn.append(element("div.choices", { "data-question": question ?? false }, choices));
  }
  turn.ariaBusy = null;
  select(why, trace);
  scrollDown();
  if (trace.actions.length) showDevice().catch(() => {}); // The health check reports an outage.
}

/** Shows the turns that came from elsewhere: those that Helpr began, or from before a reload. */
export async function catchUp() {
  const before = latest;
  const query = new URLSearchParams({ sender, after: latest });
  const { turns, question } = await call("GET", `turns?${query}`);
  if (latest !== before || log.querySelector('[aria-busy="true"]')) return;
  for (const trace of turns) {
    const lost = trace.id && byId(trace.id);
    lost?.querySelector(".notice").remove();
    finishTurn(lost || startTurn(trace.heard), trace);
    if (before && !trace.heard && byId("aloud").ariaPressed === "true") speak(trace.reply);
  }
  const choices = log.querySelector("[data-question]");
  if (choices && choices.dataset.question !== question) {
    choices.replaceWith(element("p.muted.lapsed", {}, "This question has lapsed."));
  }
}

export function failTurn(turn, message) {
  turn.append(element("p.bubble.notice", {}, message));
  turn.ariaBusy = null;
  scrollDown();
}

export function showPartial(words) {
  Object.assign(byId("partial"), { textContent: words, hidden: !words });
  if (words) byId("welcome").hidden = true;
  scrollDown();
}

function bubbles({ reply, messages }) {
  const extras = messages.flatMap(({ image, custom }) => [image, custom]).filter(Boolean);
  return [
    ...(reply ? [element("p.bubble.reply", { dir: "auto" }, reply)] : []),
    ...extras.map((extra) => element("p.bubble", {}, element("code", {}, shown(extra)))),
  ];
}

function outcome({ name, app, status }) {
  const parts = [inWords(name), app && appName(app), status !== "done" && status];
  const label = parts.filter(Boolean).join(" · ");
  return element(`span.chip.${status}`, {}, icon(STATUS_ICONS[status]), label);
}

function choice({ title, payload }, question) {
  const onclick = () => {
    send(String(payload ?? title), String(title), { question });
    byId("text").focus({ preventScroll: true });
  };
  return element("button", { onclick }, String(title));
}

function select(button, trace, reveal = false) {
  for (const other of log.querySelectorAll("footer button")) other.ariaPressed = other === button;
  explain(trace);
  if (reveal) byId("why").parentElement.scrollIntoView({ block: "nearest" });
}

/** Resolves to the turn's trace, or to nothing if it failed. */
export function send(text, words = text, { question, intent } = {}) {
  const turn = Object.assign(startTurn(words), { id: `turn-${randomId()}` });
  stopSpeaking();
  // One after another, since requests that are sent together can arrive in any order.
  sending = sending.then(async () => {
    try {
      const trace = await deliver({ sender, text, question, intent, id: turn.id });
      finishTurn(turn, trace);
      if (byId("aloud").ariaPressed === "true") speak(trace.reply);
      return trace;
    } catch (error) {
      const doubt = "This may have run. If it did, the reply will appear here.";
      failTurn(turn, error.status ? error.message : `${error.message} ${doubt}`);
      if (intent) toast(error.message);
      else if (error.status && !question) byId("text").value ||= words;
      return undefined;
    }
  });
  return sending;
}

/** The service runs an id only once, so a turn whose reply was lost can be sent again. */
async function deliver(body) {
  for (const wait of RETRIES_MS) {
    try {
      return await call("POST", "turn", body);
    } catch (error) {
      if (error.status) throw error;
      await new Promise((resume) => setTimeout(resume, wait));
    }
  }
  return call("POST", "turn", body);
}

function scrollDown() {
  byId("scroller").scrollTop = byId("scroller").scrollHeight;
}

byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  const field = byId("text");
  if (field.value.trim()) send(field.value.trim());
  field.value = "";
});

byId("aloud").addEventListener("click", ({ currentTarget: button }) => {
  button.ariaPressed = button.ariaPressed !== "true";
  stopSpeaking();
});

byId("restart").addEventListener("click", async () => {
  try {
    await call("DELETE", `conversations/${encodeURIComponent(sender)}`);
    fill(log);
    fill(byId("progress"));
    explain(null);
    byId("welcome").hidden = false;
    byId("text").focus();
  } catch (error) {
    toast(error.message);
  }
});
