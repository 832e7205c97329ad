// Grids as arrays, to and from the engine's text.

/**
 * @param {unknown} value
 * @returns {value is any[]}
 */
function isList(value) {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/**
 * Returns a value as JSON can hold it, which a typed array cannot be.
 * @param {unknown} value
 * @returns {unknown}
 */
export function plain(value) {
  if (globalThis.Buffer?.isBuffer(value)) throw new TypeError('a Buffer is not a puzzle: read the file as "utf8", or give a picture to scan');
  return isList(value) ? [...value].map((item) => (typeof item === "object" ? plain(item) : item)) : value;
}

/**
 * @param {unknown} value
 * @returns {value is string}
 */
export function isClassicLine(value) {
  return typeof value === "string" && /^(?:[.1-9]{81}|\d{81})[\r\n]*$/.test(value);
}

/**
 * Returns a classic grid of numbers as its line, which the engine's core reads, and far sooner. Anything else stays as it is.
 * @param {unknown} value
 */
export function asLine(value) {
  if (!Array.isArray(value)) return value;
  const cells = value.length === 9 && value.every((row) => Array.isArray(row) && row.length === 9) ? [].concat(...value) : value;
  return cells.length === 81 && cells.every((cell) => Number.isInteger(cell) && cell >= 0 && cell <= 9) ? cells.join("") : value;
}

/**
 * Returns the engine's puzzle or solution in the shape of the puzzle given, if that was a grid.
 * @param {unknown} given
 * @param {string | { givens?: number[] }} result a line, or beyond 25x25 a JSON form
 * @returns {any}
 */
export function inKind(given, result) {
  if (!isList(given)) return result;
  const rows = isList(given[0]) ? given : [given];
  const cells = rows.flatMap((row) => [...row]);
  const gap = typeof result === "string" && !result.includes(" ") ? "" : " ";
  const symbols = typeof result === "string" ? result.split(gap) : (result.givens ?? []).map(String);
  const asText = cells.some((cell) => typeof cell === "string") && !cells.some((cell) => typeof cell === "number");
  if (symbols.length !== cells.length) {
    // Rows given as strings come back so.
    const width = symbols.length / cells.length;
    return asText && rows.length === 1 && Number.isInteger(width) ? cells.map((_, i) => symbols.slice(i * width, (i + 1) * width).join(gap)) : result;
  }
  const filled = symbols.map((symbol) => (asText ? symbol : Number(symbol) || parseInt(symbol, 36) || 0));
  let next = 0;
  const shaped = rows.map((row) => row.constructor.from(filled.slice(next, (next += row.length))));
  return rows === given ? shaped : shaped[0];
}
