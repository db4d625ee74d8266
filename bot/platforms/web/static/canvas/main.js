// Starts the canvas, and routes the server's events to its parts.

import { addIcons, byId } from "../shared/dom.js";
import { Link } from "../shared/link.js";
import { farewell, toast } from "../shared/notices.js";
import { Camera } from "./camera.js";
import { Drawing } from "./drawing.js";
import { listenToKeys } from "./keys.js";
import { showOffers, showOffersHint } from "./offers.js";
import { Paper } from "./paper.js";
import { listenToPointers } from "./pointers.js";
import { setBusy, showPicture, showScene } from "./scene.js";
import { showPens, showRepairs } from "./tools.js";
import { tellRoom, wayBackButton } from "./way-back.js";

addIcons();

const drawing = new Drawing({
  send: (message) => link.send(message),
  changed() {
    paper.repaint();
    showRepairs(drawing);
    document.body.classList.toggle("blank", !drawing.lines.length);
  },
});
const paper = new Paper(byId("paper"), drawing);
const camera = new Camera(drawing);
let shown = null;

const link = new Link("canvas/socket", () => ({}), {
  pens(pens) {
    drawing.rules = pens;
    showPens(pens);
    showPicture(null);
    showOffers([]);
  },
  view(view) {
    // A full sheet gives way to a fresh one, with no pause, only when it has gone to the chat.
    // A lesson, which has a word, goes on.
    if (shown?.canDraw && view.canDraw && !view.prompt && shown.sheet !== view.sheet) tellRoom("sent");
    shown = view;
    drawing.allow(view.canDraw);
    showOffersHint(view.offersHint);
    if (!view.canDraw) camera.stop();
    showScene(view, (id) => act(view.sheet, id));
  },
  ink: (ink) => drawing.receive(ink),
  picture: ({ png }) => showPicture(png),
  offers: ({ offers }) => showOffers(offers, (lines) => drawing.swap(lines)),
  drawn: () => drawing.confirm(),
  acted: () => setBusy(false),
  refused: ({ text }) => toast(text),
  goodbye({ text }) {
    camera.stop();
    farewell(text).append(...wayBackButton());
  },
  lost() {
    drawing.disconnect();
    setBusy(false);
    if (shown?.finished) link.close();
  },
});

function act(sheet, id) {
  drawing.flush();
  setBusy(link.send({ type: "act", sheet, id }));
}

listenToPointers(byId("paper"), drawing);
listenToKeys();
addEventListener("pagehide", () => drawing.flush());
byId("undo").onclick = () => drawing.undo();
byId("clear").onclick = () => drawing.clear();
