// Completes commands and their choices as they are typed.

import { byId, element } from "../shared/dom.js";

const input = byId("text");
const list = byId("suggestions");
let commands = [];
let suggestions = [];
let active = -1;

export function offer(available) {
  commands = available;
}

export const isCommand = (text) => commands.some(({ name }) => text === `/${name}`);

export function refresh() {
  show(suggest(input.value));
}

export function hide() {
  show([]);
}

/** Each suggestion has `text`, which replaces all that was typed, and a `label` and `help`. */
function suggest(typed) {
  if (!typed.startsWith("/")) return [];
  const [name, ...words] = typed.slice(1).toLowerCase().split(/\s+/);
  if (!words.length) {
    const matching = commands.filter((command) => command.name.startsWith(name));
    return matching.sort((a, b) => (b.name === name) - (a.name === name)).map((command) => ({
      text: `/${command.name} `,
      label: `/${command.name}`,
      usage: textOptions(command).map((option) => option.name).join(" "),
      help: command.help,
    }));
  }
  const command = commands.find((each) => each.name === name);
  const option = command && textOptions(command)[words.length - 1];
  const begun = words.at(-1);
  const before = typed.slice(0, typed.length - begun.length);
  return (option?.choices ?? [])
    .filter((choice) => choice.toLowerCase().startsWith(begun))
    .map((choice) => ({ text: `${before}${choice} `, label: choice }));
}

const textOptions = (command) => command.options.filter(({ kind }) => kind === "text");

function show(found) {
  suggestions = found;
  list.hidden = !found.length;
  input.ariaExpanded = String(!list.hidden);
  list.replaceChildren(...found.map(row));
  // After a space nothing is chosen yet, so that Enter sends the command as it stands.
  activate(found.length && !input.value.endsWith(" ") ? 0 : -1);
}

function row({ label, usage, help }, index) {
  return element(
    "li",
    { id: `suggestion-${index}`, role: "option", onclick: () => accept(index) },
    element("b", {}, label, usage && element("i", {}, ` ${usage}`)),
    help && element("span", {}, help),
  );
}

function activate(index) {
  active = index;
  [...list.children].forEach((node, each) => (node.ariaSelected = String(each === index)));
  input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  list.children[index]?.scrollIntoView({ block: "nearest" });
}

function accept(index) {
  input.value = suggestions[index].text;
  input.focus();
  refresh();
}

input.oninput = input.onfocus = refresh;
input.onblur = hide;
// Keeps the focus in the box, which would otherwise close the list before a click lands.
list.onmousedown = (event) => event.preventDefault();

input.onkeydown = (event) => {
  const count = suggestions.length;
  if (!count || event.isComposing) return;
  const unfinished = active >= 0 && suggestions[active].text.trim() !== input.value.trim().toLowerCase();
  if (event.key === "ArrowDown") activate((active + 1) % count);
  else if (event.key === "ArrowUp") activate((Math.max(active, 0) + count - 1) % count);
  else if (event.key === "Escape") hide();
  else if (event.key === "Tab" && !event.shiftKey) accept(Math.max(active, 0));
  else if (event.key === "Enter" && unfinished) accept(active);
  else return;
  event.preventDefault();
};
