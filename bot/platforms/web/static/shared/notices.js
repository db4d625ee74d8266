// What the page itself has to say, as against the hat.

import { byId, element } from "./dom.js";

const TOAST_MS = 5000;
let toastTimer;

export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), TOAST_MS);
}

export function showOffline(offline) {
  byId("offline").textContent = offline ? "Reconnecting to the hat…" : "";
}

/** Cover the page with the reason why it can't be used. */
export function farewell(text) {
  for (const node of document.body.children) node.inert = true;
  const hat = element("img", { src: "hat/stumped.png", alt: "", width: 160, height: 160 });
  const cover = element("div", { className: "farewell" }, hat, element("p", { role: "alert" }, text));
  document.body.append(cover);
  return cover;
}
