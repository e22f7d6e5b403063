// Calls the service. The token lives as long as the tab, and is taken out of the address bar.

const linked = new URLSearchParams(location.search).get("token");
if (linked) {
  setToken(linked);
  history.replaceState(null, "", location.pathname + location.hash);
}

// Each tab is a sender of its own, so a yes in one can't answer a question in another.
export const sender = `console-${crypto.getRandomValues(new Uint32Array(2)).join("")}`;

export function setToken(token) {
  sessionStorage.setItem("token", token);
}

const token = () => sessionStorage.getItem("token") ?? "";

/** Resolves to JSON, a blob or nothing. Rejects with the service's own message and status. */
export async function call(method, path, body) {
  const response = await fetch(`api/${path}`, {
    method,
    headers: { Authorization: `Bearer ${token().replace(/[^!-~]/g, "")}` },
    body: body && JSON.stringify(body),
  }).catch(() => {
    throw new Error("Helpr can’t be reached. Is helpr serve still running?");
  });
  if (!response.ok) {
    const { message } = await response.json().catch(() => ({ message: response.statusText }));
    throw Object.assign(new Error(message), { status: response.status });
  }
  if (response.status === 204) return undefined;
  return response.headers.get("Content-Type").includes("json") ? response.json() : response.blob();
}

export function openStream(rate) {
  const url = new URL("api/stream", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  url.search = new URLSearchParams({ token: token(), sender, rate });
  return Object.assign(new WebSocket(url), { binaryType: "arraybuffer" });
}
