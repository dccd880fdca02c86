import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import { writeLists } from './scripts/checkout/write-lists.js'

// A new behaviour's examples must run without a build first.
writeLists()

const NOT_SOURCE = ['**/node_modules/**', '.next/**', 'dist/**']

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    // No test may reach the developer's own database or model by accident.
    env: { DATABASE_URL: '', ETHOGRAM_MODEL_URL: '' },
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['**/*.test.ts'],
          exclude: [...NOT_SOURCE, '**/*.db.test.ts', 'test/launcher/**', 'test/package/**'],
        },
      },
      {
        extends: true,
        test: {
          name: 'database',
          include: ['**/*.db.test.ts'],
          exclude: NOT_SOURCE,
          globalSetup: 'test/database-global-setup.ts',
          setupFiles: 'test/database-setup.ts',
          // The files share one job queue, so a worker in one would take the jobs of another.
          fileParallelism: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'launcher',
          include: ['test/launcher/**/*.test.ts'],
          globalSetup: 'test/build-global-setup.ts',
          fileParallelism: false,
          testTimeout: 180_000,
        },
      },
      {
        extends: true,
        test: { name: 'package', include: ['test/package/**/*.test.ts'], testTimeout: 900_000, fileParallelism: false },
      },
    ],
  },
})
