// The buttons under the hat's messages.

import { element, icon } from "../shared/dom.js";
import { askForText } from "./dialogs.js";
import { pickFile } from "./files.js";
import * as panel from "./panel.js";
import { avatar } from "./players.js";
import { request, switchTo, upload } from "./session.js";

/** `called` is the span, if any, that calls on another of the screen's players. */
export function buttonRows({ id, buttons }, called) {
  const make = (button) => (button.url ? link(button) : pressable(id, button));
  const rows = [called ? [handOver(called)] : [], ...buttons.map((row) => row.map(make))];
  return rows.filter((row) => row.length).map((row) => element("div", { className: "row" }, ...row));
}

function handOver({ pings: id, text: name }) {
  const label = element("span", {}, "Pass to ", element("bdi", {}, name));
  return element("button", { className: "button hand-over", onclick: () => switchTo(id) }, avatar({ id, name }), label);
}

const classOf = ({ primary }) => (primary ? "button primary" : "button");

function link(button) {
  const node = element("a", { className: classOf(button), target: "_blank", rel: "noreferrer" }, button.label);
  if (panel.isCanvas(button.url)) {
    node.href = panel.addressOf(button.url);
    node.prepend(icon(button.primary ? "pencil" : "eye"));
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
