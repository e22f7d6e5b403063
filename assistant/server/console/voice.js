// Streams the microphone to the service, which does the turn-taking, and shows what comes back.

import { openStream } from "./api.js";
import { failTurn, finishTurn, showPartial, startTurn } from "./chat.js";
import { byId, toast } from "./dom.js";
import { audio, playPcm, stopSpeaking } from "./speaker.js";

const STATES = {
  listening: "Listening",
  hearing: "Hearing you",
  working: "Working",
  speaking: "Speaking. Talk to interrupt",
};
const MICROPHONE_FAULTS = {
  NotAllowedError: "The browser blocks the microphone. Allow it for this page.",
  NotFoundError: "No microphone was found. Plug one in, or type instead.",
};
const button = byId("mic");
/** Aborting it lets go of the microphone and the socket. */
let session;

async function start() {
  const { signal } = (session = new AbortController());
  const onEnd = (release) => (signal.aborted ? release() : signal.addEventListener("abort", release));
  button.ariaPressed = true;
  showState("Starting");
  try {
    if (!navigator.mediaDevices) throw new Error("The microphone needs localhost or HTTPS.");
    const constraints = { audio: { echoCancellation: true, channelCount: 1 } };
    const microphone = await navigator.mediaDevices.getUserMedia(constraints);
    onEnd(() => microphone.getTracks().forEach((track) => track.stop()));
    const unplugged = () => stop("The microphone was unplugged. Plug it in, and turn it on again.");
    microphone.getTracks().forEach((track) => track.addEventListener("ended", unplugged, { signal }));
    await audio().audioWorklet.addModule("console/capture.js");
    const socket = openStream(audio().sampleRate);
    onEnd(() => socket.close());
    const capture = new AudioWorkletNode(audio(), "capture", { numberOfOutputs: 0 });
    const source = audio().createMediaStreamSource(microphone);
    source.connect(capture);
    capture.port.onmessage = sender(socket);
    onEnd(() => capture.port.close());
    onEnd(() => source.disconnect());
    socket.addEventListener("message", receiver(signal), { signal });
    socket.addEventListener("close", ({ reason }) => stop(reason || "The stream broke."), { signal });
  } catch (error) {
    if (!signal.aborted) stop(MICROPHONE_FAULTS[error.name] ?? error.message);
  }
}

function stop(problem) {
  session?.abort();
  session = undefined;
  button.ariaPressed = false;
  stopSpeaking();
  showPartial("");
  showState("");
  if (problem) toast(problem);
}

function sender(socket) {
  const unsent = [];
  return ({ data: block }) => {
    unsent.push(block);
    while (unsent.length && socket.readyState === WebSocket.OPEN) socket.send(unsent.shift());
    const peak = Math.max(...block) / 0x8000;
    button.style.setProperty("--level", Math.sqrt(Math.max(peak, 0)).toFixed(2));
  };
}

function receiver(signal) {
  let rate, pending;
  const take = () => {
    const turn = pending ?? startTurn("");
    pending = undefined;
    return turn;
  };
  const handlers = {
    state: ({ state }) => showState(STATES[state]),
    partial: ({ text }) => showPartial(text),
    heard: ({ text }) => (pending = startTurn(text)),
    turn: ({ turn }) => finishTurn(take(), turn),
    notice: ({ text }) => failTurn(take(), text),
    speech: (event) => (rate = event.rate),
    stop: stopSpeaking,
  };
  signal.addEventListener("abort", () => {
    if (pending) failTurn(take(), "The microphone went off before the reply. This may have run.");
  });
  return ({ data }) => {
    if (data instanceof ArrayBuffer) return playPcm(data, rate);
    const event = JSON.parse(data);
    return handlers[event.type]?.(event);
  };
}

function showState(label) {
  byId("listening").textContent = label;
}

button.addEventListener("click", () => (session ? stop() : start()));
addEventListener("keydown", (event) => {
  if (event.key === "Escape") stop();
  if (event.altKey && event.code === "KeyM" && button.checkVisibility()) {
    event.preventDefault();
    button.click();
  }
});
// A microphone must not stay on where nothing shows that it is.
addEventListener("hashchange", () => stop());
