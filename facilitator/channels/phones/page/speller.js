// Rows of letters to scan, so that one switch can fill in any field.

import { byId, write } from "./dom.js";
import { openSheet } from "./sheets.js";

let field = null;

export function spell(target) {
  field = target;
  write(byId("spelt"), field.value);
  openSheet("speller", field.form.querySelector("[type=submit]"));
}

byId("speller").addEventListener("click", ({ target }) => {
  const { key } = target.dataset;
  if (key === undefined) return;
  const opening = /(^|[.?] )$/.test(field.value);
  const text = key
    ? field.value + (opening ? key.toUpperCase() : key)
    : field.value.replace(/.$/su, "");
  field.value = text.slice(0, field.maxLength);
  field.dispatchEvent(new Event("input"));
  write(byId("spelt"), field.value);
});
