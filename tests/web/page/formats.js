// Reads and writes texels and vertex elements, going by the names of DXGI's formats.

/** Thrown for a case that the browser, or this runner, has no means to run. */
export class Skip extends Error {}

const LANES = { R: 0, G: 1, B: 2, A: 3, D: 0 };

const float = new Float32Array(1);
const floatBits = new Uint32Array(float.buffer);

/** @param {number} value */
function bitsOf(value) {
  float[0] = value;
  return floatBits[0];
}

/** @param {number} bits */
function valueOf(bits) {
  floatBits[0] = bits;
  return float[0];
}

/** @param {string} name Such as R24_UNORM_X8_TYPELESS. */
export function parseFormat(name) {
  const channels = [];
  let offset = 0;
  for (const [, group, kind] of name.matchAll(/((?:[A-Z]\d+)+)_([A-Z]+)/g)) {
    for (const [, letter, digits] of group.matchAll(/([A-Z])(\d+)/g)) {
      const bits = Number(digits);
      if (letter in LANES) channels.push({ lane: LANES[letter], offset, bits, kind });
      offset += bits;
    }
  }
  const compressed = name.startsWith('BC');
  const blockBytes = /^BC[14]/.test(name) ? 8 : 16;
  return {
    name,
    channels,
    compressed,
    bytes: compressed ? blockBytes : offset / 8,
    type: { UINT: 'uint', SINT: 'int' }[channels[0]?.kind] ?? 'float',
    has: (lane) => compressed || channels.some((channel) => channel.lane === lane),
  };
}

/** @typedef {ReturnType<typeof parseFormat>} Format */

/** @param {number} value */
function fromSrgb(value) {
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

/**
 * @param {Format} format
 * @param {Format['channels'][0]} channel
 * @param {DataView} texel
 * @returns {number} The bits of a float or of an integer.
 */
function decodeChannel(format, { lane, offset, bits, kind }, texel) {
  let whole = 0;
  for (let byte = (offset + bits - 1) >> 3; byte >= offset >> 3; byte--)
    whole = whole * 256 + texel.getUint8(byte);
  const field = Math.floor(whole / 2 ** (offset % 8)) % 2 ** bits;
  const signed = (field << (32 - bits)) >> (32 - bits);
  switch (kind) {
    case 'UNORM': {
      const value = field / (2 ** bits - 1);
      return bitsOf(format.name.endsWith('SRGB') && lane < 3 ? fromSrgb(value) : value);
    }
    case 'SNORM':
      return bitsOf(Math.max(-1, signed / (2 ** (bits - 1) - 1)));
    case 'USCALED':
      return bitsOf(field);
    case 'SHAREDEXP':
      return bitsOf(field * 2 ** ((texel.getUint8(3) >> 3) - 24));
    case 'SINT':
      return signed;
    case 'FLOAT':
      if (bits < 16) throw new Skip(`the runner lacks ${format.name}`);
      return bits === 16 ? bitsOf(texel.getFloat16(offset / 8, true)) : field;
    default:
      return field;
  }
}

/**
 * Four words for each element, with (0, 0, 0, 1) for what the format lacks.
 * @param {Format} format
 * @param {Uint8Array} bytes
 * @param {number[]} [offsets] Of each element. Those past the end are zeros.
 */
export function decode(format, bytes, offsets) {
  const count = offsets?.length ?? bytes.length / format.bytes;
  const words = new Uint32Array(4 * count);
  for (let i = 0; i < count; i++) {
    const at = offsets?.[i] ?? i * format.bytes;
    if (!format.has(3)) words[4 * i + 3] = format.type === 'float' ? bitsOf(1) : 1;
    if (at + format.bytes > bytes.length) continue;
    const texel = new DataView(bytes.buffer, bytes.byteOffset + at, format.bytes);
    for (const channel of format.channels)
      words[4 * i + channel.lane] = decodeChannel(format, channel, texel);
  }
  return words;
}

/**
 * @param {Format} format One whose channels are whole bytes.
 * @param {ArrayLike<number>} values
 */
export function encodeTexel(format, values, texel = new Uint8Array(format.bytes)) {
  for (const { lane, offset, bits, kind } of format.channels) {
    const value = values[lane];
    let field = kind === 'FLOAT' || kind === 'TYPELESS' ? bitsOf(value) : value;
    if (kind === 'UNORM') field = Math.round(Math.min(Math.max(value, 0), 1) * (2 ** bits - 1));
    for (let bit = 0; bit < bits; bit += 8) texel[(offset + bit) / 8] = field >> bit;
  }
  return texel;
}

/**
 * @param {Format} format Of depth.
 * @param {Uint8Array} bytes
 */
export function decodeDepths(format, bytes) {
  if (format.bytes === 4 && format.channels[0].bits === 32)
    return new Float32Array(bytes.slice().buffer);
  return Float32Array.from(
    decode(format, bytes).filter((_, i) => i % 4 === 0),
    valueOf,
  );
}

/**
 * @param {Format} format
 * @param {Float32Array} depths
 * @param {Uint8Array} bytes
 */
export function encodeDepths(format, depths, bytes) {
  if (format.bytes === 4 && format.channels[0].bits === 32)
    return bytes.set(new Uint8Array(depths.buffer));
  depths.forEach((depth, i) => encodeTexel(format, [depth], bytes.subarray(i * format.bytes)));
}
