// Whole words and rows of letters to scan, so that one switch can fill in any field.

import { byId, list, make, write } from "./dom.js";
import { fetchWords } from "./server.js";
import { closeSheet, isOpen, openSheet } from "./sheets.js";

const WORDS_OFFERED = 4;
const LAST_WORD = /[\p{L}\p{N}'’-]*$/u;

let field = null;
let draft = null;
let known = [];

export async function spell(target) {
  field = target;
  draft = field.form.dataset.draft;
  show(field.value);
  openSheet("speller", field.form.querySelector("[type=submit]"));
  known = await fetchWords();
  if (field) show(field.value);
}

// Its field may have moved on to another question, or been hidden. The letters go too.
export function checkSpeller() {
  if (!field || field.form.dataset.draft === draft) return;
  field = null;
  show("");
  if (isOpen("speller")) closeSheet();
}

function show(text) {
  write(byId("spelt"), text);
  const begun = text.match(LAST_WORD)[0].toLowerCase();
  const fitting = known.filter((word) => word.toLowerCase().startsWith(begun));
  list(
    byId("completions"),
    fitting.slice(0, WORDS_OFFERED),
    (word) => word,
    (word) => make("button", { "data-word": word }, word),
  );
}

function followedBy(text, added) {
  const opening = /(^|[.?] )$/.test(text);
  return text + (opening ? added[0].toUpperCase() + added.slice(1) : added);
}

function edited(text, { key, word }) {
  if (word) return followedBy(text.replace(LAST_WORD, ""), `${word} `);
  if (!key) return text.replace(/.$/su, "");
  // A whole word ends in a space, which a full stop takes the place of.
  return followedBy(".,?!".includes(key) ? text.trimEnd() : text, key);
}

byId("speller").addEventListener("click", ({ target }) => {
  if (!target.matches("[data-key], [data-word]")) return;
  field.value = edited(field.value, target.dataset).slice(0, field.maxLength);
  field.dispatchEvent(new Event("input", { bubbles: true }));
  show(field.value);
});
