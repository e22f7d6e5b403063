// Beside the conversation: the simulated phone drawn from its state, or a real one's screen.

import { call } from "./api.js";
import { appIcon, appName, device, readDevice } from "./apps.js";
import { byId, duration, element, fill, meter, muted, toast, when } from "./dom.js";

const SWITCHES = { airplane: "Airplane", dnd: "DND", bluetooth: "BT", wifi: "Wi-Fi" };
const KEYS = [
  ["Back", { key: "back" }],
  ["Home", { key: "home" }],
  ["Scroll up", { scroll: "up" }, "↑"],
  ["Scroll down", { scroll: "down" }, "↓"],
];
const LATEST = 5;
const screenshot = element("img", { alt: "The phone’s screen", onclick: pressAt });
let drawn;

export async function showDevice() {
  await readDevice();
  const panel = byId("device");
  panel.hidden = !device.actions.length;
  byId("to-device").hidden = panel.hidden;
  byId("to-device").textContent = { simulated: "Simulated phone ↓", phone: "Phone ↓" }[device.kind] ?? "Computer ↓";
  if (panel.hidden) return;
  if (device.kind === "phone") {
    fill(panel, await realPhone());
    return;
  }
  const now = new Date().toLocaleTimeString([], { timeStyle: "short" });
  const wanted = JSON.stringify([{ ...device, now: device.state?.timers.map(secondsLeft) }, now]);
  if (wanted === drawn) return;
  const scrolled = panel.querySelector(".screen")?.scrollTop ?? 0;
  const focused = panel.contains(document.activeElement) && document.activeElement.textContent;
  fill(panel, device.state ? simulated(device.state, now) : desktop());
  panel.querySelector(".screen")?.scrollTo(0, scrolled);
  [...panel.querySelectorAll("button")].find((it) => it.textContent === focused)?.focus();
  drawn = wanted;
}

async function press(what) {
  try {
    await call("POST", "device/press", what);
    await showDevice();
  } catch (error) {
    toast(error.message);
  }
}

/** The picture is centred in its box, at whichever scale fits. */
function pressAt({ offsetX, offsetY }) {
  const { naturalWidth: width, naturalHeight: height, clientWidth, clientHeight } = screenshot;
  const scale = Math.min(clientWidth / width, clientHeight / height);
  const x = Math.round((offsetX - clientWidth / 2) / scale + width / 2);
  const y = Math.round((offsetY - clientHeight / 2) / scale + height / 2);
  if (x >= 0 && x < width && y >= 0 && y < height) press({ point: [x, y] });
}

const pressing = (what, ...children) => element("button", { onclick: () => press(what) }, children);

const keys = () =>
  element(
    "div.keys",
    {},
    KEYS.map(([name, what, sign]) => Object.assign(pressing(what, sign ?? name), { ariaLabel: name })),
  );

const secondsLeft = ({ due, paused_with: paused }) => Math.round(paused || due - device.now);

async function realPhone() {
  try {
    const image = await call("GET", "device/screen");
    URL.revokeObjectURL(screenshot.src);
    screenshot.src = URL.createObjectURL(image);
    return [element("div.handset", {}, screenshot, keys()), element("p.muted", {}, device.name)];
  } catch (error) {
    return note(device.name, error.message);
  }
}

const desktop = () => note("Acting on this computer", "With a phone, its screen appears here.");

const note = (title, text) => element("div.card", {}, element("h2", {}, title), muted(text));

function simulated(state, now) {
  const switches = Object.keys(SWITCHES).filter((name) => state[name]);
  const signs = [...switches.map((name) => SWITCHES[name]), `${state.battery}%`];
  const status = [element("b", {}, now), signs.map((sign) => element("span", {}, sign))];
  const level = (name, percent) => element("span", {}, `${name} ${percent}%`, meter(percent / 100));
  const levels = [level("Volume", state.volume), level("Brightness", state.brightness)];
  return [
    element(
      "div.handset",
      {},
      element("div.status", {}, status),
      element("div.screen", { tabindex: 0 }, front(state), news(state), launcher(state)),
      element("div.levels", {}, levels),
      keys(),
    ),
    element("p.muted", {}, "Simulated: nothing real is called or sent"),
  ];
}

function front({ foreground, showing, lock }) {
  if (lock !== "none") return element("div.tile.front", {}, element("b", {}, "Locked"), pressing({ unlock: true }, "Unlock"));
  if (!device.apps[foreground]) return null;
  const name = element("div", {}, element("b", {}, appName(foreground)), muted(opened(showing)));
  const controls = device.screen.map(({ label, point }) => pressing({ point }, label));
  return element("div.tile.front", {}, appIcon(foreground), name, element("div.controls", {}, controls));
}

/** The words or the site in the link that opened an app, and not the link. */
function opened(showing) {
  if (!/^[a-z.]+:\S/.test(showing)) return showing;
  const words = /[?&:](?:q|query|search_query|find_desc|destination)=([^&]+)/.exec(showing)?.[1];
  return words ? new URLSearchParams(`q=${words}`).get("q") : /^https?:\/\/([^/]+)/.exec(showing)?.[1];
}

function launcher({ foreground, lock }) {
  if (lock !== "none" || device.apps[foreground]) return null;
  const apps = Object.keys(device.apps).map((id) =>
    element("li", {}, pressing({ app: id }, appIcon(id), appName(id))),
  );
  return element("ul.launcher", {}, apps);
}

function news(state) {
  const person = (address) => contactAt(state.contacts, address);
  const message = (verb) => (it) =>
    tile(it.app, it.to ? `${verb} to ${person(it.to)}` : verb, it.text || (it.attachment && "Photo"));
  const latest = (list, draw) => list.slice(-LATEST).reverse().map(draw);
  return [
    state.ringing && tile("Clock", "Ringing"),
    state.call && tile("Phone", `Calling ${person(state.call)}`),
    state.playing && tile("Music", "Playing", `Track ${state.track}`),
    (state.draft?.text || state.draft?.attachment) && message("Draft")(state.draft),
    latest(state.sent, message("Sent")),
    latest(state.events, (it) => tile("Calendar", it.title, when(it.start))),
    state.timers.filter((it) => secondsLeft(it) > 0).map(timer),
    state.alarms.map((it) => tile("Clock", `Alarm, ${it.time}`, it.title || it.days.join(", "))),
  ];
}

function timer(it) {
  const left = `${duration(secondsLeft(it))} left${it.paused_with ? ", paused" : ""}`;
  return tile("Clock", `${it.title || "Timer"}, ${duration(it.seconds)}`, left);
}

function tile(app, title, detail) {
  const words = element("div", {}, element("b", {}, title), muted(detail));
  return element("div.tile", {}, appIcon(app), words);
}

function contactAt(contacts, address) {
  const bare = (text) => text.replace(/^tel:|[\s()+-]/g, "");
  const has = ({ numbers, emails }) =>
    [...Object.values(numbers), ...Object.values(emails)].map(bare).includes(bare(address));
  return contacts.find(has)?.name ?? address;
}
