// Holds the canvas page: beside the chat on a wide screen, and over it on a narrow one.

import { byId, element } from "../shared/dom.js";

const panel = byId("panel");
const narrow = matchMedia("(max-width: 899px)");
let opener = null;

export const isCanvas = (link) => link.startsWith("/canvas#");

/** Relative, so that it holds when a proxy serves the room under a path of its own. */
export const addressOf = (link) => link.slice(1);

export function open(link) {
  opener = document.activeElement;
  const frame = element("iframe", { src: addressOf(link), title: "Canvas", onload: () => frame.focus() });
  panel.replaceChildren(frame);
  panel.hidden = false;
  coverChat();
}

/** A player's clock is running by the time that they are offered their canvas. */
export function openOffered({ private: secret, buttons }) {
  const offer = buttons.flat().find(({ url, primary }) => primary && isCanvas(url));
  if (secret && offer) open(offer.url);
}

export function close() {
  panel.replaceChildren();
  panel.hidden = true;
  coverChat();
}

function coverChat() {
  byId("chat").inert = narrow.matches && !panel.hidden;
}

narrow.onchange = coverChat;
addEventListener("message", ({ source, data }) => {
  if (source !== panel.firstChild?.contentWindow) return;
  // The verdict on a drawing that was sent is in the chat, so the panel must not cover that.
  if (data === "sent" && !narrow.matches) return;
  close();
  opener?.focus();
});
