// Builds elements. Strings only ever become text nodes, so nobody's words turn into markup.

export const byId = (id) => document.getElementById(id);

/** `element("li.done", {onclick, "--hue": 20}, ...children)`; falsy children are left out. */
export function element(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return node;
}

export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  use.setAttribute("href", `#i-${name}`);
  svg.setAttribute("aria-hidden", "true");
  return fill(svg, use);
}

export const muted = (text) => text && element("span.muted", {}, text);

export const meter = (share) => element("span.meter", { "--share": `${100 * share}%` });

/** "set_timer" as "Set timer". */
export const inWords = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

export const shown = (value) => (typeof value === "string" ? value : JSON.stringify(value));

export function duration(seconds) {
  const parts = { h: Math.floor(seconds / 3600), min: Math.floor(seconds / 60) % 60, s: seconds % 60 };
  const shown = Object.entries(parts).filter(([, count]) => count);
  return shown.map(([unit, count]) => `${count} ${unit}`).join(" ") || "0 s";
}

export const when = (time) =>
  new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

const TOAST_MS = 4000;
const UNDO_MS = 15_000;
let toastTimer;

/** With `undo`, it stays longer and has a button for that. */
export function toast(text, undo) {
  const clear = () => fill(byId("toast"));
  const onclick = () => clear() && undo();
  fill(byId("toast"), text, undo && element("button", { onclick }, "Undo"));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clear, undo ? UNDO_MS : TOAST_MS);
}

const DOUBLE_MS = 600;
const DOUBLE_PIXELS = 24;
let lastClick = { timeStamp: -Infinity };

// The second half of a double click or tap lands on whatever the first has put there.
addEventListener(
  "click",
  (event) => {
    const { detail, timeStamp, clientX: x, clientY: y } = event;
    if (!detail || !event.target.closest("button, .handset img")) return; // Keys can't stray.
    const isNear = Math.hypot(x - lastClick.x, y - lastClick.y) < DOUBLE_PIXELS;
    if (detail > 1 || (isNear && timeStamp - lastClick.timeStamp < DOUBLE_MS)) {
      event.preventDefault();
      event.stopPropagation();
    } else lastClick = { timeStamp, x, y };
  },
  { capture: true },
);
