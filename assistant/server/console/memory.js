// Routines, findings and learned tasks, each with the means to correct or forget it.

import { call } from "./api.js";
import { appChain, appIcon, appName, appsAbleTo } from "./apps.js";
import { byId, duration, element, fill, icon, inWords, muted, shown, toast, when } from "./dom.js";

const SEARCH_PAUSE_MS = 200;
let editingSteps = false;
let saving = Promise.resolve();
let searchTimer;

/** `focus` lists the keys of the controls that should get the keyboard, best first. */
export async function showMemory(focus = []) {
  try {
    const query = new URLSearchParams({ matching: byId("matching").value.trim() });
    const memory = await call("GET", `memory?${query}`);
    const { routines, findings, tasks } = memory;
    list("routine-list", routines.map(routine), "p.card", "No routines yet.");
    list("finding-list", findings.map(finding), "li", "Nothing to review. Run helpr learn to look.");
    list("task-list", tasks.map(task), "li", "Nothing here yet.");
    const latest = tasks.length < memory.task_count ? `The latest ${tasks.length} of ` : "";
    byId("task-count").textContent = latest
      ? `${latest}${memory.task_count}. Search for older ones.`
      : "What you asked for, and which apps served it.";
    focus.map(byId).find((control) => control && !control.disabled)?.focus();
  } catch (error) {
    toast(error.message);
  }
}

export const refreshMemory = () => {};

function list(id, items, emptyTag, emptyText) {
  fill(byId(id), items.length ? items : element(`${emptyTag}.empty`, {}, emptyText));
}

/** Changes go one after another. Resolves to whether this one was made. */
function save(request, done) {
  saving = saving
    .then(() => call(...request))
    .then(
      () => [true, done],
      (error) => [false, error.message],
    )
    .then(([saved, message]) => {
      toast(message);
      return saved;
    });
  return saving;
}

function routine({ id, description, steps }) {
  const path = `memory/routines/${id}`;
  // Drawing the list again would swallow the click that took the focus from the name.
  const rename = async ({ target }) => {
    if (await save(["PATCH", path, { name: target.value }], "Renamed.")) {
      target.defaultValue = target.value.trim();
    }
    target.value = target.defaultValue;
  };
  const edit = async (rearrange, focus) => {
    if (editingSteps) return; // The places on screen are out of date until the answer comes.
    editingSteps = true;
    const changed = steps.map((_, index) => ({ index }));
    rearrange(changed);
    await save(["PATCH", path, { steps: changed }], "Saved.");
    await showMemory([...focus, "name"].map((key) => `${id}-${key}`));
    editingSteps = false;
  };
  const name = element("input", {
    id: `${id}-name`,
    value: description,
    "aria-label": "Routine name",
    onchange: rename,
  });
  const onclick = () => forget(id, name.value, "routines-title");
  const header = element(
    "header",
    {},
    element("label", {}, name, icon("edit")),
    element("button.quiet", { onclick }, "Forget"),
  );
  const rows = steps.map((_, place) => stepRow({ id, steps, edit }, place));
  return element("article.card.routine", { "aria-label": description }, header, element("ol", {}, rows));
}

function stepRow({ id, steps, edit }, place) {
  const step = steps[place];
  const tool = (name, label, disabled, onclick) => {
    const names = { id: `${id}-${name}-${place}`, "aria-label": label, title: label };
    return element("button.round", { ...names, disabled, onclick }, icon(name));
  };
  const move = (name, to) => () =>
    edit(
      (all) => all.splice(to, 0, ...all.splice(place, 1)),
      [name, "up", "down"].map((key) => `${key}-${to}`),
    );
  const remove = () => edit((all) => all.splice(place, 1), [`remove-${place}`]);
  const onchange = ({ target }) => edit((all) => (all[place].app = target.value), [`app-${place}`]);
  const picker = { id: `${id}-app-${place}`, "aria-label": `App of step ${place + 1}`, onchange };
  return element(
    "li",
    {},
    appIcon(step.app ?? step.action),
    element("span.step", {}, inWords(step.action ?? "open_app"), muted(details(step))),
    step.app && element("select", picker, appOptions(step)),
    tool("up", `Move step ${place + 1} up`, place === 0, move("up", place - 1)),
    tool("down", `Move step ${place + 1} down`, place === steps.length - 1, move("down", place + 1)),
    tool("remove", `Remove step ${place + 1}`, steps.length === 1, remove),
  );
}

function appOptions({ app, action }) {
  return [...new Set([...appsAbleTo(action), app])].map((id) =>
    element("option", { value: id, selected: id === app }, appName(id)),
  );
}

function details(step) {
  if (!step.app && step.said) return `“${step.said}”`;
  return Object.entries(step.arguments ?? {})
    .map(([name, value]) => (name === "duration" ? duration(value) : shown(value)))
    .join(", ");
}

function finding({ apps, times }) {
  const review = async (name, done) => {
    if (await save(["POST", "memory/findings", { apps, name }], done)) showMemory(["findings-title"]);
  };
  const name = element("input", { "aria-label": "Name it", placeholder: "Name it", required: true });
  const onsubmit = (event) => {
    event.preventDefault();
    review(name.value, "Kept as a routine.");
  };
  const discard = { type: "button", onclick: () => review(null, "Discarded.") };
  const buttons = [element("button", {}, "Keep"), element("button.quiet", discard, "Discard")];
  return row(appChain(apps), `${times} times`, element("form.row", { onsubmit }, name, buttons));
}

function task({ id, description, steps, at }) {
  const served = appChain(steps.map((step) => step.app ?? inWords(step.action)));
  const words = description || served;
  const onclick = () => forget(id, words, "tasks-title");
  const button = element("button.quiet", { onclick, "aria-label": `Forget ${words}` }, "Forget");
  return row(words, at ? `${served} · ${when(at)}` : served, button);
}

function row(title, note, controls) {
  const words = [element("p", { dir: "auto" }, title), element("p.muted", {}, note)];
  return element("li", {}, element("div", {}, words), controls);
}

function forget(id, name, focus) {
  const dialog = byId("confirm");
  byId("confirm-title").textContent = `Forget “${name}”?`;
  dialog.onclick = async ({ target }) => {
    if (target.value) dialog.close();
    if (target.value !== "forget") return;
    await save(["DELETE", `memory/tasks/${id}`], "Forgotten.");
    showMemory([focus]);
  };
  dialog.showModal();
}

byId("matching").addEventListener("input", () => {
  clearTimeout(searchTimer);
  searchTimer = setTimeout(showMemory, SEARCH_PAUSE_MS);
});
