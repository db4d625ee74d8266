// Who is playing on this page, and everything that it asks of the server.

import { byId, showMood } from "../shared/dom.js";
import { credential, Link } from "../shared/link.js";
import { toast } from "../shared/notices.js";

const OFFLINE = "The hat is out of reach just now. Try again in a moment.";

export const session = { player: sessionStorage.getItem("player") ?? "", limits: null };

/** The files sent from this page, by the name that it gave them. The server keeps none. */
export const sentFiles = new Map();

let link;
let leaving;
let unanswered = 0;
let uploading = 0;

export function connect(handlers) {
  leaving = handlers.leaving;
  link = new Link("room/socket", () => ({ player: session.player }), {
    ...handlers,
    lost: forgetRequests,
    welcome(event) {
      if (session.player && session.player !== event.you) leaving();
      Object.assign(session, { player: event.you, limits: event.limits });
      sessionStorage.setItem("player", event.you);
      handlers.welcome(event);
    },
  });
}

export function switchTo(player) {
  session.player = player;
  leaving();
  forgetRequests();
  link.reconnect();
}

/** Return whether it was sent. The server ends each request with `done` or `refused`. */
export function request(message) {
  if (!link.send(message)) {
    toast(OFFLINE);
    return false;
  }
  unanswered += 1;
  showThinking();
  return true;
}

export const awaitsAnswer = () => unanswered > 0;

export function finishRequest() {
  unanswered -= 1;
  showThinking();
}

/** Return whether it arrived. */
export async function upload(action, file) {
  const name = Math.random().toString(36).slice(2);
  const body = new Blob([JSON.stringify({ upload: name, action }), "\n", file]);
  if (action.type === "say") sentFiles.set(name, file);
  uploading += 1;
  showThinking();
  try {
    await call("uploads", { method: "POST", body });
    return true;
  } catch (error) {
    sentFiles.delete(name);
    toast(error.message);
    return false;
  } finally {
    uploading -= 1;
    showThinking();
  }
}

export async function fetchAttachment(messageId) {
  return (await call(`attachments/${messageId}`)).blob();
}

async function call(path, options = {}) {
  const headers = { Authorization: `Bearer ${credential}` };
  const response = await fetch(`room/players/${session.player}/${path}`, { headers, ...options })
    .catch(() => Promise.reject(new Error(OFFLINE)));
  if (response.ok) return response;
  throw new Error(response.status < 500 ? await response.text() : OFFLINE);
}

function forgetRequests() {
  unanswered = 0;
  showThinking();
}

function showThinking() {
  const thinking = unanswered + uploading > 0;
  byId("thinking").hidden = !thinking;
  showMood(byId("hat"), thinking ? "thinking" : "waiting");
}
