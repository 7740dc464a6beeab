import { bytesOf } from './bytes.js';
import { SluiceError } from './error.js';

/** @typedef {AsyncGenerator<Uint8Array, void>} Chunks */

export const DEFAULT_INPUT_BYTES = 8 << 20;

/** A browser inflates a whole piece at once, and to at most 1,032 times its size. */
const COMPRESSED_PIECE = 1024;

/**
 * No shader starts with gzip's first byte.
 * @param {Uint8Array} start
 */
export function isCompressed(start) {
  return start[0] === 0x1f;
}

/**
 * The chunks that are not empty. Stopping early cancels the stream.
 * @param {ReadableStream<import('../types/index.js').Shader>} stream
 * @returns {Chunks}
 */
export async function* chunksOf(stream) {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      const chunk = bytesOf(next.value);
      if (chunk.length > 0) yield chunk;
    }
  } finally {
    reader.cancel().catch(() => {}); // A stream that failed has thrown its error already.
  }
}

/**
 * @param {Uint8Array} first
 * @param {Chunks} rest
 * @returns {Chunks}
 */
async function* inflate(first, rest) {
  let waiting = first;
  let sourceFailed = false;
  let offset = 0;
  const pieces = new ReadableStream({
    async pull(controller) {
      if (waiting.length === 0) {
        const next = await rest.next().catch((error) => {
          sourceFailed = true;
          throw error;
        });
        if (next.done) return controller.close();
        waiting = next.value;
      }
      controller.enqueue(waiting.subarray(0, COMPRESSED_PIECE));
      waiting = waiting.subarray(COMPRESSED_PIECE);
    },
  });
  try {
    for await (const chunk of chunksOf(pieces.pipeThrough(new DecompressionStream('gzip')))) {
      offset += chunk.length;
      yield chunk;
    }
  } catch (error) {
    const place = { offset, line: 0, column: 0 };
    throw sourceFailed ? error : new SluiceError('compression', 'the gzip file is damaged', place);
  }
}

/**
 * The same chunks, or if they are a gzip file, what it holds. The platform stands in for zlib.
 * @param {Chunks} chunks
 * @returns {Chunks}
 */
export async function* inflated(chunks) {
  try {
    const first = await chunks.next();
    if (first.done) return;
    if (isCompressed(first.value)) return yield* inflate(first.value, chunks);
    yield first.value;
    yield* chunks;
  } finally {
    chunks.return().catch(() => {});
  }
}

/**
 * A copy of a file, or of what it inflates to. It stops just past `most` bytes.
 * @param {Blob} file
 * @param {number} most
 */
export async function contentsOf(file, most) {
  const chunks = [];
  let size = 0;
  for await (const chunk of inflated(chunksOf(file.stream()))) {
    chunks.push(new Uint8Array(chunk));
    if ((size += chunk.length) > most) break;
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
