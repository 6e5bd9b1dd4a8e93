// Small helpers. Text reaches the page only as text nodes, never as markup.

export const byId = (id) => document.getElementById(id);
export const words = JSON.parse(byId("words").textContent);

export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export const isShown = (element) => element.getClientRects().length > 0;

// Never while the player is typing.
export function bringIntoView(element) {
  if (!document.activeElement?.matches("input, textarea"))
    element.scrollIntoView({ block: "nearest" });
}

const keys = new WeakMap();

// Makes a container's children match a list. Those that stay are left alone, so they keep their
// focus and their half-typed text, and a screen reader does not hear them twice.
export function list(container, items, keyOf, build) {
  const wanted = items.map(keyOf);
  const spare = [];
  for (const child of [...container.children]) {
    if (wanted.includes(keys.get(child))) spare.push(child);
    else child.remove();
  }
  const children = items.map((item, place) => {
    const at = spare.findIndex((child) => keys.get(child) === wanted[place]);
    const child = at < 0 ? build(item) : spare.splice(at, 1)[0];
    keys.set(child, wanted[place]);
    if (container.children[place] !== child) {
      container.insertBefore(child, container.children[place] ?? null);
    }
    return child;
  });
  for (const child of spare) child.remove();
  return children;
}

export const paragraphs = (container, texts) =>
  list(
    container,
    texts,
    (text) => text,
    (text) => make("p", {}, text),
  );

// Each is added as a new node, so that it is announced even if it repeats or follows close behind.
export function announce(texts, { urgent = false } = {}) {
  if (!texts.length) return;
  const region = byId(urgent ? "alarm" : "announcer");
  if (region.children.length > 1) region.firstElementChild.remove();
  region.append(make("p", {}, texts.join(" ")));
}

export function hush() {
  byId("alarm").replaceChildren();
  byId("announcer").replaceChildren();
}

// What this device remembers. A browser that forbids storage still plays until it reloads.
export const kept = {
  get(name) {
    try {
      return JSON.parse(localStorage.getItem(name));
    } catch {
      return null;
    }
  },
  set(name, value) {
    try {
      localStorage.setItem(name, JSON.stringify(value));
    } catch {
      // There is nowhere to keep it.
    }
  },
};
