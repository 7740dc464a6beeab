// Shows where in a shader a refusal lies.
import { SluiceError } from '../lib/error.js';
import { element } from './dom.js';

/** @import { Options, Translator } from '../types/index.js' */

const ROW_BYTES = 16;
const MOST_ROWS = 256;

/**
 * @param {string} text
 * @param {number} line From 1.
 */
function markLine(text, line) {
  const lines = text.split('\n');
  const before = lines.slice(0, line - 1).map((each) => `${each}\n`);
  const after = lines.slice(line).map((each) => `\n${each}`);
  return [before.join(''), element('mark', {}, lines[line - 1] || ' '), after.join('')];
}

/**
 * Rows of little-endian words, around `marked` if it is given.
 * @param {Uint8Array} bytes
 * @param {number} [marked] The offset of a byte.
 */
export function listWords(bytes, marked) {
  const hex = (/** @type {number} */ value, digits = 2) => value.toString(16).padStart(digits, '0');
  const start = Math.max(0, Math.floor((marked ?? 0) / ROW_BYTES) - MOST_ROWS / 2) * ROW_BYTES;
  const end = Math.min(bytes.length, start + MOST_ROWS * ROW_BYTES);
  /** @type {(Node | string)[]} */
  const parts = [];
  for (let at = start; at < end; at += 4) {
    const word = Array.from(bytes.subarray(at, at + 4), (byte) => hex(byte));
    const text = word.reverse().join('');
    parts.push(at % ROW_BYTES ? ' ' : `${at > start ? '\n' : ''}${String(at).padStart(7)}: `);
    parts.push(at === (marked ?? -1) - ((marked ?? 0) % 4) ? element('mark', {}, text) : text);
  }
  if (end < bytes.length) parts.push(`\nand ${bytes.length - end} bytes more`);
  else if ((marked ?? -1) >= end) parts.push(' ', element('mark', {}, '(the end)'));
  return parts;
}

/**
 * Bytecode that is valid but for its profile is marked in its listing, which is refused at the same
 * instruction. Other bytecode has no listing, and is marked among its words.
 * @param {Translator} sluice
 * @param {Uint8Array | string} shader
 * @param {Options} options
 * @param {SluiceError} refusal
 */
export function markRefusal(sluice, shader, options, refusal) {
  if (typeof shader === 'string') return markLine(shader, refusal.line || 1);
  let listing = '';
  try {
    listing = sluice.disassemble(shader);
    sluice.translate(listing, options);
  } catch (error) {
    if (listing && error instanceof SluiceError && error.reason === refusal.reason)
      return markLine(listing, error.line);
  }
  return listWords(shader, refusal.offset);
}
