// The buttons under the hat's messages.

import { element, icon } from "../shared/dom.js";
import { askForText } from "./dialogs.js";
import { pickFile } from "./files.js";
import * as panel from "./panel.js";
import { request, upload } from "./session.js";

export function buttonRows(messageId, rows) {
  const make = (button) => (button.url ? link(button) : pressable(messageId, button));
  return rows.map((row) => element("div", { className: "row" }, ...row.map(make)));
}

const classOf = ({ primary }) => (primary ? "button primary" : "button");

function link(button) {
  const node = element("a", { className: classOf(button), target: "_blank", rel: "noreferrer" }, button.label);
  if (panel.isCanvas(button.url)) {
    node.href = panel.addressOf(button.url);
    node.prepend(icon("pencil"));
    node.onclick = (event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      panel.open(button.url);
    };
  } else if (/^https?:/.test(button.url)) {
    node.href = button.url;
  }
  return node;
}

function pressable(message, button) {
  const press = { type: "press", message, data: button.data };
  function onclick() {
    if (button.asks === "text") askForText(button.label, (text) => request({ ...press, text }));
    else if (button.asks === "picture") pickFile((file) => upload(press, file));
    else request(press);
  }
  return element("button", { className: classOf(button), onclick }, button.label);
}
