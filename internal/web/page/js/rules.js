// The Solve screen's tools for adding rules, and its list of those in the puzzle.

/** @import { Argument, Board, Rule, Tool } from "./types.js" */
import { attempt, button, capitalise, find, make } from "./dom.js";
import { starter } from "./puzzles.js";
import { areJoined, SHAPES, spotOf } from "./shapes.js";

const form = find("#rule-form");
const menu = /** @type {HTMLSelectElement} */ (find("#rule-menu"));

export class RuleTools {
  #board = starter.board;
  #tool = starter.tools[0];
  /** @type {(HTMLInputElement | HTMLSelectElement)[]} */
  #inputs = [];

  /**
   * @param {() => number[]} selected
   * @param {(edit: (rules: Rule[]) => Rule[]) => Promise<void>} editRules
   */
  constructor(selected, editRules) {
    this.selected = selected;
    this.editRules = editRules;
    this.buttons = starter.tools.filter((tool) => tool.at_hand).map((tool) => {
      const element = Object.assign(button(tool.title, () => this.#press(tool)), { title: tool.sentence });
      find(tool.shape === "board" ? "#grid-tools" : "#cell-tools").append(element);
      return { tool, element };
    });
    const options = starter.tools.map((tool, i) => ({ tool, option: make("option", { value: String(i), title: tool.sentence }, tool.title) }));
    options.sort((a, b) => a.tool.title.localeCompare(b.tool.title));
    menu.append(...Object.entries(SHAPES).map(([shape, { heading }]) =>
      make("optgroup", { label: heading }, ...options.filter(({ tool }) => tool.shape === shape).map(({ option }) => option))));
    menu.onchange = () => this.#choose(starter.tools[Number(menu.value)]);
    form.onsubmit = (event) => {
      event.preventDefault();
      void attempt(() => this.#add());
    };
    this.#choose(this.#tool);
  }

  /** @param {Board} board */
  show(board) {
    this.#board = board;
    const stated = board.document.rules ?? [];
    for (const { tool, element } of this.buttons) {
      if (tool.shape === "board") element.ariaPressed = String(stated.some(sameAs(tool.blank[0])));
    }
    find("#rule-list").replaceChildren(...board.rules.map((name, i) => {
      const remove = button("Remove", () => this.editRules((all) => all.filter((rule) => !sameAs(stated[i])(rule))), "quiet");
      remove.ariaLabel = `Remove the ${name}`;
      return make("li", {}, make("span", {}, capitalise(name)), remove);
    }));
  }

  /** @param {number[]} spare the indices of the rules that could go */
  markSpare(spare) {
    [...find("#rule-list").children].forEach((row, i) => {
      row.querySelector(".spare")?.remove();
      if (spare.includes(i)) row.lastElementChild?.before(make("em", { className: "spare" }, "spare"));
    });
  }

  /**
   * Uses a tool at once, unless it has something to ask first.
   * @param {Tool} tool
   */
  #press(tool) {
    if (tool !== this.#tool) this.#choose(tool);
    const isIt = sameAs(tool.blank[0]);
    if (tool.shape === "board") return this.editRules((rules) => (rules.some(isIt) ? rules.filter((rule) => !isIt(rule)) : [...rules, ...tool.blank]));
    const empty = this.#inputs.find(({ value }) => value === "");
    return empty ? empty.focus() : this.#add();
  }

  /** @param {Tool} tool */
  #choose(tool) {
    this.#tool = tool;
    this.#inputs = tool.inputs.map((argument) => inputFor(argument, tool.blank[0][argument.name]));
    const { select } = SHAPES[tool.shape];
    menu.value = String(starter.tools.indexOf(tool));
    find("#rule-sentence").textContent = `${tool.sentence} ${select && `Select ${select}.`}`;
    find("#rule-inputs").replaceChildren(...this.#inputs.map((input) => make("label", {}, capitalise(input.name), input)));
  }

  #add() {
    const board = this.#board;
    const tool = this.#tool;
    const { shape, blank, places, inputs } = tool;
    const { fewest, select, place } = SHAPES[shape];
    const cells = this.selected().map((i) => spotOf(board, i));
    if (cells.length < fewest) throw new Error(`first select ${select}: drag over them, or hold Shift with the arrows`);
    if (tool.outlined && !areJoined(cells)) throw new Error("the cells of a cage must be joined side to side");
    const typed = Object.fromEntries(inputs.map((argument, i) => [argument.name, valueOf(argument, this.#inputs[i], board)]));
    const added = place(cells, places, board).map((keys) => ({ ...blank[0], ...typed, ...keys }));
    return this.editRules((rules) => [...rules.filter((rule) => !added.some((other) => corrects(other, rule, tool))), ...added]);
  }
}

/**
 * Reports whether a new rule is an old one in the same place, but for what the setter fills in. An edge has room for one mark of a kind.
 * @param {Rule} added
 * @param {Rule} old
 * @param {Tool} tool
 */
function corrects(added, old, { shape, places, inputs }) {
  const sorted = (/** @type {unknown} */ value) => (Array.isArray(value) && shape !== "line" ? [...value].sort() : value);
  const same = (/** @type {(rule: Rule) => unknown} */ part) => JSON.stringify(sorted(part(added)) || null) === JSON.stringify(sorted(part(old)) || null);
  if (shape === "edge") return added.rule === old.rule && same((rule) => places.map(({ name }) => rule[name]));
  return Object.keys({ ...added, ...old }).every((key) => inputs.some(({ name }) => name === key) || same((rule) => rule[key]));
}

/** @param {Rule} rule as the engine writes it */
function sameAs(rule) {
  return (/** @type {Rule} */ other) => JSON.stringify(other) === JSON.stringify(rule);
}

/**
 * @param {Argument} argument
 * @param {unknown} usual
 */
function inputFor({ name, type, choices = [] }, usual) {
  if (type === "switch") return make("input", { name, type: "checkbox", checked: Boolean(usual) });
  if (type !== "word") return make("input", { name, type: type === "number" ? type : "text", value: String(usual || "") });
  const words = choices.includes(String(usual)) ? choices : ["", ...choices];
  return make("select", { name }, ...words.map((word) => make("option", { value: word, selected: word === usual }, word)));
}

/**
 * An empty input gives nothing, and the engine says if the rule needs it.
 * @param {Argument} argument
 * @param {HTMLInputElement | HTMLSelectElement} input
 * @param {Board} board
 */
function valueOf({ name, type }, input, { lowest, symbols }) {
  const text = input.value.trim();
  if (type === "switch") return /** @type {HTMLInputElement} */ (input).checked;
  if (text === "" || type === "word") return text || undefined;
  if (type === "number") return Number(text);
  if (!/^-?\d+([\s,]+-?\d+)*$/.test(text)) throw new Error(`write the ${name} as numbers, with spaces between them`);
  // "12" is two digits where none has two figures, but one sum or weight.
  const areFigures = name === "digits" && lowest + symbols.length <= 10;
  return text.match(areFigures ? /-?\d/g : /-?\d+/g)?.map(Number);
}
