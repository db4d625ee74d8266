// The clock. It only shows the time: the server decides when that is up.

import { byId } from "../shared/dom.js";

const TICK_MS = 250;
const HURRY_SECONDS = 5;
const clock = byId("countdown");
let timer;

export function showCountdown(secondsLeft, secondsTotal) {
  clearInterval(timer);
  clock.hidden = secondsLeft === null;
  if (clock.hidden) return;
  // The wall clock, unlike performance.now(), runs on while a phone sleeps.
  const end = Date.now() + secondsLeft * 1000;
  function tick() {
    const left = Math.max(0, (end - Date.now()) / 1000);
    clock.textContent = spell(Math.ceil(left));
    clock.classList.toggle("hurry", left <= HURRY_SECONDS);
    clock.style.setProperty("--left", secondsTotal ? left / secondsTotal : 1);
  }
  tick();
  timer = setInterval(tick, TICK_MS);
}

function spell(seconds) {
  if (seconds < 100) return String(seconds);
  if (seconds < 600) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return seconds < 5400 ? `${Math.round(seconds / 60)}m` : `${Math.round(seconds / 3600)}h`;
}
