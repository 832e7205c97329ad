// The dialog that shares a puzzle, as a link or as a PDF.

/** @import { Shared } from "./types.js" */
import { describe, find, make, onClick } from "./dom.js";
import { ask } from "./engine.js";
import { linkTo } from "./links.js";

const dialog = /** @type {HTMLDialogElement} */ (find("#share"));
const link = /** @type {HTMLInputElement} */ (find("#share-link"));
const progress = /** @type {HTMLInputElement} */ (find("#share-progress"));
const status = find(".status", dialog);

/** @type {Shared} */
let shared;

/** @param {Shared} game */
export async function share(game) {
  shared = game;
  find("#share-progress-label").hidden = !game.cells;
  await writeLink();
  dialog.showModal();
}

async function writeLink() {
  status.textContent = "";
  link.value = await linkTo(progress.checked ? shared : { title: shared.title, puzzle: shared.puzzle });
}

async function copyLink() {
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    status.textContent = "The link is copied.";
  } catch {
    status.textContent = "The browser will not let the page copy. The link is selected for you.";
  }
}

async function downloadPDF() {
  const choices = new FormData(/** @type {HTMLFormElement} */ (find("form", dialog)));
  status.textContent = "Making the PDF…";
  try {
    const pdf = await ask("print", { puzzle: shared.puzzle, title: shared.title, paper: String(choices.get("paper")), answer: choices.has("answer") });
    const href = URL.createObjectURL(pdf);
    make("a", { href, download: "nonet.pdf" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    status.textContent = "The PDF is in your downloads.";
  } catch (error) {
    status.textContent = describe(error);
  }
}

find("#share-local").hidden = !/^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/.test(location.hostname);
progress.addEventListener("change", writeLink);
onClick("#share-copy", copyLink);
onClick("#share-pdf", downloadPDF);
