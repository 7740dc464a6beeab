/** @import * as types from '../types/index.js' */

/** @implements {types.SluiceError} */
export class SluiceError extends Error {
  name = 'SluiceError';
  /** @type {number | undefined} */
  shaderIndex;

  /**
   * @param {types.ErrorCode} code
   * @param {string} reason
   * @param {{offset: number, line: number, column: number}} [place] Only if the input is at fault.
   */
  constructor(code, reason, place) {
    const where = place?.line ? `${place.line}:${place.column}` : `byte ${place?.offset}`;
    super(place ? `${where}: ${reason}` : reason);
    this.code = code;
    this.reason = reason;
    this.offset = place?.offset ?? 0;
    this.line = place?.line ?? 0;
    this.column = place?.column ?? 0;
  }
}
