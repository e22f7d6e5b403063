// Starts the console: the token, the two views, the theme and the service's health.

import { call, setToken } from "./api.js";
import { catchUp, suggest } from "./chat.js";
import { byId } from "./dom.js";
import { refreshMemory, showMemory } from "./memory.js";
import { showDevice } from "./phone.js";
import "./voice.js";

const POLL_MS = 3000;
const TURNS_MS = 1000;
const root = document.documentElement;
let view;

function show(next) {
  view = next;
  for (const main of document.querySelectorAll("main")) main.hidden = main.id !== view;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#${view}` ? "page" : null;
  }
}

function route() {
  show(location.hash === "#routines" ? "routines" : "conversation");
  if (view === "routines") showMemory();
  else byId("text").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function showHealth(state, label, fault) {
  const [health, banner] = [byId("health"), byId("fault")];
  // Screen readers announce every rewrite, even of the same words.
  if (health.textContent !== label) health.textContent = label;
  if (fault && banner.textContent !== fault) banner.textContent = fault;
  health.dataset.state = state;
  banner.hidden = !fault;
}

async function poll() {
  try {
    const { training, training_fault: fault } = await call("GET", "health");
    const problem = fault && `${fault} The previous model is still serving.`;
    showHealth(training ? "training" : "ready", training ? "Training" : "Ready", problem);
    await (view === "routines" ? refreshMemory() : showDevice());
    if (!view || view === "locked") {
      suggest();
      route();
    }
  } catch (error) {
    if (error.status === 401) show("locked");
    if (error.status === 401) showHealth("locked", "Locked");
    else showHealth("offline", "Offline", error.message);
  }
}

async function keepPolling() {
  if (!document.hidden || !view) await poll();
  setTimeout(keepPolling, POLL_MS);
}

// Also in a hidden tab, which is where a timer's turn usually finds the page.
async function keepFollowing() {
  if (view && view !== "locked") await catchUp().catch(() => {}); // `poll` reports an outage.
  setTimeout(keepFollowing, view ? TURNS_MS : TURNS_MS / 10);
}

byId("unlock").addEventListener("submit", async (event) => {
  event.preventDefault();
  const field = event.target.elements.token;
  setToken(field.value);
  await poll();
  field.setCustomValidity(view === "locked" ? "That is not the token." : "");
  field.reportValidity();
});
byId("unlock").addEventListener("input", (event) => event.target.setCustomValidity(""));

for (const button of byId("jumps").children) {
  button.addEventListener("click", () => document.querySelector(button.dataset.to).scrollIntoView());
}

byId("theme").addEventListener("click", () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = localStorage.theme =
    (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
});

if (localStorage.theme) root.dataset.theme = localStorage.theme;
addEventListener("hashchange", () => view !== "locked" && route());
keepPolling();
keepFollowing();
