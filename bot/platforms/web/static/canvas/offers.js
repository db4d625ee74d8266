// The hat's neat drawings, any of which a tap puts in place of the player's own.

import { byId, element } from "../shared/dom.js";
import { paintLine } from "./paper.js";

const PIXELS = 144;
const INSET = 0.12;
const PEN = 0.028;

const row = byId("offers");
let pressed = false;
let waiting = null;

/** The row is there from the start or not at all, so the paper never moves under a pen. */
export function showOffersHint(hint) {
  row.hidden = !hint;
  row.dataset.hint = hint;
}

export function showOffers(offers, swap) {
  waiting = () => row.replaceChildren(...offers.map((offer) => offerButton(offer, swap)));
  if (!pressed) release();
}

function release() {
  pressed = false;
  waiting?.();
  waiting = null;
}

// A button that was replaced under a finger would lose its click.
row.addEventListener("pointerdown", () => (pressed = true));
row.addEventListener("click", release);
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => pressed && setTimeout(release, 100));

function offerButton({ word, lines }, swap) {
  const label = `Swap for the hat’s ${word}`;
  return element("button", { ariaLabel: label, title: label, onclick: () => swap(lines) }, thumbnail(lines));
}

function thumbnail(lines) {
  const canvas = element("canvas", { width: PIXELS, height: PIXELS });
  const points = lines.flatMap((line) => line.points);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const places = points.map((point) => point[axis]);
    return [Math.min(...places), Math.max(...places)];
  });
  const span = Math.max(right - left, bottom - top, 1) / (1 - 2 * INSET);
  const brush = canvas.getContext("2d");
  brush.scale(PIXELS / span, PIXELS / span);
  brush.translate((span - left - right) / 2, (span - top - bottom) / 2);
  brush.lineCap = brush.lineJoin = "round";
  for (const line of lines) paintLine(brush, { ...line, width: span * PEN });
  return canvas;
}
