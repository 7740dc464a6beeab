import { entryFor } from './entry.js';
import { asciiReader } from './ascii.js';

export { SluiceError } from './error.js';

export const { load, translate, translatePipeline, translateStream } = entryFor(
  new URL('../dist/sluice.wasm', import.meta.url),
  asciiReader,
);
