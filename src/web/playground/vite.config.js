import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

// One file with everything in it, so that it also opens from a disk and needs no network.
export default defineConfig({
  plugins: [viteSingleFile()],
  logLevel: 'warn',
  build: { outDir: '../../../build/playground', emptyOutDir: true, modulePreload: false },
});
