// A message's text, from its spans.

import { element } from "../shared/dom.js";
import { isCommand } from "./completion.js";
import { begin } from "./composer.js";

const TAGS = { plain: "span", bold: "strong", italic: "em", code: "code" };
const COMMAND = /(\B\/[a-z]+)/;

export function paragraphs(spans) {
  const lines = [[]];
  for (const span of joinOurOwn(spans)) {
    const [first, ...rest] = isOurs(span) ? span.text.split("\n") : [span.text];
    lines.at(-1).push(styled({ ...span, text: first }));
    lines.push(...rest.map((text) => [styled({ ...span, text })]));
  }
  return spans.length ? lines.map((line) => element("p", {}, ...line)) : [];
}

const isOurs = ({ foreign, pings }) => !foreign && !pings;

/** A command's slash and its name can arrive as two spans. */
function joinOurOwn(spans) {
  const joined = [];
  for (const span of spans) {
    const last = joined.at(-1);
    if (last?.style === span.style && isOurs(last) && isOurs(span)) last.text += span.text;
    else joined.push({ ...span });
  }
  return joined;
}

function styled(span) {
  // <bdi> keeps a player's right-to-left marks from turning the rest of the line around.
  const parts = isOurs(span) ? span.text.split(COMMAND).map(shortcut) : [element("bdi", {}, span.text)];
  return element(TAGS[span.style], span.pings ? { className: "ping" } : {}, ...parts);
}

function shortcut(text) {
  if (!isCommand(text)) return text;
  // A keyboard types it sooner than it could tab through them all.
  return element("button", { className: "command", tabIndex: -1, onclick: () => begin(`${text} `) }, text);
}
