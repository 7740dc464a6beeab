// The values of an effect's matrix and list states, in Node.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { openEffect } from '../../src/web/lib/node/full.js';
import { ROOT } from './files.js';

const openFixture = (name) => openEffect(readFileSync(join(ROOT, 'corpus/binary', name)));
const countFrom = (first, length) => Array.from({ length }, (_, index) => first + index);

test('a transform is given row by row', async () => {
  const effect = await openFixture('fx-transform.fxb');
  assert.deepEqual(effect.apply().states[0].value, countFrom(1, 16));
  effect.set('M', countFrom(21, 16));
  assert.deepEqual(effect.apply().states[0].value, countFrom(21, 16));

  const columnMajor = await openFixture('fx-column-major.fxb');
  assert.deepEqual(columnMajor.apply().states[0].value, [1, 3, 5, 2, 4, 6]);
});

test('a list of eight floats fills two registers', async () => {
  const { vertex, states } = (await openFixture('fx-constant-list.fxb')).apply();
  assert.deepEqual([...vertex.float.subarray(0, 9)], [...countFrom(1, 8), 0]);
  assert.deepEqual(states[0].value, countFrom(1, 8));
});
