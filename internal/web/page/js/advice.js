// The engine words its refusals for the command line too. The page has no flags, and no shell.

/** Each takes out a flag, or else the clause of advice that needs it. @type {[RegExp, string][]} */
const REWORDINGS = [
  [/run: curl [^;]*?(https:\S+) \| nonet \w+/, "open $1 and paste the text that it shows, or the address that it leads to"],
  [/ \(--[a-z][^)]*\)/g, ""],
  [/,? or (with |use |pass )?--[a-z][^;]*/g, ""],
  [/; [^;]*\s--[a-z][^;]*/g, ""],
];

/** @param {string} message */
export function withoutFlags(message) {
  return REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), message);
}
