import { SluiceError } from './error.js';

/** @import { Shader } from '../types/index.js' */

/**
 * @param {Shader} data
 * @returns {Uint8Array}
 */
function viewOf(data) {
  if (data instanceof Uint8Array) return data;
  if (typeof data === 'string') return new TextEncoder().encode(data);
  if (ArrayBuffer.isView(data))
    return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (typeof data?.byteLength === 'number') return new Uint8Array(data);
  throw new SluiceError('argument', 'expected an ArrayBuffer, a view of one, or a string');
}

/**
 * A view of the same memory, or of a string's UTF-8. Shared memory is copied, since a shader is
 * read twice and another thread could change it between.
 * @param {Shader} data
 */
export function bytesOf(data) {
  const view = viewOf(data);
  return view.buffer instanceof ArrayBuffer ? view : new Uint8Array(view);
}
