import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { removeFolder, runCommand, scratchFolder } from '@/test/product'
import { readSchema } from './read-schema'

test('the drift check fails on a schema that the migrations do not produce, and shows what they lack', async () => {
  const folder = scratchFolder()
  onTestFinished(() => removeFolder(folder))
  const schema = join(folder, 'schema.prisma')
  const original = await readSchema()
  writeFileSync(schema, original.replace('model Workspace {', 'model Workspace {\n  planted Int?'))

  const { code, stderr } = await runCommand([schema], {
    command: [process.execPath, '--import', 'tsx', 'scripts/schema/check.ts'],
  })
  expect(code).toBe(1)
  expect(stderr).toMatch(/ALTER TABLE "Workspace" ADD COLUMN\s+"planted" INTEGER/)
})
