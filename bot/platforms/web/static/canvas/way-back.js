// The way back to the chat: a link to it, or closing the room's panel when the page is inside one.

import { byId, element } from "../shared/dom.js";

const inPanel = parent !== window;
let address = null;

export function tellRoom(news) {
  if (inPanel) parent.postMessage(news, location.origin);
}

export function leavePanel(event) {
  if (!inPanel) return;
  event?.preventDefault();
  tellRoom("close");
}

export function setWayBack(link) {
  address = /^https?:/.test(link) ? link : null;
  Object.assign(byId("way-back"), properties(), { hidden: !inPanel && !address });
}

/** A list of the one button, or of none if no way back is known. */
export function wayBackButton() {
  if (!inPanel && !address) return [];
  return [element("a", { className: "button primary", ...properties() }, "Back to the chat")];
}

const properties = () => ({ href: address ?? "", onclick: leavePanel });

setWayBack(null);
