// A case's resources. They stay in memory, and each step copies what it uses to and from the device.
import { encodeTexel, parseFormat } from './formats.js';

/** @type {Map<string, Promise<Uint8Array>>} */
const files = new Map();

/** @param {string} url */
export function fetchBytes(url) {
  const fetchOnce = async () => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`cannot fetch ${url}`);
    return response.bytes();
  };
  if (!files.has(url)) files.set(url, fetchOnce());
  return files.get(url);
}

/**
 * @param {string} pack
 * @param {string} blob
 */
export async function readBlob(pack, blob) {
  return blob.startsWith('data/') ? fetchBytes(`${pack}/${blob}`) : Uint8Array.fromHex(blob);
}

/**
 * @param {string} pack
 * @param {object} description
 */
export async function createResource(pack, description) {
  const resource = { height: 1, depth: 1, layers: 1, levels: 1, images: [], ...description };
  let size = resource.size ?? 0;
  const format = resource.format && parseFormat(resource.format);
  for (let layer = 0; format && layer < resource.layers; layer++) {
    for (let level = 0; level < resource.levels; level++) {
      const [width, height, depth] = [resource.width, resource.height, resource.depth].map((side) =>
        Math.max(1, side >> level),
      );
      const side = format.compressed ? 4 : 1;
      const length = Math.ceil(width / side) * Math.ceil(height / side) * depth * format.bytes;
      resource.images.push({ width, height, depth, start: size, length });
      size += length;
    }
  }
  resource.bytes = new Uint8Array(size);
  if (resource.data) resource.bytes.set((await readBlob(pack, resource.data)).subarray(0, size));
  for (const image of resource.images)
    image.bytes = resource.bytes.subarray(image.start, image.start + image.length);
  return resource;
}

/**
 * A texture's view has `images`, by level and then layer. A buffer's has `bytes`.
 * @param {object[]} resources
 * @param {object} view
 */
export function resolveView(resources, view) {
  const resource = resources[view.res];
  const name = view.format ?? resource.format;
  const format = name && parseFormat(name);
  if (resource.type === 'buffer') {
    const size = view.stride ?? format?.bytes ?? 4;
    const { first = 0, count = resource.size / size - first } = view;
    const bytes = resource.bytes.subarray(first * size, (first + count) * size);
    return { format, bytes, elements: count, counter: resources[view.counter]?.bytes };
  }
  const whole = view.type ? {} : resource;
  const { level = 0, levels = whole.levels ?? 1, layer = 0, layers = whole.layers ?? 1 } = view;
  const images = Array.from({ length: levels }, (_, i) =>
    Array.from(
      { length: resource.type === '3d' ? 1 : layers },
      (_, j) => resource.images[level + i + (layer + j) * resource.levels],
    ),
  );
  const { width, height } = images[0][0];
  return { format, images, width, height, volume: resource.type === '3d' };
}

/**
 * Zeros that suit any binding of the dimension.
 * @param {string} formatName
 * @param {string} dimension
 * @param {number[]} texel
 */
export function plainView(formatName, dimension, texel = [0, 0, 0, 0]) {
  const format = parseFormat(formatName);
  const image = { width: 1, height: 1, depth: 1, bytes: encodeTexel(format, texel) };
  const images = [Array(dimension.startsWith('cube') ? 6 : 1).fill(image)];
  return { format, images, width: 1, height: 1, unbound: true };
}

/**
 * @param {object[]} resources
 * @param {object} step
 */
export function clear(resources, { view, color, depth }) {
  const { format, images } = resolveView(resources, view);
  const texel = encodeTexel(format, color ?? [depth]);
  for (const { bytes } of images.flat()) {
    bytes.set(texel);
    for (let done = texel.length; done < bytes.length; done *= 2) bytes.copyWithin(done, 0, done);
  }
}

/** @param {number} word */
function ordinal(word) {
  return word >>> 31 ? -(word & 0x7fffffff) : word;
}

/**
 * Throws at the first texel that matches none of its values.
 * @param {object[]} resources
 * @param {object} probe
 */
export function checkProbe(resources, { res, sub = 0, as, tol, expect }) {
  const resource = resources[res];
  const image = resource.images[sub] ?? { width: resource.size / 4, bytes: resource.bytes };
  const { buffer, byteOffset, length } = image.bytes;
  const components = as === 'u8' ? image.bytes : new Uint32Array(buffer, byteOffset, length / 4);
  const texelBytes = resource.format ? parseFormat(resource.format).bytes : 4;
  const each = texelBytes / components.BYTES_PER_ELEMENT;
  const distance = (a, b) => Math.abs(as === 'f32' ? ordinal(a) - ordinal(b) : a - b);
  const matches = (value, at) => {
    for (let i = 0; i < value.length; i++)
      if (value[i] !== null && !(distance(components[at + i], value[i]) <= tol)) return false;
    return true;
  };

  for (const [left, top, width, height, ...values] of expect) {
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        const at = (y * image.width + x) * each;
        if (matches(values[0], at) || values.some((value) => matches(value, at))) continue;
        const found = components.subarray(at, at + each).join();
        throw new Error(`resource ${res} at (${x}, ${y}) is ${found}, not ${values.join(' or ')}`);
      }
    }
  }
}
