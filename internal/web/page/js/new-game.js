// The dialog that makes a new game.

/** @import { Shared } from "./types.js" */
import { capitalise, describe, find, Latest, make, notify, wasCancelled } from "./dom.js";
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

/** @returns {string[]} those of the chosen kind and size, the easiest first */
function levels() {
  return starter.games.find(({ variant, size }) => variant === chosen("variant") && size === Number(sizes.value))?.levels ?? [];
}

function offerLevels() {
  offer("level", levels());
}

/**
 * Makes a game of the chosen level or, if the generator gives that up, of the nearest easier one that it can.
 * @param {AbortSignal} signal
 * @returns {Promise<Shared & {apology?: string}>}
 */
async function generate(signal) {
  const [variant, wanted, size] = [chosen("variant"), chosen("level"), Number(sizes.value)];
  const symmetry = variant === "classic" && size === USUAL_SIZE ? "rotate180" : undefined;
  const kind = `${nameOf(variant)}${size === USUAL_SIZE ? "" : ` ${size}×${size}`}`;
  const missed = `No ${wanted} ${kind} turned up in time`;
  let failure;
  for (const level of levels().slice(0, levels().indexOf(wanted) + 1).reverse()) {
    status.textContent = level === wanted ? "Making a puzzle…" : `${missed}. Trying ${level}…`;
    try {
      const { puzzle } = await ask("generate", { variant, level, size, symmetry }, signal);
      return {
        title: `${kind} · ${capitalise(level)}`,
        puzzle: typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle),
        apology: level === wanted ? undefined : `${missed}, so this one is ${level}.`,
      };
    } catch (error) {
      if (signal.aborted || isUnreachable(error)) throw error;
      failure = error;
    }
  }
  throw new Error(`${describe(failure)} Try a smaller size.`);
}

/** @param {(game: Shared) => Promise<boolean>} play */
export function chooseGame(play) {
  status.textContent = "";
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      const { apology, ...game } = await generate(request.start());
      dialog.close();
      if ((await play(game)) && apology) notify(apology);
    } catch (error) {
      if (wasCancelled(error)) return;
      if (dialog.open) status.textContent = describe(error);
      else notify(describe(error));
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
