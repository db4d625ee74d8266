// The small windows: a question from a button, and an enlarged picture.

import { byId } from "../shared/dom.js";
import { toast } from "../shared/notices.js";
import { session } from "./session.js";

const answer = byId("answer");

/** `deliver` returns whether the text was sent. Until it is, the question stays open. */
export function askForText(title, deliver) {
  byId("question-title").textContent = title;
  byId("answer-form").onsubmit = (event) => {
    event.preventDefault();
    if (fits(answer.value) && deliver(answer.value)) byId("question").close();
  };
  byId("question").showModal();
}

/** Refuse what is too long, where `maxlength` would cut a pasted list short without a word. */
export function fits(text) {
  const most = session.limits.text;
  if (text.length > most) toast(`That is over ${most} characters. Send a long list as a file.`);
  return text.length <= most;
}

export function enlarge(blob, name, description) {
  const address = URL.createObjectURL(blob);
  Object.assign(byId("enlarged"), { src: address, alt: description });
  Object.assign(byId("save"), { href: address, download: name });
  byId("viewer").onclose = () => URL.revokeObjectURL(address);
  byId("viewer").showModal();
}

export function closeAll() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

answer.onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  answer.form.requestSubmit();
};
byId("question").onclose = () => answer.form.reset();

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.onpointerdown = ({ clientX: x, clientY: y }) => {
    const box = dialog.getBoundingClientRect();
    if (x < box.left || x > box.right || y < box.top || y > box.bottom) dialog.close();
  };
}
