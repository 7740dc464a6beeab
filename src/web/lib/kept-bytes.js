/**
 * Copies some bytes to a plain array, eight to a number, and gives a function that restores them.
 * A buffer would take Chromium three times as long, since it gives freed ones back to the system
 * and then faults new ones in.
 * @param {Float64Array} doubles
 * @param {Int32Array} words The same memory.
 * @param {number} size In bytes.
 */
export function keepBytes(doubles, words, size) {
  const numbers = new Array((size + 7) >>> 3);
  /** @type {number[][] | undefined} The place and words of each NaN, which an engine may change. */
  let nans;
  for (let i = 0; i < numbers.length; i++) {
    const number = doubles[i];
    if (Number.isNaN(number)) (nans ??= []).push([2 * i, words[2 * i], words[2 * i + 1]]);
    numbers[i] = number;
  }
  return () => {
    const { buffer } = new Float64Array(numbers);
    const restored = new Int32Array(buffer);
    for (const [place, ...pair] of nans ?? []) restored.set(pair, place);
    return new Uint8Array(buffer, 0, size);
  };
}
