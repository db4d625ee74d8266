// Keyboard shortcuts. Each one clicks a control, so it can do only what that control could.

import { byId } from "../shared/dom.js";
import { leavePanel } from "./way-back.js";

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") return leavePanel();
    const control = controlFor(event);
    if (!control) return;
    event.preventDefault();
    control.click();
  });
}

function controlFor({ key, ctrlKey, metaKey, repeat }) {
  const width = byId("widths").querySelector(":checked");
  if (key === "z") return byId("undo");
  if (ctrlKey || metaKey) return key === "Enter" && !repeat && byId("actions").querySelector(".primary");
  if (key === "Delete" || key === "Backspace") return byId("clear");
  if (key === "[") return width?.previousElementSibling;
  if (key === "]") return width?.nextElementSibling;
  return /^[1-9]$/.test(key) && byId("colours").children[key - 1];
}
