import react from '@vitejs/plugin-react';
import { defineConfig, type Rolldown, type UserConfig } from 'vite';
import { rebuildCoresOnSave } from './wasm/cores/devServer.ts';
import { executableCommand } from './web/app/release/executableCommand.ts';
import { guardPage } from './web/app/release/guardPage.ts';
import { licences } from './web/app/release/licences.ts';
import { offlineFiles } from './web/app/release/offlineFiles.ts';
import { publicFolders } from './web/app/release/publicFolders.ts';
import { shipYosys } from './web/app/release/shipYosys.ts';
import { subsetFonts } from './web/app/release/subsetFonts.ts';
import { trueTypeFonts } from './web/app/release/trueTypeFonts.ts';

// A list of 200 files would bury the address that `npm start` prints.
const logLevel = 'warn';

// Some bundles need the whole catalogue at once, which the page loads on demand.
const checks = { ineffectiveDynamicImport: false };

// No name may equal one of release 0.1.0, whose service worker can hold a damaged file under it.
const output = { hashCharacters: 'hex' } as const;

// Left alone, the catalogue and the models would come as a dozen small files.
const codeSplitting: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'shell', tags: ['$initial'] },
    { name: 'catalogue', test: /web.(designs.catalogue|ciphers.models)\.ts$/ },
  ],
};

const { inBuild, inWorkers } = licences();

const site: UserConfig = {
  // Relative addresses let the site run under any path.
  base: './',
  plugins: [
    react(),
    subsetFonts(),
    trueTypeFonts(),
    publicFolders(),
    shipYosys(),
    inBuild,
    guardPage(),
    offlineFiles(),
    rebuildCoresOnSave(),
  ],
  worker: { format: 'es', plugins: () => [inWorkers], rolldownOptions: { checks, output } },
  build: {
    outDir: 'dist/site',
    modulePreload: { polyfill: false },
    // jsPDF would fetch these to draw HTML or SVG, which we never ask of it.
    rolldownOptions: {
      output: { ...output, codeSplitting },
      external: ['canvg', 'dompurify', 'html2canvas'],
    },
  },
};

// With its libraries inside, so that the command needs nothing installed.
const commandLine: UserConfig = {
  plugins: [publicFolders(), shipYosys(), inBuild, executableCommand('roundscope.js')],
  ssr: { noExternal: true },
  build: {
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: {
      input: {
        roundscope: 'web/cli/roundscope.ts',
        yosysThread: 'web/synthesis/tool/nodeThread.ts',
        labThread: 'web/cli/lab/thread.ts',
        graderProcess: 'web/cli/grading/graderProcess.ts',
        graderThread: 'web/cli/grading/graderThread.ts',
      },
      checks,
      // Each file finds the site, and the scripts of threads and processes, from where it lies.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

export default defineConfig(({ isSsrBuild, command }) => ({
  ...(isSsrBuild ? commandLine : site),
  ...(command === 'build' && { logLevel }),
}));
