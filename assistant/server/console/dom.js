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

export const duration = (seconds) => (seconds % 60 ? `${seconds} s` : `${seconds / 60} min`);

export const when = (time) =>
  new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

const TOAST_MS = 4000;
let toastTimer;

export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(byId("toast")), TOAST_MS);
}
