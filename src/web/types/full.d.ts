export * from './effect.js';
export * from './index.js';
