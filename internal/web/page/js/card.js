// The card that gives a scene's words.

/** @import { Scene } from "./types.js" */
import { find } from "./dom.js";

/**
 * @param {HTMLElement} card
 * @param {Pick<Scene, "title" | "text" | "rating">} scene
 */
export function fillCard(card, { title, text, rating }) {
  find(".card-title", card).textContent = title;
  find(".card-text", card).textContent = text;
  find(".card-text", card).scrollTop = 0;
  find(".rating", card).textContent = rating ? rating.toFixed(1) : "";
}
