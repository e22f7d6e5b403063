// The device as it was last read, and its apps by the names that people know.

import { call } from "./api.js";
import { element, inWords } from "./dom.js";

export let device = { apps: {}, names: {}, actions: [] };

export async function readDevice() {
  device = await call("GET", "device");
}

export const appName = (id) => device.names[id] ?? (id.includes(".") ? inWords(id.split(".").at(-1)) : id);

export const appChain = (ids) => ids.map(appName).join(" → ");

/** A letter on a colour of its own, since the service has no app icons. */
export function appIcon(id) {
  const name = appName(id);
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 360, 7);
  const letter = [...name][0].toUpperCase();
  return element("span.app-icon", { "--hue": hue, "aria-hidden": "true" }, letter);
}

export const appsAbleTo = (action) =>
  Object.keys(device.apps).filter(
    (id) => !action || action === "open_app" || device.apps[id].includes(action),
  );
