// How the Memory view changes things: one at a time, each told, each with its Undo.

import { call } from "./api.js";
import { send } from "./chat.js";
import { element, toast } from "./dom.js";

let saving = Promise.resolve();

/** Has the view read again. `focus` lists the ids that should get the keyboard, best first. */
const changed = (focus) => dispatchEvent(new CustomEvent("memorychange", { detail: focus }));

/** `request` gives the arguments of the call once its turn has come. Resolves to the reply, or null. */
export function save(request, done, focus) {
  saving = saving.then(async () => {
    let key;
    const undo = () => save(() => ["POST", `memory/undo/${key}`], "Undone.", []);
    try {
      const [method, path, body] = request();
      const reply = await call(method, path, body, (given) => (key = given));
      toast(done, key && undo);
      return reply ?? true;
    } catch (error) {
      toast(error.message);
      return null;
    }
  });
  return saving.finally(() => changed(focus));
}

/** As a turn of the conversation, which is shown if Helpr asks something. It may mean only `intent`. */
export async function say(words, intent) {
  const trace = await send(words, words, { intent });
  if (trace?.awaiting || !intent) location.hash = "#conversation";
  else if (trace) toast(trace.reply);
  changed();
  return trace;
}

/** Fields and a button. What was typed stays until `submit` resolves to true. */
export function form(fields, label, submit) {
  const inputs = fields.map(([name, placeholder, id]) =>
    element("input", { id, "aria-label": name, placeholder, required: true, autocomplete: "off" }),
  );
  const onsubmit = async (event) => {
    event.preventDefault();
    if (!(await submit(...inputs.map((input) => input.value.trim())))) return;
    for (const { id } of inputs) Object.assign(document.getElementById(id) ?? {}, { value: "" });
  };
  return element("form.row", { onsubmit }, inputs, element("button", {}, label));
}
