// Builds elements from text and nodes. Nothing here parses markup.

const SVG = "http://www.w3.org/2000/svg";

export const byId = (id) => document.getElementById(id);

/** Make an element. Children that are null, false or empty are left out. */
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  const use = svg.appendChild(document.createElementNS(SVG, "use"));
  use.setAttribute("href", `static/shared/icons.svg#${name}`);
  svg.classList.add("icon");
  svg.ariaHidden = "true";
  return svg;
}

/** Put an icon at the start of each element that names one in `data-icon`. */
export function addIcons() {
  for (const node of document.querySelectorAll("[data-icon]")) node.prepend(icon(node.dataset.icon));
}

export function showMood(hat, mood) {
  if (hat.dataset.mood === mood) return;
  hat.dataset.mood = mood;
  hat.src = `hat/${mood}.png`;
}

const shownIn = new WeakMap();

/** Refill `parent` only if `data` has changed, so that focus and half-made clicks survive. */
export function refill(parent, data, makeChildren) {
  const key = JSON.stringify(data);
  if (shownIn.get(parent) === key) return;
  shownIn.set(parent, key);
  parent.replaceChildren(...makeChildren(data));
}
