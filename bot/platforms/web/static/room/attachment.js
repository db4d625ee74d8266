// A message's card, animation or download, or the file that its sender picked.

import { element, icon } from "../shared/dom.js";
import { toast } from "../shared/notices.js";
import { enlarge } from "./dialogs.js";
import { fetchAttachment, sentFiles } from "./session.js";

export class AttachmentView {
  node = element("div", { className: "attachment" });
  #version = null;
  #address = null;
  #upload = null;

  update({ id, attachment, upload }) {
    const version = upload ?? attachment?.version ?? null;
    if (version === this.#version) return;
    this.#version = version;
    this.#upload = upload;
    if (upload) this.#showSent(sentFiles.get(upload));
    else if (attachment) this.#fetch(id, attachment);
    else this.#replace(null);
  }

  remove() {
    sentFiles.delete(this.#upload);
    this.#version = null;
    this.#replace(null);
  }

  async #showSent(file) {
    this.#replace(null, element("span", { className: "file" }, icon(file?.type.startsWith("video/") ? "camera" : "picture"), file?.name ?? "A file"));
    if (file) await this.#showPicture(file, { name: file.name, description: "What you sent" });
  }

  async #fetch(id, attachment) {
    if (attachment.kind === "document") return this.#showDownload(id, attachment);
    const blob = await fetchAttachment(id).catch(() => null);
    if (this.#version !== attachment.version) return;
    if (blob) await this.#showPicture(blob, attachment);
    // With no version on show, the next update or reconnection tries again.
    else this.#version = null;
  }

  #showDownload(id, { name }) {
    const save = async () => {
      this.#replace(URL.createObjectURL(await fetchAttachment(id)), button);
      element("a", { href: this.#address, download: name }).click();
    };
    const onclick = () => save().catch((error) => toast(error.message));
    const button = element("button", { className: "button", onclick }, icon("download"), name);
    this.#replace(null, button);
  }

  /** Swap only once it is decoded, so that a growing drawing does not flicker. */
  async #showPicture(blob, { name, description }) {
    const version = this.#version;
    const address = URL.createObjectURL(blob);
    const picture = element("img", { src: address, alt: description });
    const readable = await picture.decode().then(() => true, () => false);
    if (!readable || version !== this.#version) return URL.revokeObjectURL(address);
    const frame = this.node.querySelector(".enlarge") ?? element("button", { className: "enlarge", title: "Enlarge" });
    frame.onclick = () => enlarge(blob, name, description);
    frame.replaceChildren(picture);
    this.#replace(address, frame);
  }

  #replace(address, ...children) {
    if (this.#address) URL.revokeObjectURL(this.#address);
    this.#address = address;
    if (children[0] !== this.node.firstChild) this.node.replaceChildren(...children);
  }
}
