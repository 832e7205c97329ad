// The dialog that lists the saves on a shelf.

/** @import { Shelf, Slot } from "./saves.js" */
/** @import { Kept, Listing, Unreadable } from "./types.js" */
import { BoardView } from "./board-view.js";
import { button, confirm, find, make } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (find("#library"));

/**
 * @template {Kept} Save
 * @param {Slot<Save>} current
 * @param {Listing<Save>} listing
 */
export function showLibrary(current, { summary, preview, open }) {
  const { shelf } = current;
  /** A preview may need the engine, so each waits until its row is in view. @type {Map<Element, Save>} */
  const unpainted = new Map();
  const watcher = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      const save = unpainted.get(target);
      if (!save || !isIntersecting) continue;
      unpainted.delete(target);
      preview(save).then(({ board, faces }) => {
        const view = new BoardView(/** @type {HTMLElement} */ (target.appendChild(make("div", { className: "board" }))), "");
        view.show(board);
        view.paint(faces);
      }, () => {}); // the row does without
    }
  });
  find("h2", dialog).textContent = `Saved ${shelf.noun}s`;
  find("ul", dialog).replaceChildren(...shelf.list().map((save) => {
    const isCurrent = save.id === current.id;
    const picture = make("div", { className: "stage preview", ariaHidden: "true" });
    const row = make("li", {}, picture);
    if ("fault" in save) {
      row.append(caption(`Unreadable ${shelf.noun}`, `It ${save.fault}.`));
    } else {
      row.append(caption(save.title, summary(save), new Date(save.updated).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })));
      unpainted.set(picture, save);
      watcher.observe(picture);
    }
    const actions = row.appendChild(make("div", { className: "chips" }));
    actions.append(isCurrent ? make("span", { className: "tag" }, "Current") : button("Delete", () => remove(shelf, save, row), "quiet"));
    if (!isCurrent && !("fault" in save)) {
      actions.append(button("Open", () => {
        dialog.close();
        return open(save);
      }));
    }
    return row;
  }));
  dialog.onclose = () => {
    watcher.disconnect();
    if (current.unsaved) current.save(); // deleting others may have made room
  };
  dialog.showModal();
}

/**
 * @param {string} title
 * @param {string[]} details
 */
function caption(title, ...details) {
  return make("div", { className: "caption" }, make("strong", {}, title), ...details.map((detail) => make("small", {}, detail)));
}

/**
 * @param {Pick<Shelf<Kept>, "noun" | "remove">} shelf
 * @param {Kept | Unreadable} save
 * @param {HTMLElement} row
 */
async function remove(shelf, save, row) {
  if (!(await confirm(`Delete ${"title" in save ? `“${save.title}”` : `this ${shelf.noun}`} for good?`, "Delete"))) return;
  shelf.remove(save.id);
  row.remove();
  find(".close", dialog).focus();
}
