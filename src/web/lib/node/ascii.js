import { Buffer } from 'node:buffer';

/** @type {import('../ascii.js').AsciiReader} */
export function asciiReader(memory) {
  const view = Buffer.from(memory);
  return (start, end) => view.toString('latin1', start, end);
}
