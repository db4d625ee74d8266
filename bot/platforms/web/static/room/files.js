// The three ways to hand over a file: the picker, a drop and a paste.

import { byId } from "../shared/dom.js";
import { toast } from "../shared/notices.js";
import { session } from "./session.js";

export function pickFile(take) {
  const picker = byId("picker");
  picker.value = "";
  picker.onchange = () => offer(picker.files, take);
  picker.click();
}

export function catchFiles(take) {
  const cover = byId("drop");
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  addEventListener("dragenter", (event) => (cover.hidden = !hasFiles(event)));
  cover.ondragleave = () => (cover.hidden = true);
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    cover.hidden = true;
    if (!hasFiles(event)) return;
    event.preventDefault();
    offer(event.dataTransfer.files, take);
  });
  addEventListener("paste", (event) => {
    // Spreadsheet cells come as text and a picture at once, and a question wants the text.
    if (!event.clipboardData.files.length || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    offer(event.clipboardData.files, take);
  });
}

function offer([file, ...others], take) {
  if (!file || !session.limits) return;
  if (file.size > session.limits.uploadBytes) return toast(session.limits.tooLarge);
  if (others.length) toast("The hat takes one picture at a time, so here is the first.");
  take(file);
}
