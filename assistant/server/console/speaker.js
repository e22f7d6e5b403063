// Plays Helpr's voice, and stops it at once.

import { call } from "./api.js";
import { toast } from "./dom.js";

const playing = new Set();
let context;
let interruptions = 0;

/** Browsers allow sound only after a click or a key, so it is made on first use. */
export const audio = () => (context ??= new AudioContext());

export function playPcm(bytes, rate) {
  const samples = Float32Array.from(new Int16Array(bytes), (sample) => sample / 0x8000);
  if (!samples.length) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(samples, 0);
  play(buffer);
}

export async function speak(text) {
  const before = interruptions;
  try {
    if (!/[\p{L}\p{N}]/u.test(text)) return;
    const wav = await call("POST", "speech", { text });
    const buffer = await audio().decodeAudioData(await wav.arrayBuffer());
    if (interruptions === before) play(buffer);
  } catch (error) {
    toast(error.message);
  }
}

export function stopSpeaking() {
  interruptions += 1;
  for (const source of playing) source.stop();
}

function play(buffer) {
  const source = new AudioBufferSourceNode(audio(), { buffer });
  source.addEventListener("ended", () => playing.delete(source));
  source.connect(audio().destination);
  playing.add(source);
  source.start();
}
