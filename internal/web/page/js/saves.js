// Saved games. Each has a key of its own, so a damaged one cannot harm the rest.

/** @import { Save } from "./types.js" */
import { isSave } from "./validate.js";

const VERSION = 1;
const PREFIX = "nonet.game.";
const DRAFT = "nonet.draft";

export function newID() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/**
 * Returns a save, or what is wrong with it, or nothing if there is none.
 * @param {string} id
 * @returns {Save | {id: string, fault: string} | undefined}
 */
export function read(id) {
  const text = localStorage.getItem(PREFIX + id);
  if (text === null) return undefined;
  try {
    const { version, ...save } = JSON.parse(text);
    if (version > VERSION) return { id, fault: "comes from a newer version of Nonet" };
    if (version === VERSION && isSave(save)) return { ...save, id };
  } catch {
    // It is not even JSON.
  }
  return { id, fault: "is damaged" };
}

/** Returns every save, the latest first. */
export function list() {
  const ids = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  const updated = (/** @type {object} */ save) => ("updated" in save ? Number(save.updated) : 0);
  return ids.flatMap((id) => read(id) ?? []).sort((a, b) => updated(b) - updated(a));
}

/**
 * Reports whether what is stored has changed since this save was read or written.
 * @param {Save} save
 */
export function isStale(save) {
  const stored = read(save.id);
  return stored !== undefined && ("fault" in stored || stored.revision !== save.revision);
}

/** @param {Save} save */
export function write({ id, ...save }) {
  localStorage.setItem(PREFIX + id, JSON.stringify({ version: VERSION, ...save }));
}

/** @param {string} id */
export function remove(id) {
  localStorage.removeItem(PREFIX + id);
}

/** @param {(id: string) => void} listener is told of each game that another tab saves or deletes */
export function watch(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}

/** Returns the puzzle that this tab was editing, or else the last that any tab was. */
export function readDraft() {
  try {
    return sessionStorage.getItem(DRAFT) ?? localStorage.getItem(DRAFT);
  } catch {
    return null; // storage is turned off
  }
}

/** @param {object} document */
export function writeDraft(document) {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(DRAFT, JSON.stringify(document));
  } catch {
    // The editor works without storage.
  }
}
