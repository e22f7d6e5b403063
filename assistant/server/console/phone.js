// Beside the conversation: the simulated phone drawn from its state, or a real one's screen.

import { call } from "./api.js";
import { appIcon, appName, device, readDevice } from "./apps.js";
import { byId, duration, element, fill, meter, muted, when } from "./dom.js";

const SWITCHES = { airplane: "Airplane", dnd: "DND", bluetooth: "BT", wifi: "Wi-Fi" };
const LATEST = 2;
const screenshot = element("img", { alt: "The phone’s screen" });
let drawn;

export async function showDevice() {
  await readDevice();
  const panel = byId("device");
  panel.hidden = !device.actions.length;
  if (panel.hidden) return;
  if (device.kind === "phone") {
    fill(panel, await realPhone());
    return;
  }
  const now = new Date().toLocaleTimeString([], { timeStyle: "short" });
  const wanted = JSON.stringify([device, now]);
  if (wanted !== drawn) fill(panel, device.state ? simulated(device.state, now) : desktop());
  drawn = wanted;
}

async function realPhone() {
  try {
    const image = await call("GET", "device/screen");
    URL.revokeObjectURL(screenshot.src);
    screenshot.src = URL.createObjectURL(image);
    return [element("div.handset", {}, screenshot), element("p.muted", {}, device.name)];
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
    ),
    element("p.muted", {}, "Simulated: nothing real is called or sent"),
  ];
}

function front({ foreground, showing, lock }) {
  if (lock !== "none") return element("div.tile.front", {}, element("b", {}, "Locked"));
  if (!device.apps[foreground]) return null;
  const name = element("div", {}, element("b", {}, appName(foreground)), muted(showing));
  return element("div.tile.front", {}, appIcon(foreground), name);
}

function launcher({ foreground, lock }) {
  if (lock !== "none" || device.apps[foreground]) return null;
  const apps = Object.keys(device.apps).map((id) => element("li", {}, appIcon(id), appName(id)));
  return element("ul.launcher", {}, apps);
}

function news(state) {
  const person = (address) => contactAt(state.contacts, address);
  const message = (verb) => (it) =>
    tile(it.app, it.to ? `${verb} to ${person(it.to)}` : verb, it.text || (it.attachment && "Photo"));
  const latest = (list, draw) => list.slice(-LATEST).reverse().map(draw);
  return [
    state.call && tile("Phone", `Calling ${person(state.call)}`),
    state.playing && tile("Music", "Playing", `Track ${state.track}`),
    (state.draft?.text || state.draft?.attachment) && message("Draft")(state.draft),
    latest(state.sent, message("Sent")),
    latest(state.events, (it) => tile("Calendar", it.title, when(it.start))),
    latest(state.timers, (it) => tile("Clock", `Timer, ${duration(it.seconds)}`, it.title)),
    latest(state.alarms, (it) => tile("Clock", `Alarm, ${it.time}`, it.title || it.days.join(", "))),
  ];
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
