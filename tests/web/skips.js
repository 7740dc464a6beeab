// The vectors that each browser API is expected to skip. The file has the format of
// tests/runner/skip_file.h, and a target is API@BROWSER.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PATH = join(import.meta.dirname, 'skips.tsv');

/** Returns one row for each target of each line. */
function readRows() {
  const lines = readFileSync(PATH, 'utf8').split('\n').filter(Boolean);
  return lines.flatMap((line) => {
    const [pattern, targets, reason] = line.split('\t');
    return targets.split(' ').map((target) => ({ pattern, target, reason }));
  });
}

/**
 * The patterns that match `name`, from the most general to `name` itself.
 * @param {string} name
 */
function listPatterns(name) {
  return [...[...name.matchAll(/\//g)].map(({ index }) => `${name.slice(0, index)}/*`), name];
}

/**
 * The expected reason for each of `names` that `target` skips.
 * @param {string} target
 * @param {string[]} names
 */
export function getExpectedSkips(target, names) {
  const rows = readRows().filter((row) => row.target === target);
  const reasons = new Map(rows.map(({ pattern, reason }) => [pattern, reason]));
  const findReason = (name) => reasons.get(listPatterns(name).find((each) => reasons.has(each)));
  return Object.fromEntries(names.filter(findReason).map((name) => [name, findReason(name)]));
}

/**
 * Replaces the rows of `target`.
 * @param {string} target
 * @param {string[]} names Of every vector.
 * @param {Record<string, string>} skips The reason for each one that was skipped.
 */
export function updateSkips(target, names, skips) {
  const reasonsByPattern = new Map();
  for (const name of names) {
    for (const pattern of listPatterns(name))
      reasonsByPattern.getOrInsert(pattern, new Set()).add(skips[name]);
  }
  const rows = readRows().filter((row) => row.target !== target);
  for (const [name, reason] of Object.entries(skips)) {
    const pattern = listPatterns(name).find((each) => reasonsByPattern.get(each).size === 1);
    rows.push({ pattern, target, reason });
  }
  const groups = Map.groupBy(rows, ({ pattern, reason }) => `${pattern}\t${reason}`);
  const lines = [...groups.values()].map((group) => {
    const targets = [...new Set(group.map((row) => row.target))].sort();
    return `${group[0].pattern}\t${targets.join(' ')}\t${group[0].reason}\n`;
  });
  writeFileSync(PATH, lines.sort().join(''));
}
