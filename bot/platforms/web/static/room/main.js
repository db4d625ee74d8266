// Starts the room, and routes the server's events to its parts.

import { addIcons, byId } from "../shared/dom.js";
import { farewell, toast } from "../shared/notices.js";
import * as completion from "./completion.js";
import * as composer from "./composer.js";
import * as dialogs from "./dialogs.js";
import * as log from "./log.js";
import * as panel from "./panel.js";
import * as players from "./players.js";
import { awaitsAnswer, connect, finishRequest, request, session, switchTo } from "./session.js";

addIcons();

connect({
  welcome({ players: everyone, commands, messages }) {
    players.show(everyone);
    completion.offer(commands.filter(({ role }) => role === "anyone" || players.isOwner()));
    composer.prompt();
    log.showAll(messages);
  },
  players({ players: everyone }) {
    if (!everyone.some(({ id }) => id === session.player)) return switchTo(everyone[0].id);
    players.show(everyone);
    composer.prompt();
  },
  message({ message }) {
    log.show(message);
    if (awaitsAnswer()) panel.openOffered(message);
    if (message.author?.id === session.player) composer.delivered();
  },
  delete: ({ id }) => log.remove(id),
  canvas: ({ link }) => panel.open(link),
  done: finishRequest,
  refused({ text }) {
    finishRequest();
    composer.giveBack();
    if (!players.showProblem(text)) toast(text);
  },
  goodbye: ({ text }) => farewell(text),
  // The next player must find no trace of the last one's secrets.
  leaving() {
    log.clear();
    panel.close();
    dialogs.closeAll();
    composer.clear();
  },
});

for (const id of ["draw", "opener-draw"]) byId(id).onclick = () => request({ type: "canvas" });
for (const opener of document.querySelectorAll("[data-command]")) {
  opener.onclick = () => request({ type: "say", text: opener.dataset.command });
}
