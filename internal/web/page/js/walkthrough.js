// The whole explanation of a puzzle, a step at a time.

/** @import { Controls } from "./controls.js" */
/** @import { Moment, WalkRequest } from "./types.js" */
import { bringIntoView, fillCard, ratingText } from "./card.js";
import { announce, button, find, Latest, make, onClick, reveal, showCommand } from "./dom.js";
import { hardestText, stretches } from "./explanation.js";

const panel = find("#walkthrough");
const list = find("ol", panel);

export class Walkthrough {
  /** @type {Moment[]} */
  #steps = [];
  #at = 0;
  #request = new Latest();

  /**
   * @param {Controls} controls
   * @param {() => void} onClose
   */
  constructor(controls, onClose) {
    this.controls = controls;
    this.onClose = onClose;
    onClick("#step-back", () => this.#go(this.#at - 1));
    onClick("#step-on", () => this.#go(this.#at + 1));
    onClick("#walkthrough-close", () => this.close());
  }

  get isOpen() {
    return !panel.hidden;
  }

  /** @param {WalkRequest} position */
  async open(position) {
    const signal = this.#request.start();
    this.#steps = [];
    list.replaceChildren();
    panel.dataset.complete = "false";
    fillCard(panel, { title: "Thinking…", text: "" });
    find("code", panel).textContent = "";
    panel.hidden = false;
    find("#step-on").focus();
    scrollTo(0, 0); // on a phone, Explain lies a screen below the board
    this.controls.selection.select([]);
    for await (const { steps, end, arguments: command } of stretches(position, signal)) {
      const isFirst = this.#steps.length === 0;
      for (const step of steps) this.#add(step);
      if (end) this.#add({ ...end, text: `${end.text} ${hardestText(this.#steps, "The hardest step")}` });
      panel.dataset.complete = String(Boolean(end));
      if (isFirst) {
        showCommand(find("code", panel), "explain", ...command);
        this.#go(0);
      }
      this.#count();
    }
  }

  close() {
    this.#request.cancel();
    if (!this.isOpen) return;
    reveal(panel, false, this.controls.selection);
    this.controls.view.showScene();
    this.onClose();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const target = { ArrowLeft: this.#at - 1, ArrowRight: this.#at + 1, Home: 0, End: this.#steps.length - 1 }[event.key];
    if (event.type !== "keydown") return;
    if (event.key === "Escape") this.close();
    if (target === undefined || event.altKey) return;
    event.preventDefault();
    this.#go(target);
  }

  /** @param {Moment} step */
  #add(step) {
    const index = this.#steps.push(step) - 1;
    const entry = button(step.title, () => this.#go(index));
    entry.tabIndex = -1;
    entry.append(make("small", {}, ratingText(step)));
    list.append(make("li", {}, entry));
  }

  /** @param {number} index */
  #go(index) {
    const step = this.#steps[index];
    if (!step) return;
    this.#at = index;
    fillCard(panel, step);
    this.controls.view.paintGrid(step.grid);
    this.controls.view.showScene(step);
    list.querySelectorAll("button").forEach((entry, i) => {
      entry.ariaCurrent = i === index ? "step" : null;
      entry.tabIndex = i === index ? 0 : -1;
      if (i === index) list.scrollTop = entry.offsetTop - list.clientHeight / 2;
    });
    this.#count();
    bringIntoView(find(".card", panel));
    announce(`${step.title}. ${step.text}`);
  }

  #count() {
    find("#step-count").textContent = `${this.#at + 1} of ${this.#steps.length}${panel.dataset.complete === "true" ? "" : "…"}`;
  }
}
