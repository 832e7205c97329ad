// The dialog that lists the saved games.

/** @import { Save } from "./types.js" */
import { button, find, make } from "./dom.js";
import * as saves from "./saves.js";
import { clockText } from "./session.js";

const dialog = /** @type {HTMLDialogElement} */ (find("#library"));

/**
 * @param {string} currentID
 * @param {(save: Save) => Promise<void>} resume
 */
export function showLibrary(currentID, resume) {
  find("ul", dialog).replaceChildren(...saves.list().map((save) => {
    const [title, details] = "fault" in save ? ["Unreadable game", `It ${save.fault}.`] : [save.title, summary(save)];
    const row = make("li", {}, make("div", {}, make("strong", {}, title), make("small", {}, details)));
    const remove = button("Delete", () => {
      if (remove.textContent === "Delete") return (remove.textContent = "Delete for good?");
      saves.remove(save.id);
      row.remove();
      return find(".close", dialog).focus();
    }, "quiet");
    row.append(save.id === currentID ? make("span", { className: "tag" }, "Playing") : remove);
    if (save.id !== currentID && !("fault" in save)) {
      row.append(button("Open", () => {
        dialog.close();
        return resume(save);
      }));
    }
    return row;
  }));
  dialog.showModal();
}

/** @param {Save} save */
function summary({ solved, seconds, cells, updated }) {
  const state = solved ? "Solved" : `${cells.filter((cell) => cell.digit).length} entered`;
  return `${state} · ${clockText(seconds)} · ${new Date(updated).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}`;
}
