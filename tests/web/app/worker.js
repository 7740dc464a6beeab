import { translate } from 'sluice/full';

fetch(new URL('lit.ps', import.meta.url))
  .then((response) => response.arrayBuffer())
  .then((bytes) => translate(bytes, { profile: 'wgsl' }))
  .then(({ code }) => postMessage(code));
