// Work kept in the browser's storage. Each piece has a key of its own, so a damaged one cannot harm the rest.

/** @import { Kept, Unreadable } from "./types.js" */
import { confirm, notify } from "./dom.js";

const VERSION = 1;

function newID() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/**
 * All the saves of one kind.
 * @template {Kept} Save
 */
export class Shelf {
  /**
   * @param {string} noun what is kept, which also names its keys
   * @param {string} currentKey under which each tab remembers its own save
   * @param {(value: unknown) => value is Save} isSave
   */
  constructor(noun, currentKey, isSave) {
    this.noun = noun;
    this.prefix = `nonet.${noun}.`;
    this.currentKey = currentKey;
    this.isSave = isSave;
  }

  /**
   * Returns a save, or what is wrong with it, or nothing if there is none.
   * @param {string} id
   * @returns {Save | Unreadable | undefined}
   */
  read(id) {
    const text = localStorage.getItem(this.prefix + id);
    if (text === null) return undefined;
    try {
      const { version, ...save } = JSON.parse(text);
      if (version > VERSION) return { id, fault: "comes from a newer version of Nonet" };
      if (version === VERSION && this.isSave(save)) return { ...save, id };
    } catch {
      // It is not even JSON.
    }
    return { id, fault: "is damaged" };
  }

  /** Returns every save, the latest first. */
  list() {
    const ids = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix)).map((key) => key.slice(this.prefix.length));
    const updated = (/** @type {Kept | Unreadable} */ save) => ("updated" in save ? save.updated : 0);
    return ids.flatMap((id) => this.read(id) ?? []).sort((a, b) => updated(b) - updated(a));
  }

  /**
   * Returns this tab's save or else the latest that is wanted, and reports any that cannot be read.
   * @param {(save: Save) => boolean} [isWanted]
   */
  resume(isWanted = () => true) {
    const all = this.list();
    const sound = /** @type {Save[]} */ (all.filter((save) => !("fault" in save)));
    const faulty = /** @type {Unreadable | undefined} */ (all.find((save) => "fault" in save));
    if (faulty) notify(`A saved ${this.noun} ${faulty.fault}. The others are safe, and you can delete it under Saved ${this.noun}s.`);
    return sound.find(({ id }) => id === sessionStorage.getItem(this.currentKey)) ?? sound.find(isWanted);
  }

  /** @param {Kept} save */
  write({ id, ...save }) {
    localStorage.setItem(this.prefix + id, JSON.stringify({ version: VERSION, ...save }));
  }

  /** @param {string} id */
  remove(id) {
    localStorage.removeItem(this.prefix + id);
  }

  /** @param {(id: string) => void} listener is told of each save that another tab writes or deletes */
  watch(listener) {
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(this.prefix)) listener(key.slice(this.prefix.length));
    });
  }
}

/**
 * The place on a shelf of what this tab is working on.
 * @template {Kept} Save
 */
export class Slot {
  /** Whether storage has refused the work as it stands. */
  unsaved = false;

  /**
   * @param {Shelf<Save>} shelf
   * @param {() => Omit<Save, "id" | "revision" | "updated">} content gives the work as it stands
   * @param {Partial<Kept>} [save] from which the work goes on, unless it is new
   */
  constructor(shelf, content, { id = newID(), revision = "" } = {}) {
    this.shelf = shelf;
    this.content = content;
    this.id = id;
    this.revision = revision;
  }

  /** Makes this the tab's work. */
  begin() {
    if (this.revision === "") this.save();
    else this.#store(() => sessionStorage.setItem(this.shelf.currentKey, this.id));
  }

  /** Saves a change. If another tab has worked on, the two part ways. */
  save() {
    this.#store(() => {
      if (this.shelf.read(this.id) && !this.#stored) this.id = newID();
      this.#write(newID());
      sessionStorage.setItem(this.shelf.currentKey, this.id);
      this.unsaved = false;
    });
  }

  /**
   * Saves what is never worth overwriting another tab's change or reviving a deleted save for, such as a clock.
   * @param {(stored: Save) => void} [catchUp] first takes in what another tab has saved so
   */
  touch(catchUp) {
    if (this.unsaved) return this.save();
    return this.#store(() => {
      const stored = this.#stored;
      if (!stored) return;
      catchUp?.(stored);
      this.#write(this.revision);
    });
  }

  /** Reports whether other work may take this one's place: it is saved, or the user lets it go. */
  async release() {
    if (this.unsaved) this.save();
    const { noun } = this.shelf;
    return !this.unsaved || confirm(`Your ${noun} is not saved, as the browser's storage is full or turned off. Leave it and lose it?`, `Lose the ${noun}`);
  }

  /** The save, unless another tab has changed or deleted it. */
  get #stored() {
    const save = this.shelf.read(this.id);
    return save && "revision" in save && save.revision === this.revision ? save : undefined;
  }

  /** @param {string} revision */
  #write(revision) {
    this.shelf.write(/** @type {Save} */ ({ ...this.content(), id: this.id, revision, updated: Date.now() }));
    this.revision = revision;
  }

  /** @param {() => void} action */
  #store(action) {
    try {
      action();
    } catch {
      const { noun } = this.shelf;
      if (!this.unsaved) notify(`This ${noun} cannot be saved: the browser's storage is full or turned off. Delete some saved ${noun}s, or keep a share link.`);
      this.unsaved = true;
    }
  }
}
