// The lines on the sheet, and the keeping of the server's copy in step with them.

import { toast } from "../shared/notices.js";

const SEND_MS = 200;
const LEAST_STEP = 5;

export class Drawing {
  lines = [];
  /** The sheet's side and the game's limits, as the server gave them. */
  rules = null;
  #send;
  #changed;
  #allowed = false;
  #growing = null;
  #cleared = [];
  #sheet = null;
  /** Null while there is no connection to draw through. */
  #revision = null;
  /** How many lines the server has as they are here, or null if it has them all. */
  #keep = null;
  #unconfirmed = 0;
  #timer = null;

  constructor({ send, changed }) {
    this.#send = send;
    this.#changed = changed;
  }

  get canUndo() {
    return this.lines.length + this.#cleared.length > 0;
  }

  allow(allowed) {
    this.#allowed = allowed;
    if (!allowed) this.#growing = null;
  }

  begin(point, pen) {
    if (!this.#allowed || !this.#hasRoom(1)) return;
    this.#growing = { points: [point], ...pen };
    this.#edited(this.lines.push(this.#growing) - 1);
  }

  /** Points that crowd the last one are dropped, unless they end the line. */
  extend(point, ending = false) {
    if (!this.#growing) return;
    const [x, y] = this.#growing.points.at(-1);
    const farEnough = Math.hypot(point[0] - x, point[1] - y) >= (ending ? 1 : LEAST_STEP);
    if (farEnough && this.#hasRoom(0)) {
      this.#growing.points.push(point);
      this.#edited(this.lines.length - 1);
    }
    if (ending) this.#growing = null;
  }

  /** Put other lines in place of all but the first `keep`, and return whether that was allowed. */
  revise(keep, lines) {
    if (!this.#allowed || this.#growing) return false;
    const revised = [...this.lines.slice(0, keep), ...lines];
    if (!this.#hasRoom(0, revised)) return false;
    this.lines = revised;
    this.#edited(keep);
    return true;
  }

  /** Take back the line being drawn: it was a palm, or the system has claimed the touch. */
  abandon() {
    if (this.#growing) this.undo();
  }

  undo() {
    if (!this.#allowed) return;
    this.#growing = null;
    // The hat's lines came all at once, and go so.
    if (this.#endsWithPlayersLine()) {
      this.lines.pop();
      return this.#edited(this.lines.length);
    }
    this.lines = this.#cleared.pop() ?? [];
    this.#edited(0);
  }

  clear() {
    if (!this.#allowed || !this.lines.length) return;
    this.#growing = null;
    this.#cleared.push(this.lines);
    this.lines = [];
    this.#edited(0);
  }

  /** Put the hat's lines in place of all that is here. After trying several, one undo is enough. */
  swap(lines) {
    if (!this.#allowed) return;
    this.#growing = null;
    if (this.#endsWithPlayersLine()) this.#cleared.push(this.lines);
    this.lines = [...lines];
    this.#edited(0);
  }

  receive({ sheet, revision, keep, add }) {
    const sameSheet = sheet === this.#sheet;
    const drewOffline = this.#revision === null && this.#keep !== null;
    this.#sheet = sheet;
    this.#revision = revision;
    if (drewOffline && sameSheet && this.#allowed) return this.#edited(0);
    if (!sameSheet) this.#cleared = [];
    this.lines = [...this.lines.slice(0, keep), ...add];
    this.#growing = this.#keep = null;
    this.#changed();
  }

  flush() {
    if (this.#keep === null || this.#revision === null) return;
    const add = this.lines.slice(this.#keep);
    if (!this.#send({ type: "draw", revision: this.#revision, keep: this.#keep, add })) return;
    this.#keep = null;
    this.#unconfirmed += 1;
  }

  confirm() {
    this.#unconfirmed -= 1;
    this.#sendSoon();
  }

  disconnect() {
    if (this.#unconfirmed) this.#keep = 0;
    this.#unconfirmed = 0;
    this.#revision = null;
  }

  #endsWithPlayersLine() {
    return this.lines.length > 0 && this.lines.at(-1).width !== this.rules.hatsWidth;
  }

  #edited(firstChanged) {
    this.#keep = Math.min(this.#keep ?? firstChanged, firstChanged);
    this.#sendSoon();
    this.#changed();
  }

  /** One message is under way at a time, so a slow line gets fewer and fuller ones. */
  #sendSoon() {
    if (this.#keep === null) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = null;
      if (!this.#unconfirmed) this.flush();
    }, SEND_MS);
  }

  #hasRoom(newLines, lines = this.lines) {
    const { maxLines, maxPoints, full } = this.rules;
    const points = lines.reduce((sum, line) => sum + line.points.length, 0);
    const hasRoom = lines.length + newLines <= maxLines && points < maxPoints;
    if (!hasRoom) toast(full);
    return hasRoom;
  }
}
