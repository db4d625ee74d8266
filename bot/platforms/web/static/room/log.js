// The list of messages.

import { byId } from "../shared/dom.js";
import { MessageView } from "./message.js";
import { session } from "./session.js";

const SETTLE_MS = 500;
const log = byId("log");
const views = new Map();

/** Catch up with the server, leaving alone what is already right. */
export function showAll(messages) {
  const current = new Set(messages.map(({ id }) => id));
  for (const id of views.keys()) if (!current.has(id)) remove(id);
  // A screen reader should not read out the whole history.
  log.ariaLive = "off";
  setTimeout(() => (log.ariaLive = "polite"), SETTLE_MS);
  messages.forEach(show);
  byId("welcome").hidden = views.size > 0;
}

export function show(message) {
  if (!views.has(message.id)) {
    views.set(message.id, new MessageView(message));
    log.append(views.get(message.id).node);
    byId("welcome").hidden = true;
    if (message.author?.id === session.player || message.private) scrollToNewest();
  }
  views.get(message.id).update(message);
}

export function remove(id) {
  views.get(id)?.remove();
  views.delete(id);
  byId("welcome").hidden = views.size > 0;
}

export function clear() {
  for (const view of views.values()) view.remove();
  views.clear();
  scrollToNewest();
}

function scrollToNewest() {
  // The scroller runs bottom to top, which keeps it on the newest message as pictures load.
  byId("scroller").scrollTop = 0;
}
