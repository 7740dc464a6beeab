import { translateStream } from 'sluice';

const { body } = await fetch(new URL('lit.ps', import.meta.url));
const { code } = await translateStream(body, { profile: 'wgsl' });
document.querySelector('#page').textContent = code;

const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
worker.onmessage = ({ data }) => (document.querySelector('#worker').textContent = data);
