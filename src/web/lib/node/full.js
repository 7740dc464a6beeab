import { openerFor } from '../effect.js';
import { entryFor } from '../entry.js';
import { asciiReader } from './ascii.js';

export { SluiceError } from '../error.js';

export const { load, translate, translatePipeline, translateStream } = entryFor(
  new URL('../../dist/sluice-full.wasm', import.meta.url),
  asciiReader,
);

export const openEffect = openerFor(load);
