// The box in which a message is written, and the file that waits to go with it.

import { byId, element } from "../shared/dom.js";
import * as completion from "./completion.js";
import { fits } from "./dialogs.js";
import { catchFiles, pickFile } from "./files.js";
import { currentName } from "./players.js";
import { request, session, upload } from "./session.js";

const input = byId("text");
let staged = null;
/** What was last sent, until it shows in the chat. */
let draft = null;

export function prompt() {
  input.placeholder = staged ? "Add a /command?" : `Talk as ${currentName()}`;
}

export function begin(text) {
  input.value = text;
  input.focus();
  completion.refresh();
}

export function delivered() {
  draft = null;
}

/** What the room refused returns to the box, unless something new has been begun there. */
export function giveBack() {
  if (draft && !input.value && !staged) {
    input.value = draft.text;
    stage(draft.file);
  }
  draft = null;
}

export function clear() {
  draft = null;
  input.value = "";
  completion.hide();
  stage(null);
}

function stage(file) {
  staged = file;
  byId("staged").hidden = !file;
  byId("staged-file").replaceChildren(...(file ? [thumbnail(file), element("bdi", {}, file.name)] : []));
  prompt();
  // On a phone, focus would raise the keyboard over the picture.
  if (file && matchMedia("(hover: hover)").matches) input.focus();
}

function thumbnail(file) {
  const picture = element("img", { src: URL.createObjectURL(file), alt: "" });
  picture.decode().catch(() => picture.remove()).finally(() => URL.revokeObjectURL(picture.src));
  return picture;
}

byId("composer").onsubmit = (event) => {
  event.preventDefault();
  const message = { type: "say", text: input.value.trim() };
  if (!session.limits || !fits(message.text)) return;
  const file = staged;
  if (file) upload(message, file).then((arrived) => arrived || giveBack());
  else if (!message.text || !request(message)) return;
  clear();
  draft = { text: message.text, file };
};

byId("list-commands").onclick = () => begin("/");
byId("unstage").onclick = () => stage(null);
for (const id of ["pick", "opener-picture"]) byId(id).onclick = () => pickFile(stage);
catchFiles(stage);
