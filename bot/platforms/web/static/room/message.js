// One message on the page.

import { element, icon, refill } from "../shared/dom.js";
import { AttachmentView } from "./attachment.js";
import { buttonRows } from "./buttons.js";
import { avatar } from "./players.js";
import { session } from "./session.js";
import { paragraphs } from "./text.js";

const REACTIONS = { right: "✓ Right!", near: "≈ So close" };

export class MessageView {
  #text = element("div", { className: "text" });
  #buttons = element("div", { className: "buttons" });
  #reaction = element("div", { className: "reactions" });
  #attachment = new AttachmentView();

  constructor({ author, private: secret, notice }) {
    const face = author ? avatar(author) : element("img", { src: "hat/waiting.png", alt: "" });
    const byline = element(
      "div",
      { className: "byline" },
      element("bdi", {}, author?.name ?? "The hat"),
      secret && element("span", { className: "only-you" }, icon("lock"), "Only you see this"),
    );
    const bubble = element("div", { className: "bubble" }, this.#text, this.#attachment.node, this.#buttons);
    this.node = element("article", { className: "message" }, face, byline, bubble, this.#reaction);
    this.node.classList.add(author ? "from-player" : "from-hat");
    this.node.classList.toggle("mine", author?.id === session.player);
    this.node.classList.toggle("private", secret);
    this.node.classList.toggle("notice", notice);
  }

  update(message) {
    refill(this.#text, message.text, paragraphs);
    const called = message.text.find(({ pings }) => pings && pings !== session.player);
    const hadFocus = this.#buttons.contains(document.activeElement);
    refill(this.#buttons, [called, message.buttons], () => buttonRows(message, called));
    if (hadFocus && document.activeElement === document.body) this.#buttons.querySelector(".button")?.focus();
    refill(this.#reaction, message.reaction, (reaction) =>
      reaction ? [element("span", { className: reaction }, REACTIONS[reaction])] : [],
    );
    this.#attachment.update(message);
  }

  remove() {
    this.#attachment.remove();
    this.node.remove();
  }
}
