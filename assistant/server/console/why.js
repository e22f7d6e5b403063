// Explains one turn from its trace. A part with nothing to say is left out.

import { appChain, appIcon, appName } from "./apps.js";
import { byId, element, fill, inWords, meter, muted, shown } from "./dom.js";

const SHOWN = 3;
const FAINT = 0.005;
const STAGES = {
  recognition: "Hearing",
  nlu: "Understanding",
  policy: "Deciding",
  action: "Acting",
  memory: "Remembering",
};
const STEP_STATES = {
  offered: "On offer",
  done: "Done",
  skipped: "Not done",
  due: "Next",
  waiting: "Later",
};
const COMMANDS = {
  set: "A value for",
  confirm: "A yes",
  deny: "A no",
  unclear: "No clear answer",
  pick: "One of the options",
  reopen: "A value is wrong",
  goal: "A goal",
  leave: "Leave it",
};
const TROUBLES = { time: "a time", length: "a length", request: "a request", exception: "an exception", misfit: "something else" };
const INTRODUCTION = "After each turn, this shows what Helpr understood and how it chose.";

export function explain(trace) {
  fill(byId("why"), trace ? parts(trace) : element("p.muted", {}, INTRODUCTION)).scrollTop = 0;
}

/** The plan in one line, for beside the conversation. */
export const progress = ({ steps }) =>
  steps.some(({ state }) => ["offered", "due", "waiting"].includes(state)) &&
  steps.map(({ app, action, state }) =>
    element(`li.chip.${state}`, { title: STEP_STATES[state] }, app ? appName(app) : inWords(action)),
  );

function parts(trace) {
  const slots = Object.entries(trace.slots).filter(([, value]) => value !== null);
  const total = Object.values(trace.ms).reduce((sum, ms) => sum + ms, 0);
  const { commands: decided = [], dropped = [], unused = [], apps = [] } = trace.decision ?? {};
  const kinds = decided.map(({ kind }) => kind);
  // The models' other guesses are shown only where they were what decided.
  const byIntent = trace.heard && (!kinds.length || (kinds.join() === "start" && !dropped.length));
  const byPlans = kinds.includes("goal");
  const only = (isShown, items) => (isShown ? items : []);
  const entities = trace.entities.map((each) => pair(each.entity, each.value));
  return [
    element("blockquote", { dir: "auto" }, trace.heard ? quoted(trace.heard, dropped) : "Helpr began this turn."),
    part("Understood as", "ol.commands", decided.map(command)),
    part("Couldn’t be used", "ul.chips", unused.map((it) => pair(TROUBLES[it.trouble] ?? `a ${it.trouble}`, it.words))),
    part("Apps", "ol.plan", apps.map(usedApp)),
    part("Plan", "ol.plan", trace.steps.map(step)),
    part("Intent", "ol.ranking", only(byIntent, intents(trace))),
    part("Entities", "ul.chips", only(!kinds.length, entities)),
    part("Slots", "ul.chips", slots.map(([name, value]) => pair(name, value))),
    part("Enriched words", "ul.chips", only(byPlans, words(trace))),
    part("Nearest past tasks", "ol.ranking", only(byPlans, trace.neighbours.slice(0, SHOWN).map(neighbour))),
    part("Sent to the phone", "div", trace.actions.filter((it) => it.commands.length).map(commands)),
    part(`Time: ${milliseconds(total)}`, "div", timings(Object.entries(trace.ms))),
  ];
}

/** With the words struck out that no request holds. The service counts in code points. */
function quoted(heard, dropped) {
  const edges = [0, ...dropped.flat(), Infinity];
  const pieces = edges.slice(1).map((end, at) => [...heard].slice(edges[at], end).join(""));
  const title = "Left out or taken back";
  return ["“", pieces.map((text, at) => (at % 2 ? element("del", { title }, text) : text)), "”"];
}

function command({ kind, action, values = {} }) {
  const name = [kind !== "start" && (COMMANDS[kind] ?? inWords(kind)), action && inWords(action)];
  const pairs = Object.entries(values).map(([key, value]) => pair(key, value));
  return element("li", {}, element("b", {}, name.filter(Boolean).join(": ")), element("ul.chips", {}, pairs));
}

const usedApp = ({ package: id, reason }) =>
  element("li", {}, appIcon(id), element("span", {}, reason || appName(id)));

function part(title, container, items) {
  if (!items.length) return null;
  return element("section", {}, element("h3", {}, title), element(container, {}, items));
}

function ranked(name, share, note) {
  const label = element("span.name", {}, name);
  return element(
    "li",
    {},
    element("span", { title: note ? `${name}: ${note}` : name }, label, muted(note)),
    meter(share),
    element("span.figure", {}, `${Math.round(100 * share)}%`),
  );
}

function intents({ intent, confidence, intent_ranking: ranking }) {
  const rivals = ranking.filter((each) => each.name !== intent && each.confidence > FAINT);
  const all = [{ name: intent, confidence }, ...rivals].slice(0, SHOWN);
  return all.map((each) => ranked(each.name, each.confidence));
}

const pair = (name, value) => element("li.chip", {}, muted(name), shown(value));

function words({ enriched, heard }) {
  const said = heard.toLowerCase();
  return Object.entries(enriched).map(([word, weight]) =>
    element(said.includes(word) ? "li.chip.said" : "li.chip", { title: `Weight ${weight}` }, word),
  );
}

function neighbour({ description, source, apps, closeness }) {
  const note = appChain(apps) + (source === "starter" ? "" : " (yours)");
  return ranked(description, Math.max(closeness, 0), note);
}

function step({ app, action, state }) {
  return element(
    `li.${state}`,
    {},
    appIcon(app || action),
    app ? [appName(app), muted(inWords(action))] : inWords(action),
    element("span.chip", {}, STEP_STATES[state]),
  );
}

function commands({ name, commands: lines }) {
  const count = `${lines.length} ${lines.length === 1 ? "round trip" : "round trips"}`;
  const summary = element("summary", {}, `${inWords(name)}, `, muted(count));
  return element("details", {}, summary, lines.map((line) => element("code", {}, line)));
}

function timings(stages) {
  const bars = stages.map(([stage, ms]) => element("span", { "data-stage": stage, "--ms": 100 * ms }));
  const labels = stages.map(([stage, ms]) =>
    element("li", { "data-stage": stage }, `${STAGES[stage] ?? stage} ${milliseconds(ms)}`),
  );
  return [element("div.stages", {}, bars), element("ul.legend", {}, labels)];
}

const milliseconds = (ms) => `${ms.toFixed(ms < 9.95 ? 1 : 0)} ms`;

explain(null);
