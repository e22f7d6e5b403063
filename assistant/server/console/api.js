// Calls the service. The token lives as long as the tab, and is taken out of the address bar.

const PATIENCE_MS = { GET: 6_000, other: 150_000 };

const linked = new URLSearchParams(location.search);
if (linked.has("token")) setToken(linked.get("token"));
if (linked.has("sender")) sessionStorage.sender = linked.get("sender");
history.replaceState(null, "", location.pathname + location.hash);

export const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join("");

// Each tab is a sender of its own, and stays that one when it is reloaded.
export const sender = (sessionStorage.sender ??= `console-${randomId()}`);

/** The token, or the whole link that holds it. */
export function setToken(text) {
  const inLink = /^https?:\S*[?&]token=([^&#\s]+)/.exec(text.trim())?.[1];
  sessionStorage.setItem("token", inLink ? decodeURIComponent(inLink) : text.trim());
}

const token = () => sessionStorage.getItem("token") ?? "";

/**
 * Resolves to JSON, a blob or nothing. Rejects with the service's own message and status.
 * `onUndo` gets the key by which the change can be taken back, if it can.
 */
export async function call(method, path, body, onUndo) {
  const response = await fetch(`api/${path}`, {
    method,
    headers: { Authorization: `Bearer ${token().replace(/[^!-~]/g, "")}` },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS[method] ?? PATIENCE_MS.other),
  }).catch(({ name }) => {
    const cause = name === "TimeoutError" ? "isn’t answering" : "can’t be reached";
    throw new Error(`Helpr ${cause}. Is helpr serve still running?`);
  });
  if (!response.ok) {
    const { message } = await response.json().catch(() => ({ message: response.statusText }));
    throw Object.assign(new Error(message), { status: response.status });
  }
  onUndo?.(response.headers.get("Helpr-Undo"));
  if (response.status === 204) return undefined;
  return response.headers.get("Content-Type").includes("json") ? response.json() : response.blob();
}

export function openStream(rate) {
  const url = new URL("api/stream", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  url.search = new URLSearchParams({ token: token(), sender, rate });
  return Object.assign(new WebSocket(url), { binaryType: "arraybuffer" });
}
