// Shows everything in a view but the lines.

import { byId, element, refill, showMood } from "../shared/dom.js";
import { showCountdown } from "./countdown.js";
import { setWayBack, wayBackButton } from "./way-back.js";

const actions = byId("actions");
let busy = false;

export function showScene(view, act) {
  const words = { heading: view.heading, prompt: view.prompt, "hat-says": view.hatSays };
  for (const [id, text] of Object.entries(words)) refill(byId(id), text, () => (text ? [text] : []));
  byId("prompt").style.setProperty("--letters", view.prompt.length + 6);
  byId("example").firstChild.setAttribute("d", view.example.map((points) => `M${points}`).join(""));
  showMood(byId("hat"), view.mood);
  showCountdown(view.secondsLeft, view.secondsTotal);
  setWayBack(view.wayBack);
  byId("tools").hidden = !view.canDraw;
  document.body.classList.toggle("can-draw", view.canDraw);
  document.body.classList.toggle("finished", view.finished);
  showRemarks(view.remarks);
  const nothingToDo = !view.canDraw && view.actions.every(({ note }) => note);
  refill(actions, [view.sheet, view.actions, nothingToDo], () => [
    ...(nothingToDo ? wayBackButton() : []),
    ...view.actions.map((action) => actionButton(action, act)),
  ]);
}

export function showPicture(png) {
  byId("picture").hidden = !png;
  if (png) byId("picture").src = `data:image/png;base64,${png}`;
}

/** While an action is under way, a second click must not repeat it. */
export function setBusy(isBusy) {
  busy = isBusy;
  actions.ariaBusy = String(isBusy);
}

function actionButton({ id, label, primary, note }, act) {
  const className = primary ? "button primary" : "button";
  const smallPrint = note ? [element("small", {}, note)] : [];
  // The second half of a double click would land on whichever button comes next.
  return element("button", { className, onclick: ({ detail }) => busy || detail > 1 || act(id) }, label, ...smallPrint);
}

/** Remarks that are already there stay put, so that a screen reader says only the new ones. */
function showRemarks(remarks) {
  const list = byId("remarks");
  const keys = remarks.map((remark) => JSON.stringify(remark));
  const inStep = () => [...list.children].every((node, index) => node.dataset.key === keys[index]);
  while (!inStep()) list.firstChild.remove();
  for (let index = list.children.length; index < remarks.length; index++) {
    const { name, text } = remarks[index];
    const node = element("li", {}, element("bdi", {}, name), " ", element("bdi", {}, text));
    node.dataset.key = keys[index];
    list.append(node);
  }
}
