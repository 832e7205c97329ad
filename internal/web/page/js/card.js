// The card that gives a scene's words.

/** @import { Scene } from "./types.js" */
import { announce, button, find, make } from "./dom.js";

/**
 * @param {HTMLElement} card
 * @param {Pick<Scene, "title" | "text" | "more" | "rating" | "estimated">} scene
 */
export function fillCard(card, { title, text, more = [], rating, estimated }) {
  const [words, badge] = [find(".card-text", card), find(".rating", card)];
  find(".card-title", card).textContent = title;
  words.textContent = text;
  if (more.length > 0) offerParts(words, more);
  badge.textContent = ratingText({ rating, estimated });
  badge.title = estimated ? "Estimated rating" : "Rating";
}

/**
 * Scrolls the page to a card: to all of it if it fits, and otherwise to its start.
 * @param {HTMLElement} card
 */
export function bringIntoView(card) {
  card.scrollIntoView({ block: card.offsetHeight < innerHeight ? "nearest" : "start" });
}

/** @param {Pick<Scene, "rating" | "estimated">} scene */
export function ratingText({ rating, estimated }) {
  return rating ? `${estimated ? "≈ " : ""}${rating.toFixed(1)}` : "";
}

/**
 * Adds a button that brings the parts of a long step, one to a press.
 * @param {HTMLElement} words
 * @param {string[]} parts
 */
function offerParts(words, parts) {
  let shown = 0;
  const label = () => `Show part ${shown + 1} of ${parts.length}`;
  const next = button(label(), () => {
    const part = make("span", { className: "part" }, parts[shown++]);
    next.before(part);
    next.textContent = label();
    if (shown === parts.length) {
      words.tabIndex = -1;
      words.focus({ preventScroll: true });
      next.remove();
    }
    next.scrollIntoView({ block: "nearest" });
    bringIntoView(part);
    announce(parts[shown - 1]);
  }, "next-part");
  words.append(next);
}
