// A routine's card: its name, its steps, and the means to change, run and schedule it.

import { appIcon, appName, appsAbleTo } from "./apps.js";
import { form, save, say } from "./changes.js";
import { element, icon, inWords } from "./dom.js";

const TYPING_MS = 1200;

export const newRoutine = () =>
  form(
    [
      ["Name of a new routine", "Name", "new-name"],
      ["Its steps", "Turn on do not disturb, and set an alarm for 7", "new-steps"],
    ],
    "Make",
    (name, steps) => say(`When I say ${name}, ${steps}`, "define_routine"),
  );

export function routineCard({ id, description, steps, wording, version }) {
  let isEditing = false;
  const patch = async (change, done, focus) => {
    const request = () => ["PATCH", `memory/routines/${id}`, { ...change, version }];
    const saved = await save(request, done, focus);
    if (saved) ({ version, description } = saved);
  };
  const edit = async (rearrange, focus) => {
    if (isEditing) return; // The places on screen are out of date until the answer comes.
    isEditing = true;
    const kept = steps.map((_, index) => ({ index }));
    rearrange(kept);
    await patch({ steps: kept }, "Saved.", [...focus, "name"].map((key) => `${id}-${key}`));
  };
  const name = element("input", {
    id: `${id}-name`,
    value: description,
    "aria-label": "Routine name",
    onchange: async () => {
      if (!name.isConnected || name.value === description) return;
      await patch({ name: name.value }, "Renamed.");
      name.value = name.defaultValue = description;
    },
    onkeydown: ({ key }) => key === "Escape" && (name.value = description),
  });
  const forget = () =>
    save(() => ["DELETE", `memory/tasks/${id}`], `Forgot “${description}”.`, ["routines-title"]);
  const run = () => say(`Run the routine ${description}`);
  const header = element(
    "header",
    {},
    element("label", {}, name, icon("edit")),
    element("button", { id: `${id}-run`, onclick: run }, "Run"),
    element("button.quiet", { id: `${id}-forget`, onclick: forget }, "Forget"),
  );
  const rows = steps.map((_, place) => stepRow({ id, steps, wording, edit }, place));
  const add = form([["A step to add", "Play some jazz", `${id}-add`]], "Add step", (step) =>
    say(`In the routine ${description}, add ${step}`, "edit_routine"),
  );
  const schedule = form([["When to run it", "Every weekday at 7", `${id}-when`]], "Schedule", (when) =>
    say(`Run the routine ${description} ${when}`, "schedule"),
  );
  const parts = [header, element("ol", {}, rows), element("footer", {}, add, schedule)];
  return element("article.card.routine", { "aria-label": description }, parts);
}

function stepRow({ id, steps, wording, edit }, place) {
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
  const choose = (app) => edit((all) => (all[place].app = app), [`app-${place}`]);
  return element(
    "li",
    {},
    appIcon(step.app ?? step.action),
    element("span.step", { dir: "auto" }, inWords(wording[place] || step.action)),
    step.app && appPicker(step, `${id}-app-${place}`, `App of step ${place + 1}`, choose),
    tool("up", `Move step ${place + 1} up`, place === 0, move("up", place - 1)),
    tool("down", `Move step ${place + 1} down`, place === steps.length - 1, move("down", place + 1)),
    tool("remove", `Remove step ${place + 1}`, steps.length === 1, remove),
  );
}

/** A closed picker changes with each letter that is typed, so a choice by keys waits for the last. */
function appPicker({ app, action }, id, label, choose) {
  let [timer, isTyping] = [undefined, false];
  const settle = () => {
    clearTimeout(timer);
    if (picker.isConnected && picker.value !== app) choose(picker.value);
  };
  const options = [...new Set([...appsAbleTo(action), app])].map((each) =>
    element("option", { value: each, selected: each === app }, appName(each)),
  );
  const onkeydown = ({ key }) => {
    isTyping = key !== "Enter";
    clearTimeout(timer);
    timer = setTimeout(settle, isTyping ? TYPING_MS : 0);
  };
  const events = { onkeydown, onblur: settle, onchange: () => isTyping || settle() };
  const onpointerdown = () => (isTyping = false);
  const picker = element("select", { id, "aria-label": label, onpointerdown, ...events }, options);
  return picker;
}
