// The row of players to switch between, and the owner's list for changing them.

import { byId, element, icon, refill } from "../shared/dom.js";
import { request, session, switchTo } from "./session.js";

// The golden angle keeps each newcomer's colour far from all the others.
const HUE_STEP = 137.5;
let everyone = [];

const current = () => everyone.find(({ id }) => id === session.player);
export const currentName = () => current()?.name ?? "";
export const isOwner = () => current().owner;

export function avatar({ id, name }) {
  const node = element("span", { className: "avatar", ariaHidden: "true" }, [...name][0].toUpperCase());
  node.style.setProperty("--hue", 40 + id * HUE_STEP);
  return node;
}

export function show(players) {
  everyone = players;
  const hadFocus = byId("seats").contains(document.activeElement);
  refill(byId("seats"), [players, session.player], () => players.map(seat));
  const taken = byId("seats").querySelector("[aria-pressed=true]");
  taken.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (hadFocus) taken.focus();

  refill(byId("roster"), [players, session.player], () => players.map(entry));
  byId("add-player").hidden = !isOwner();
  byId("players-hint").replaceChildren(
    ...(isOwner()
      ? ["Add your friends and pass the screen around. Each sees only their own secrets."]
      : ["Only ", element("bdi", {}, players[0].name), " can change the players."]),
  );
}

/** Return whether the list was open to show it. */
export function showProblem(text) {
  byId("players-problem").textContent = text;
  return byId("players").open;
}

function seat(player) {
  const { id, name } = player;
  return element(
    "button",
    {
      ariaLabel: `Play as ${name}`,
      title: `Play as ${name}`,
      ariaPressed: String(id === session.player),
      onclick: () => id !== session.player && switchTo(id),
    },
    avatar(player),
    element("bdi", {}, name),
  );
}

function entry(player) {
  const { id, name, owner } = player;
  const field = element("input", {
    className: "field",
    value: name,
    ariaLabel: `Name of ${name}`,
    dir: "auto",
    disabled: !isOwner(),
    onchange: () => change({ type: "rename", player: id, name: field.value }),
  });
  const onclick = () => {
    if (confirm(`Remove ${name}? Nobody can play as them again.`)) change({ type: "remove", player: id });
  };
  const last = owner
    ? element("small", {}, "Owner")
    : isOwner() && element("button", { className: "round", ariaLabel: `Remove ${name}`, onclick }, icon("bin"));
  return element("li", { className: "line" }, avatar(player), field, last);
}

function change(message) {
  showProblem("");
  return request(message);
}

byId("open-players").onclick = () => {
  showProblem("");
  byId("players").showModal();
};
byId("add-player").onsubmit = (event) => {
  event.preventDefault();
  if (change({ type: "add", name: byId("new-name").value })) event.target.reset();
};
