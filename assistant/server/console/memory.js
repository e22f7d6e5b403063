// All that Helpr keeps: routines, schedules, lists, facts, findings and learned tasks.

import { call } from "./api.js";
import { appChain } from "./apps.js";
import { form, save } from "./changes.js";
import { byId, element, fill, icon, inWords, toast, when } from "./dom.js";
import { newRoutine, routineCard } from "./routines.js";

const SEARCH_PAUSE_MS = 200;
/** By section, what it shows. One that hasn't changed is not drawn again. */
const drawn = new Map();
let [searchTimer, reading, isPressed] = [undefined, 0, false];

/** With `focus`, the ids of controls that should get the keyboard, everything is drawn afresh. */
export async function refreshMemory(focus) {
  const [matching, number] = [byId("matching").value.trim(), (reading += 1)];
  const held = document.activeElement;
  if (focus) drawn.clear();
  const memory = await call("GET", `memory?${new URLSearchParams({ matching })}`);
  // Drawing during a click would swallow it.
  if (!focus && (number !== reading || isPressed)) return;
  // Whoever has moved on meanwhile keeps the keyboard there, or an Enter would press something else.
  const hasMovedOn = ![held, document.body].includes(document.activeElement);
  const { routines, schedules, lists, facts, findings, tasks } = memory;
  const unmatched = matching && `No task mentions “${matching}”.`;
  draw("routine-list", routines, routineCard, "No routines yet.");
  draw("schedule-list", schedules, schedule, "Nothing is due. Try “mute the phone at 11”.");
  draw("list-list", Object.entries(lists), listCard, "No lists yet. Try “add milk to my list”.");
  draw("fact-list", facts, fact, "No facts yet. Try “Tom is my husband”.");
  draw("finding-list", findings, finding, "Nothing to review. Say “learn from my phone” to look.");
  draw("task-list", tasks, task, unmatched || "Nothing here yet.");
  byId("task-count").textContent =
    tasks.length < memory.task_count
      ? `The latest ${tasks.length} of ${memory.task_count}. Search for older ones.`
      : "What you asked for, and which apps served it.";
  if (!hasMovedOn) focus?.map(byId).find((control) => control && !control.disabled)?.focus();
}

export const showMemory = (focus) => refreshMemory(focus).catch((error) => toast(error.message));

/** Whatever is being typed in the section outlives that, and so does the keyboard's place. */
function draw(id, items, build, emptyText) {
  const [section, shows] = [byId(id), JSON.stringify([items, emptyText])];
  if (drawn.get(id) === shows) return;
  drawn.set(id, shows);
  const active = document.activeElement;
  const typed = [...section.querySelectorAll("input")].filter((it) => it.form || it === active);
  const empty = element(section.matches("ul") ? "li.empty" : "p.card.empty", {}, emptyText);
  fill(section, items.length ? items.map(build) : empty);
  for (const old of typed.filter((field) => field.value !== field.defaultValue && byId(field.id))) {
    byId(old.id).value = old.value;
    byId(old.id).setSelectionRange(old.selectionStart, old.selectionEnd);
  }
  if (!active.isConnected) byId(active.id)?.focus();
}

const remove = (unwanted, done, focus) => () =>
  save(() => ["POST", "memory/remove", unwanted], done, [focus]);

const quiet = (label, name, onclick) =>
  element("button.quiet", { type: "button", onclick, "aria-label": `${label} ${name}` }, label);

function schedule({ id, what, when: timing }) {
  const cancel = remove({ schedule: id }, `Cancelled: ${what}.`, "schedules-title");
  return row(inWords(what), inWords(timing), quiet("Cancel", what, cancel));
}

function listCard([list, items]) {
  const rows = items.map((item) => {
    const onclick = remove({ list, item }, `Removed ${item}.`, "lists-title");
    const names = { "aria-label": `Remove ${item}`, title: "Remove" };
    const words = element("span.step", { dir: "auto" }, item);
    return element("li", {}, words, element("button.round", { ...names, onclick }, icon("remove")));
  });
  const all = quiet("Delete", `the ${list} list`, remove({ list }, `Deleted ${list}.`, "lists-title"));
  const header = element("header", {}, element("h3", { dir: "auto" }, inWords(list)), all);
  return element("article.card.routine", { "aria-label": list }, header, element("ol", {}, rows));
}

function fact(sentence) {
  const forget = remove({ fact: sentence }, "Forgotten.", "facts-title");
  return row(inWords(sentence), "", quiet("Forget", sentence, forget));
}

function finding({ apps, times }) {
  const review = (name, done) =>
    save(() => ["POST", "memory/findings", { apps, name }], done, ["findings-title"]);
  const field = ["Name it", "Name it", `finding-${apps}`];
  const naming = form([field], "Keep", (name) => review(name, "Kept as a routine."));
  naming.append(quiet("Discard", appChain(apps), () => review(null, "Discarded.")));
  return row(appChain(apps), `${times} times`, naming);
}

function task({ id, description, steps, at }) {
  const served = appChain(steps.map((step) => step.app ?? inWords(step.action)));
  const words = description || served;
  const forget = () => save(() => ["DELETE", `memory/tasks/${id}`], "Forgotten.", ["tasks-title"]);
  return row(words, at ? `${served} · ${when(at)}` : served, quiet("Forget", words, forget));
}

function row(title, note, controls) {
  const words = [element("p", { dir: "auto" }, title), note && element("p.muted", {}, note)];
  return element("li", {}, element("div", {}, words), controls);
}

byId("new-routine").append(newRoutine());
byId("matching").addEventListener("input", () => {
  clearTimeout(searchTimer);
  searchTimer = setTimeout(showMemory, SEARCH_PAUSE_MS);
});
addEventListener("memorychange", ({ detail }) => showMemory(detail ?? undefined));
addEventListener("pointerdown", () => (isPressed = true));
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (isPressed = false));
