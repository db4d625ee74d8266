// The choice of pen, and the buttons that take lines back.

import { byId, element, refill } from "../shared/dom.js";

export function showPens({ colours, widths, first }) {
  const choices = (name) => (named) =>
    Object.entries(named).map(([label, value]) => choice(name, value, first, label));
  refill(byId("colours"), colours, choices("colour"));
  refill(byId("widths"), widths, choices("width"));
  tintWidths();
}

export function currentPen() {
  const chosen = (id) => byId(id).querySelector(":checked").value;
  return { width: Number(chosen("widths")), colour: chosen("colours") };
}

export function showRepairs(drawing) {
  byId("undo").disabled = !drawing.canUndo;
  byId("clear").disabled = !drawing.lines.length;
}

function choice(name, value, first, label) {
  const radio = element("input", {
    type: "radio",
    name,
    value,
    checked: value === first[name],
    ariaLabel: label,
    title: label,
    onchange: tintWidths,
  });
  radio.style.setProperty(`--${name}`, value);
  return radio;
}

function tintWidths() {
  byId("widths").style.setProperty("--colour", currentPen().colour);
}
