import { defineConfig } from '@playwright/test';
import { launchOptions } from './wasm/chromium';

const port = Number(process.env.PORT ?? 4390);

// The production build, served from a sub-path as in a course's web space. SITE=address tests a
// server that is already running instead, such as `npm run dev`.
export default defineConfig({
  testDir: 'tests/browser',
  outputDir: `test-results/${port}`,
  forbidOnly: true,
  workers: 2,
  // The report names a test that passes only at its second try as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 60_000,
  reporter: 'list',
  use: {
    baseURL: process.env.SITE ?? `http://127.0.0.1:${port}/courses/crypto/`,
    viewport: { width: 1366, height: 768 },
    // It would answer the requests that tests of faults want to spoil.
    serviceWorkers: 'block',
    launchOptions: launchOptions(),
  },
  webServer: process.env.SITE
    ? undefined
    : {
        command: `vite preview --host 127.0.0.1 --port ${port} --strictPort --base /courses/crypto/`,
        port,
      },
});
