// Puts a fingertip's lines on the sheet. Until they are settled, each frame may revise them.

import { byId } from "../shared/dom.js";
import { currentPen } from "./tools.js";

export class AirPen {
  /** Goes with each frame. When it changes, the hat forgets the unsettled lines too. */
  start = 0;
  #drawing;
  #unsettled = [];

  constructor(drawing) {
    this.#drawing = drawing;
  }

  reset() {
    this.start += 1;
    this.#unsettled = [];
    this.#showTip(null, false);
  }

  follow(start, { tip, pen_down: penDown, lines, settled }) {
    if (start !== this.start) return;
    const onSheet = this.#drawing.lines;
    const keep = onSheet.length - this.#unsettled.length;
    // Undo, Clear, a pointer or a new sheet has had the last word.
    if (this.#unsettled.some((line, index) => line !== onSheet[keep + index])) return this.reset();
    const revised = lines.map((points, index) => ({ ...(this.#unsettled[index] ?? currentPen()), points }));
    if (JSON.stringify(revised) !== JSON.stringify(this.#unsettled)) {
      if (!this.#drawing.revise(keep, revised)) return this.reset();
      this.#unsettled = revised;
    }
    if (settled) this.#unsettled = [];
    this.#showTip(tip, penDown);
  }

  #showTip(tip, penDown) {
    const marker = byId("fingertip");
    marker.hidden = !tip;
    if (!tip) return;
    marker.classList.toggle("down", penDown);
    [marker.style.left, marker.style.top] = tip.map((each) => `${(100 * each) / this.#drawing.rules.side}%`);
  }
}
