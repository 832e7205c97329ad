// The player's preferences. The form in the page is their one list, with the defaults.

import { find, onClick } from "./dom.js";

const KEY = "nonet.settings";
const form = /** @type {HTMLFormElement} */ (find("#settings form"));

/** @param {string} name of a checkbox in the form */
export function isOn(name) {
  return new FormData(form).has(name);
}

/** Hands each setting to the style sheets, as a data attribute of the root. */
function apply() {
  const chosen = new FormData(form);
  for (const { name } of form.querySelectorAll("input")) document.documentElement.dataset[name] = String(chosen.get(name) ?? "off");
}

function restore() {
  const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
  for (const input of form.querySelectorAll("input")) {
    if (input.name in stored) input.checked = stored[input.name] === input.value;
  }
}

form.addEventListener("change", () => {
  apply();
  try {
    localStorage.setItem(KEY, JSON.stringify(document.documentElement.dataset));
  } catch {
    // With no storage, they last until the page is left.
  }
});
onClick("#open-settings", () => /** @type {HTMLDialogElement} */ (find("#settings")).showModal());

try {
  restore();
} catch {
  // Damaged settings, or no storage, leave the defaults.
}
apply();
