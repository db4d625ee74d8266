// The camera button. Frames go to the hat, which sends back the lines that a fingertip drew.

import { byId } from "../shared/dom.js";
import { Link } from "../shared/link.js";
import { toast } from "../shared/notices.js";
import { AirPen } from "./air-pen.js";

const FRAME_MS = 50;
const FRAME_SIDE = 400;
const QUALITY = 0.7;
/** Enough to hide the round trip. Any more would be a queue, so those frames are never taken. */
const MOST_UNANSWERED = 3;
const TROUBLES = {
  NotAllowedError: "The browser didn’t allow the camera. Allow it for this page, and try again.",
  NotFoundError: "This device has no camera.",
};

export class Camera {
  #button = byId("camera");
  #preview = byId("preview");
  #still = document.createElement("canvas");
  #pen;
  /** All that a spell of filming has, or null while the camera is off. */
  #spell = null;

  constructor(drawing) {
    this.#pen = new AirPen(drawing);
    this.#button.onclick = () => (this.#spell ? this.stop() : this.#start());
    document.addEventListener("visibilitychange", () => document.hidden && this.stop());
  }

  stop() {
    if (!this.#spell) return;
    const { timer, link, stream } = this.#spell;
    clearInterval(timer);
    link?.close();
    release(stream);
    this.#spell = this.#preview.srcObject = null;
    this.#pen.reset();
    this.#show();
  }

  async #start() {
    if (!navigator.mediaDevices) return toast("A browser lends its camera only to a page on HTTPS.");
    const spell = (this.#spell = { unanswered: [] });
    this.#show();
    try {
      spell.stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "user" } });
    } catch ({ name }) {
      return this.#giveUp(spell, TROUBLES[name] ?? "The camera won’t start. Is another app using it?");
    }
    if (spell !== this.#spell) return release(spell.stream);
    spell.stream.getVideoTracks()[0].onended = () => this.#giveUp(spell, "The camera has stopped.");
    this.#preview.srcObject = spell.stream;
    spell.link = new Link("canvas/camera", () => ({}), {
      seen: ({ at, start, traced }) => {
        spell.unanswered = spell.unanswered.filter((sent) => sent > at);
        if (traced) this.#pen.follow(start, traced);
      },
      goodbye: ({ text }) => this.#giveUp(spell, text),
      lost: () => {
        spell.unanswered = [];
        this.#pen.reset();
      },
    });
    spell.timer = setInterval(() => this.#sendFrame(spell), FRAME_MS);
  }

  #giveUp(spell, reason) {
    if (spell !== this.#spell) return;
    this.stop();
    toast(reason);
  }

  /** The frame is mirrored, like the preview, so that the hat sees what the player sees. */
  #sendFrame({ link, unanswered }) {
    const { videoWidth, videoHeight, readyState } = this.#preview;
    if (readyState < HTMLMediaElement.HAVE_CURRENT_DATA || unanswered.length >= MOST_UNANSWERED) return;
    const scale = FRAME_SIDE / Math.max(videoWidth, videoHeight);
    const { width, height } = Object.assign(this.#still, { width: videoWidth * scale, height: videoHeight * scale });
    const brush = this.#still.getContext("2d", { willReadFrequently: true });
    brush.setTransform(-1, 0, 0, 1, width, 0);
    brush.drawImage(this.#preview, 0, 0, width, height);
    const [, jpeg] = this.#still.toDataURL("image/jpeg", QUALITY).split(",");
    const at = Math.round(performance.now());
    if (link.send({ type: "frame", at, jpeg, start: this.#pen.start })) unanswered.push(at);
  }

  #show() {
    const on = this.#spell !== null;
    this.#button.ariaPressed = String(on);
    byId("viewfinder").hidden = !on;
  }
}

function release(stream) {
  for (const track of stream?.getTracks() ?? []) track.stop();
}
