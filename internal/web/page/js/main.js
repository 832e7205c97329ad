// Starts the page, and shows the screen that the address names.

/** @import { View } from "./types.js" */
import { attempt, find, onClick } from "./dom.js";
import { drills } from "./drills.js";
import { LINK_PREFIX, readLink } from "./links.js";
import { play, playGame } from "./play.js";
import { race } from "./race.js";
import { solve } from "./solve.js";

/** Each screen by the id of its section. @type {Map<string, View>} */
const screens = new Map(Object.entries({ play, solve, learn: drills, race }));
/** @type {View | undefined} */
let current;

async function route() {
  const { hash } = location;
  const name = screens.has(hash.slice(1)) ? hash.slice(1) : "play";
  for (const id of screens.keys()) find(`#${id}`).hidden = id !== name;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.getAttribute("href") === `#${name}` ? "page" : null;
  if (current) find(`#${name}`).focus({ preventScroll: true });
  current?.leave?.();
  current = screens.get(name);
  find("#notice").hidden = true;
  scrollTo(0, 0);
  if (hash.startsWith(LINK_PREFIX)) await attempt(() => openLink(hash));
  await attempt(() => current?.enter?.());
  document.body.dataset.ready = name;
}

/**
 * Once a link has opened, a reload goes on with its game. Until then it stays in the address bar, to be tried again.
 * @param {string} hash
 */
async function openLink(hash) {
  if ((await playGame(await readLink(hash))) && location.hash === hash) history.replaceState(null, "", "#play");
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isTyping = /** @type {Element} */ (event.target).closest("input, textarea, select");
  if (isTyping || document.querySelector("dialog[open], :popover-open")) return;
  if (event.key === "?" && event.type === "keydown") find("#open-help").click();
  else current?.press?.(event);
}

for (const dialog of document.querySelectorAll("dialog")) find(".close", dialog).onclick = () => dialog.close();
find("#more").addEventListener("click", () => find("#more").hidePopover(), { capture: true });
onClick("#open-help", () => /** @type {HTMLDialogElement} */ (find("#help")).showModal());
onClick("#zoom", () => {
  find("#zoom").ariaPressed = String(document.body.classList.toggle("zoomed"));
  document.querySelector('.screen:not([hidden]) .cell[tabindex="0"]')?.scrollIntoView({ block: "center", inline: "center" });
  scrollTo(0, 0);
});
// A notice stays until the user does something else.
onClick("#notice button", () => (find("#notice").hidden = true));
for (const type of ["pointerdown", "keydown"]) find("main").addEventListener(type, () => (find("#notice").hidden = true), { capture: true });
addEventListener("keydown", onKey);
addEventListener("keyup", onKey);
addEventListener("hashchange", route);
await route();
