// A WebSocket that says hello, notices when it has died, and comes back.

import { showOffline } from "./notices.js";

const PING_MS = 15_000;
const SILENCE_MS = 10_000;
const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 8000;

/** The page's key. It stays in the fragment, which a browser never sends by itself. */
export const credential = location.hash.slice(1);
addEventListener("hashchange", () => location.reload());

export class Link {
  #address;
  #hello;
  #handlers;
  #socket = null;
  #retryMs = FIRST_RETRY_MS;
  #timer;

  /** `handlers` has a function for each type of event, and `lost` for when the socket goes. */
  constructor(path, hello, handlers) {
    this.#address = new URL(path, location.href).href.replace(/^http/, "ws");
    this.#hello = hello;
    this.#handlers = handlers;
    this.reconnect();
  }

  /** Return whether the message could be sent. */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  reconnect() {
    this.#hangUp();
    this.#socket = Object.assign(new WebSocket(this.#address), {
      onopen: () => this.send({ credential, ...this.#hello() }),
      onmessage: ({ data }) => this.#receive(JSON.parse(data)),
      onclose: () => this.#lose(),
    });
    this.#after(SILENCE_MS, () => this.#lose());
  }

  close() {
    this.#hangUp();
    showOffline(false);
  }

  /** Nothing that was on its way is delivered after this. */
  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    }
    this.#socket = null;
  }

  #receive(event) {
    showOffline(false);
    this.#retryMs = FIRST_RETRY_MS;
    this.#after(PING_MS, () => {
      this.send({ type: "ping" });
      this.#after(SILENCE_MS, () => this.#lose());
    });
    if (event.type === "goodbye") this.close();
    this.#handlers[event.type]?.(event);
  }

  #lose() {
    this.#hangUp();
    showOffline(true);
    this.#after(this.#retryMs, () => this.reconnect());
    this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
    this.#handlers.lost();
  }

  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
