// The dialog that makes a new game.

/** @import { Shared } from "./types.js" */
import { capitalise, describe, find, Latest, make, wasCancelled } from "./dom.js";
import { ask, isUnreachable } from "./engine.js";
import { starter } from "./puzzles.js";

const dialog = /** @type {HTMLDialogElement} */ (find("#new-game"));
const form = /** @type {HTMLFormElement} */ (find("form", dialog));
const sizes = /** @type {HTMLSelectElement} */ (find("select", form));
const status = find(".status", form);
const request = new Latest();

/** @type {Record<string, string | undefined>} */
const NAMES = { kenken: "KenKen", x: "Sudoku X", xv: "XV", "little-killer": "Little killer" };
const USUAL_SIZE = 9;

/** @param {string} variant */
const nameOf = (variant) => NAMES[variant] ?? capitalise(variant);
/** @param {string} name */
const chosen = (name) => String(new FormData(form).get(name));

/**
 * Replaces a set of radio buttons, and keeps the choice if it is still there.
 * @param {string} name
 * @param {string[]} values
 */
function offer(name, values) {
  const kept = values.includes(chosen(name)) ? chosen(name) : values[0];
  find(`[data-choice="${name}"]`, form).replaceChildren(...values.map((value) =>
    make("label", {}, make("input", { type: "radio", name, value, checked: value === kept }), make("span", {}, nameOf(value)))));
}

function offerSizes() {
  const offered = starter.games.filter(({ variant }) => variant === chosen("variant")).map(({ size }) => size);
  const kept = offered.includes(Number(sizes.value)) ? Number(sizes.value) : USUAL_SIZE;
  sizes.replaceChildren(...offered.map((size) => make("option", { value: String(size), selected: size === kept }, `${size} × ${size}`)));
}

function offerLevels() {
  const game = starter.games.find(({ variant, size }) => variant === chosen("variant") && size === Number(sizes.value));
  offer("level", game?.levels ?? []);
}

/** @returns {Promise<Shared>} */
async function generate() {
  const [variant, level, size] = [chosen("variant"), chosen("level"), Number(sizes.value)];
  const symmetry = variant === "classic" && size === USUAL_SIZE ? "rotate180" : undefined;
  const { puzzle } = await ask("generate", { variant, level, size, symmetry }, request.start());
  return {
    title: `${nameOf(variant)}${size === USUAL_SIZE ? "" : ` ${size}×${size}`} · ${capitalise(level)}`,
    puzzle: typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle),
  };
}

/** @param {(game: Shared) => Promise<unknown>} play */
export function chooseGame(play) {
  status.textContent = "";
  form.onsubmit = async (event) => {
    event.preventDefault();
    status.textContent = "Making a puzzle…";
    try {
      const game = await generate();
      dialog.close();
      await play(game);
    } catch (error) {
      if (isUnreachable(error)) status.textContent = describe(error);
      else if (!wasCancelled(error)) status.textContent = `${describe(error)} Try a smaller size or another level.`;
    }
  };
  dialog.showModal();
}

/** A first game, which needs no engine. */
export function firstGame() {
  return { title: "Classic · Easy", puzzle: starter.puzzles[Math.floor(Math.random() * starter.puzzles.length)] };
}

dialog.addEventListener("close", () => request.cancel());
sizes.addEventListener("change", offerLevels);
find('[data-choice="variant"]', form).addEventListener("change", () => {
  offerSizes();
  offerLevels();
});
offer("variant", [...new Set(starter.games.map(({ variant }) => variant))]);
offerSizes();
offerLevels();
