import { defineConfig } from 'vitest/config';

const project = (name: string, testTimeout: number) => ({
  extends: true as const,
  test: { name, include: [`tests/${name}/**/*.test.ts`], testTimeout, hookTimeout: testTimeout },
});

export default defineConfig({
  test: {
    // `tools` needs Verilator, Icarus and Yosys; `package` needs git and the npm registry.
    maxConcurrency: 2,
    // Vitest would leave one processor idle, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      project('unit', 60_000),
      project('conformance', 60_000),
      project('tools', 600_000),
      project('package', 600_000),
    ],
  },
});
