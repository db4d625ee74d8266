// Turns a mouse, a finger or a pen into lines, and a resting palm into none.

import { currentPen } from "./tools.js";

const PEN_NEARBY_MS = 1500;
const RESTING_PIXELS = 12;

export function listenToPointers(canvas, drawing) {
  let active = null;
  let penSeenAt = -Infinity;

  function pointOf({ clientX, clientY }) {
    const { side } = drawing.rules;
    const box = canvas.getBoundingClientRect();
    const scale = (offset) => Math.min(side, Math.max(0, Math.round((offset / box.width) * side)));
    return [scale(clientX - box.left), scale(clientY - box.top)];
  }

  /** A pen outranks any touch, and a new touch outranks one that is only resting. */
  function mayDraw({ pointerType, timeStamp }) {
    if (pointerType === "touch" && timeStamp - penSeenAt < PEN_NEARBY_MS) return false;
    if (!active) return true;
    return active.start.pointerType === "touch" && (pointerType === "pen" || !active.moved);
  }

  const isActive = (event) => event.pointerId === active?.start.pointerId;

  canvas.onpointerdown = (event) => {
    if (event.button !== 0 || !drawing.rules || !mayDraw(event)) return;
    drawing.abandon();
    active = { start: event, moved: false };
    canvas.setPointerCapture(event.pointerId);
    drawing.begin(pointOf(event), currentPen());
  };

  canvas.onpointermove = (event) => {
    if (event.pointerType === "pen") penSeenAt = event.timeStamp;
    if (!isActive(event)) return;
    const { clientX, clientY } = active.start;
    active.moved ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > RESTING_PIXELS;
    // Browsers offer the points between frames only to pages on HTTPS or localhost.
    const between = event.getCoalescedEvents?.() ?? [];
    for (const each of between.length ? between : [event]) drawing.extend(pointOf(each));
  };

  canvas.onpointerup = (event) => {
    if (!isActive(event)) return;
    drawing.extend(pointOf(event), true);
    active = null;
  };

  canvas.onpointercancel = (event) => {
    if (!isActive(event)) return;
    drawing.abandon();
    active = null;
  };

  canvas.oncontextmenu = (event) => event.preventDefault();
  // Safari's magnifier, and the swipe that dismisses an app's own browser, ignore touch-action.
  canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}
