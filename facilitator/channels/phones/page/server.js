// The connection: views are pushed to the page, and each action is a request of its own.

import { heldCode, hostKey, keepCode } from "./credentials.js";
import { announce, byId, words } from "./dom.js";
import { overASocket, overRequests } from "./updates.js";

const BLOCK = 1024;
const RETRY_MS = 1500;
const PATIENCE_MS = 30000;

let token = null;
let listener = null;
let connection = null;
let connect = overASocket;
let everHeard = false;
let failures = 0;
let retry = null;
let waiting = []; // For the next view.
let clockOffset = 0;

export const heldToken = () => token;
export const serverNow = () => Date.now() / 1000 + clockOffset;

// Follows the view for a token, or the public one for null. Resolves once the first is shown.
export function follow(newToken, newListener = listener) {
  [token, listener] = [newToken, newListener];
  clearTimeout(retry);
  connection ??= connect({ onView, onLost });
  connection.ask({ token, code: heldCode(), key: hostKey }, headers());
  return new Promise((shown) => waiting.push(shown));
}

export async function act(action) {
  try {
    const response = await fetch("/page/act", {
      method: "POST",
      headers: { ...headers(), "Content-Type": "application/json" },
      body: padded(JSON.stringify(action)),
      signal: AbortSignal.timeout?.(PATIENCE_MS),
    });
    return response.ok ? await response.json() : { ok: false, said: [await response.text()] };
  } catch {
    return { ok: false, said: [words.not_sent] };
  }
}

// The table's own names and words, likeliest first. Spelling goes on without them if need be.
export async function fetchWords() {
  try {
    const response = await fetch("/page/words", { headers: headers() });
    return response.ok ? await response.json() : [];
  } catch {
    return [];
  }
}

const headers = () => ({
  ...(token && { Authorization: `Bearer ${token}` }),
  ...(hostKey && { "X-Host-Key": hostKey }),
});

// Encryption does not hide length, which could tell one private choice from another.
function padded(text) {
  return text + " ".repeat(BLOCK - (new Blob([text]).size % BLOCK));
}

function onView(view, time) {
  [everHeard, failures] = [true, 0];
  showTouch(true);
  if (time) clockOffset = time - Date.now() / 1000;
  if (view.lost) {
    listener.onRefused();
    return follow(null);
  }
  // A seat lets its phone in, and the phone then learns the code, which may have changed.
  const known = heldCode();
  if (view.code || view.locked) keepCode(view.code);
  if (view.code && view.code !== known && heldCode()) return follow(token);
  stopWaiting();
  listener.onView(view);
}

function onLost() {
  connection = null;
  // Safari opens no socket to a certificate that it has warned of, and some proxies pass none.
  if (!everHeard) connect = connect === overASocket ? overRequests : overASocket;
  if (++failures % 2) return follow(token); // One dead connection is not yet an outage.
  showTouch(false);
  stopWaiting();
  retry = setTimeout(() => follow(token), RETRY_MS);
}

function stopWaiting() {
  for (const shown of waiting.splice(0)) shown();
}

function showTouch(inTouch) {
  const notice = byId("offline");
  if (!inTouch && notice.hidden) announce([words.offline]);
  notice.hidden = inTouch;
}

// A connection that slept may be dead without knowing it.
function connectAfresh() {
  if (document.hidden || !listener) return;
  connection?.close();
  connection = null;
  follow(token);
}

document.addEventListener("visibilitychange", connectAfresh);
window.addEventListener("online", connectAfresh);
