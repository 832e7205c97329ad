// The Solve screen's tools for adding rules, and its list of those in the puzzle.

/** @import { Board, Rule } from "./types.js" */
import { button, capitalise, find, make } from "./dom.js";

/** @typedef {(cells: string[]) => Rule[]} Tool turns the selected cells, in order, into rules */

/**
 * @param {string} rule
 * @param {object} [more]
 * @returns {Tool}
 */
function line(rule, more) {
  return (cells) => [{ rule, cells: atLeastTwo(cells), ...more }];
}

/**
 * @param {Rule} rule
 * @returns {Tool}
 */
function betweenEach(rule) {
  return (cells) => atLeastTwo(cells).slice(1).map((b, i) => ({ ...rule, a: cells[i], b }));
}

/** @param {string[]} cells */
function atLeastTwo(cells) {
  if (cells.length < 2) throw new Error("first select two or more cells, in order: drag over them, or hold Shift with the arrows");
  return cells;
}

/** @type {Record<string, Tool>} */
const TOOLS = {
  Thermo: line("thermo"),
  Arrow: (cells) => [{ rule: "arrow", bulb: atLeastTwo(cells).slice(0, 1), shaft: cells.slice(1) }],
  Renban: line("renban"),
  Whisper: line("whisper", { difference: 5 }),
  Palindrome: line("palindrome"),
  Between: line("between"),
  "Region sum": line("region-sum"),
  "White dot": betweenEach({ rule: "dot", color: "white" }),
  "Black dot": betweenEach({ rule: "dot", color: "black" }),
  X: betweenEach({ rule: "xv", sum: 10 }),
  V: betweenEach({ rule: "xv", sum: 5 }),
  Odd: (cells) => cells.map((cell) => ({ rule: "odd", cell })),
  Even: (cells) => cells.map((cell) => ({ rule: "even", cell })),
};

/** @type {Record<string, Rule[]>} */
const WHOLE_GRID = {
  Diagonals: [{ rule: "diagonal" }, { rule: "diagonal", rising: true }],
  Windoku: [{ rule: "windoku" }],
  "Anti-king": [{ rule: "anti-king" }],
  "Anti-knight": [{ rule: "anti-knight" }],
  "Non-consecutive": [{ rule: "non-consecutive" }],
};

export class RuleTools {
  /**
   * @param {() => string[]} selected names the selected cells
   * @param {(edit: (rules: Rule[]) => Rule[]) => Promise<void>} editRules
   */
  constructor(selected, editRules) {
    this.editRules = editRules;
    const use = (/** @type {Tool} */ tool) => {
      if (selected().length === 0) throw new Error("first select the cells that the rule is for");
      const added = tool(selected());
      return editRules((rules) => [...rules, ...added]);
    };
    const sum = /** @type {HTMLInputElement} */ (find("#cage-sum"));
    const addCage = button("Cage", () => use((cells) => [{ rule: "cage", cells, sum: sum.valueAsNumber || undefined }]));
    sum.onkeydown = ({ key }) => key !== "Enter" || addCage.click();
    find("#cage-tool").append(addCage);
    find("#cell-tools").append(...Object.entries(TOOLS).map(([name, tool]) => button(name, () => use(tool))));
    this.toggles = Object.entries(WHOLE_GRID).map(([name, added]) => {
      const isIt = (/** @type {Rule} */ { rule }) => rule === added[0].rule;
      const toggle = button(name, () => editRules((rules) => (rules.some(isIt) ? rules.filter((rule) => !isIt(rule)) : [...rules, ...added])));
      find("#grid-tools").append(toggle);
      return { toggle, isIt };
    });
  }

  /** @param {Board} board */
  show({ rules, document }) {
    for (const { toggle, isIt } of this.toggles) toggle.ariaPressed = String(Boolean(document.rules?.some(isIt)));
    find("#rule-list").replaceChildren(...rules.map((name, i) => {
      const unwanted = JSON.stringify(document.rules?.[i]);
      const remove = button("Remove", () => this.editRules((all) => all.filter((rule) => JSON.stringify(rule) !== unwanted)), "quiet");
      remove.ariaLabel = `Remove the ${name}`;
      return make("li", {}, make("span", {}, capitalise(name)), remove);
    }));
  }
}
