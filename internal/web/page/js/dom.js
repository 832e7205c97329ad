// Small helpers for the document. Text only ever goes in as text.

import { withoutFlags } from "./advice.js";

/**
 * Returns an element that the page is known to have.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** @param {string} name of a symbol in the page's sheet of icons */
export function icon(name) {
  const svg = /** @type {SVGElement} */ (find(".icon").cloneNode(true));
  find("use", svg).setAttribute("href", `#icon-${name}`);
  return svg;
}

/**
 * Runs an action, and tells the user if it fails.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (!wasCancelled(error)) notify(describe(error));
  }
}

/**
 * @param {string} selector
 * @param {() => unknown} action
 */
export function onClick(selector, action) {
  find(selector).addEventListener("click", () => attempt(action));
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} [className]
 */
export function button(label, action, className = "") {
  return make("button", { type: "button", className, onclick: () => attempt(action) }, label);
}

/** @param {unknown} error */
export function wasCancelled(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/**
 * Words an error as a sentence.
 * @param {unknown} error
 */
export function describe(error) {
  return capitalise(withoutFlags(error instanceof Error ? error.message : String(error))).replace(/[^.?!]$/, "$&.");
}

/** @param {string} text */
export function capitalise(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Shows a message that something went wrong.
 * @param {string} message
 */
export function notify(message) {
  find("#notice-text").textContent = message;
  find("#notice").hidden = false;
}

/**
 * Asks before something is lost, and reports whether the user agrees.
 * @param {string} question
 * @param {string} deed the words on the button that agrees
 * @returns {Promise<boolean>}
 */
export function confirm(question, deed) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#confirm"));
  const agree = find("#confirm-deed");
  find("p", dialog).textContent = question;
  agree.textContent = deed;
  dialog.showModal();
  return new Promise((resolve) => {
    agree.onclick = ({ detail }) => {
      if (detail > 1) return; // the second half of the double click that asked is no answer
      dialog.close();
      resolve(true);
    };
    // This event comes a frame late, so it may belong to the question before.
    dialog.onclose = () => dialog.open || resolve(false);
  });
}

/**
 * Has a screen reader say something.
 * @param {string} message
 */
export function announce(message) {
  find("#announcer").replaceChildren(make("p", {}, message));
}

/**
 * Shows or hides part of a panel. If the focus was in it, it moves to the heir.
 * @param {HTMLElement} part
 * @param {boolean} shown
 * @param {{focus(): void}} heir
 */
export function reveal(part, shown, heir) {
  if (!shown && part.contains(document.activeElement)) heir.focus();
  part.hidden = !shown;
}

/**
 * Shows the command line that gives the same result.
 * @param {HTMLElement} element
 * @param {string[]} words
 */
export function showCommand(element, ...words) {
  const quoted = words.map((word) => (/^[\w.-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`));
  element.textContent = ["nonet", ...quoted].join(" ");
}

/** A job of which only the latest matters. */
export class Latest {
  #controller = new AbortController();

  /** Cancels the job before, and returns the signal for a new one. */
  start() {
    this.cancel();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  cancel() {
    this.#controller.abort();
  }
}
