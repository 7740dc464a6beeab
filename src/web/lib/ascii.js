// Makes strings of the module's text. This suits browsers; node/ascii.js is quicker in Node.

/** @typedef {(memory: ArrayBuffer) => (start: number, end: number) => string} AsciiReader */

const decoder = new TextDecoder('latin1');

/** @type {AsciiReader} */
export function asciiReader(memory) {
  return (start, end) => decoder.decode(new Uint8Array(memory, start, end - start));
}
