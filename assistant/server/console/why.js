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
const REASONS = {
  named: "you named it",
  only: "the only one that can",
  corrected: "you switched to it before",
  habit: "your habit",
  follows: "often follows the last app",
  time: "usual at this time",
  recent: "used recently",
  words: "fits your words",
  default: "the default order",
};
const INTRODUCTION = "After each turn, this shows what Helpr understood and how it chose.";

export function explain(trace) {
  fill(byId("why"), trace ? parts(trace) : element("p.muted", {}, INTRODUCTION)).scrollTop = 0;
}

function parts(trace) {
  const slots = Object.entries(trace.slots).filter(([, value]) => value !== null);
  const total = Object.values(trace.ms).reduce((sum, ms) => sum + ms, 0);
  return [
    trace.heard && element("blockquote", { dir: "auto" }, `“${trace.heard}”`),
    part("Intent", "ol.ranking", intents(trace)),
    part("Entities", "ul.chips", trace.entities.map((each) => pair(each.entity, each.value))),
    part("Slots", "ul.chips", slots.map(([name, value]) => pair(name, value))),
    part("Enriched words", "ul.chips", words(trace)),
    part("Nearest past tasks", "ol.ranking", trace.neighbours.slice(0, SHOWN).map(neighbour)),
    part("Ranked apps", "ol.ranking", trace.apps.slice(0, SHOWN).map(rankedApp)),
    part("Plan", "ol.plan", trace.steps.map(step)),
    part("Sent to the phone", "div", trace.actions.filter((it) => it.commands.length).map(commands)),
    part(`Time: ${milliseconds(total)}`, "div", timings(Object.entries(trace.ms))),
  ];
}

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

const rankedApp = (app) => ranked(appName(app.package), app.score, REASONS[app.reason]);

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
  const count = `${lines.length} ${lines.length === 1 ? "command" : "commands"}`;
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
