import react from '@vitejs/plugin-react';
import { defineConfig, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { rebuildCoresOnSave } from './wasm/cores/devServer.ts';
import { guardPage } from './web/release/guardPage.ts';
import { publicFolders } from './web/release/publicFolders.ts';
import { subsetFonts } from './web/release/subsetFonts.ts';

// A list of 200 files would bury the address that `npm start` prints.
const logLevel = 'warn';

// Some bundles need the whole catalogue at once, which the page loads on demand.
const checks = { ineffectiveDynamicImport: false };

const serviceWorker = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'web/offline',
  filename: 'serviceWorker.ts',
  injectRegister: false,
  manifest: false,
  // All but the cores, which are stored on demand.
  injectManifest: {
    globPatterns: ['**/*'],
    globIgnores: ['**/*.wasm'],
    rollupFormat: 'iife',
    buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel }) }] },
  },
});

const site: UserConfig = {
  // Relative addresses let the site run under any path.
  base: './',
  plugins: [
    react(),
    subsetFonts(),
    publicFolders(),
    guardPage(),
    serviceWorker,
    rebuildCoresOnSave(),
  ],
  worker: { format: 'es', rolldownOptions: { checks } },
  build: { outDir: 'dist/site', modulePreload: { polyfill: false } },
};

// One file with its libraries inside, so that the command needs nothing installed.
const commandLine: UserConfig = {
  plugins: [publicFolders()],
  ssr: { noExternal: true },
  build: {
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: {
      input: 'web/cli/roundscope.ts',
      checks,
    },
  },
};

export default defineConfig(({ isSsrBuild, command }) => ({
  ...(isSsrBuild ? commandLine : site),
  ...(command === 'build' && { logLevel }),
}));
