// A seat's settings are the table's to remember. Until there is a seat, this device keeps them.

import { send } from "./actions.js";
import { byId, kept } from "./dom.js";
import { isScanning, scanEvery } from "./scanner.js";
import { act } from "./wire.js";

const HOLD_MS = 2000;
const OWN = { scan_seconds: 0, large_text: false, high_contrast: false, theme: "auto" };
const root = document.documentElement;
const buttons = [...document.querySelectorAll("#settings [data-value]")];
const fieldOf = (button) => button.closest("[data-field]").dataset.field;
const buttonFor = (change) => buttons.find((button) => button.dataset.change === change);

const own = { ...OWN, ...kept.get("settings") };
const wishes = new Map(); // For a field, the button of a setting that the seat has yet to get.
let access = null;
let granting = false;

const isSet = (button, values) => JSON.stringify(values[fieldOf(button)]) === button.dataset.value;

export function showSettings(seat) {
  access = seat?.access ?? null;
  if (access) {
    for (const [field, button] of wishes) if (isSet(button, access)) wishes.delete(field);
    for (const field in OWN) if (field in access && !wishes.has(field)) own[field] = access[field];
    grantWishes();
  } else {
    // Whoever takes a seat by switch must not find that it has turned their switch off.
    const unusual = (button) => button.dataset.change && isSet(button, own) && !isSet(button, OWN);
    for (const button of buttons.filter(unusual)) wishes.set(fieldOf(button), button);
  }
  apply();
}

async function grantWishes() {
  if (granting) return;
  granting = true;
  for (const { dataset } of wishes.values()) await act({ do: "adapt", change: dataset.change });
  granting = false;
}

function apply() {
  kept.set("settings", own);
  root.dataset.theme = own.theme;
  root.classList.toggle("large", own.large_text);
  root.classList.toggle("contrast", own.high_contrast);
  const values = { ...access, ...own };
  for (const button of buttons) {
    button.setAttribute("aria-pressed", isSet(button, values));
    button.parentElement.hidden = !(fieldOf(button) in values);
  }
  scanEvery(own.scan_seconds);
}

function choose(button) {
  const [field, { change, value }] = [fieldOf(button), button.dataset];
  if (access && change) {
    wishes.delete(field);
    return send(button, { do: "adapt", change });
  }
  own[field] = JSON.parse(value);
  if (change) wishes.set(field, button);
  apply();
}

// Someone with one switch must be able to begin without help.
function startScanning() {
  if (!access && !isScanning()) choose(buttonFor("switch"));
}

for (const button of buttons) button.addEventListener("click", () => choose(button));
byId("use-switch").addEventListener("click", startScanning);
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && isScanning()) choose(buttonFor("no_switch"));
  const pressed = event.key === " " || event.key === "Enter";
  if (pressed && !access && !event.target.closest("button, a, input")) {
    event.preventDefault();
    startScanning();
  }
});

let hold = null;
document.addEventListener("pointerdown", ({ target }) => {
  clearTimeout(hold);
  if (!target.closest("input")) hold = setTimeout(startScanning, HOLD_MS);
});
for (const end of ["pointerup", "pointercancel"]) {
  document.addEventListener(end, () => clearTimeout(hold));
}

apply();
