/** The answer to a request is a failure. */
export class PuzzleError extends Error {
  name = "PuzzleError";

  /**
   * @param {"invalid" | "none" | "multiple" | "timeout"} verdict
   * @param {string} message
   * @param {object} [result]
   */
  constructor(verdict, message, result) {
    super(message);
    this.verdict = verdict;
    this.result = result;
  }
}

/** The engine could not be loaded, or it stopped. The next call tries again. */
export class EngineError extends Error {
  name = "EngineError";
}
