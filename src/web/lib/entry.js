// What both entries export, around a module that is loaded at the first call.
import { bytesOf } from './bytes.js';
import { copyPipelineShaders } from './pipeline.js';
import { isCompressed } from './streams.js';
import { Translator } from './translator.js';

/**
 * @import { Options, PipelineShader, Shader } from '../types/index.js'
 * @import { AsciiReader } from './ascii.js'
 */

/**
 * @param {URL} url
 * @returns {Promise<BufferSource>}
 */
async function read(url) {
  if (url.protocol === 'file:') {
    // Node's fetch reads no files. The name is a variable so that bundlers leave it alone.
    const name = 'node:fs/promises';
    const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ name);
    return readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url}: status ${response.status}`);
  return response.arrayBuffer();
}

/**
 * @param {URL} url
 * @param {AsciiReader} asciiReader
 */
async function instantiate(url, asciiReader) {
  const { instance } = await WebAssembly.instantiate(await read(url));
  return new Translator(
    /** @type {import('./session.js').Exports} */ (instance.exports),
    asciiReader,
  );
}

/**
 * @param {URL} url
 * @param {AsciiReader} asciiReader
 */
export function entryFor(url, asciiReader) {
  /** @type {Promise<Translator> | undefined} */
  let loading;
  /** @type {Translator | undefined} */
  let loaded;

  async function load() {
    try {
      return (loaded = await (loading ??= instantiate(url, asciiReader)));
    } catch (error) {
      loading = undefined; // The network may be back by the next call.
      throw error;
    }
  }

  /**
   * @param {ReadableStream<Shader> | null} stream
   * @param {Options} [options]
   */
  async function translateStream(stream, options) {
    return (await load()).translateStream(stream, options);
  }

  /**
   * @param {Shader} shader
   * @param {Options} [options]
   */
  async function translate(shader, options) {
    const bytes = bytesOf(shader);
    if (loaded && !isCompressed(bytes)) return loaded.translate(bytes, options);
    // A blob is a copy, so the caller may reuse its buffer while we wait.
    return translateStream(new Blob([new Uint8Array(bytes)]).stream(), options);
  }

  /**
   * @param {Iterable<Shader | PipelineShader>} shaders
   * @param {Options} [options]
   */
  async function translatePipeline(shaders, options) {
    const copies = await copyPipelineShaders(shaders, options?.limits?.inputBytes);
    return (await load()).translatePipeline(copies, options);
  }

  return { load, translate, translatePipeline, translateStream };
}
