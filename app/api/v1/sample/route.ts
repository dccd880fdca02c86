import { handler } from '@/app/api/_http/handler'
import { json } from '@/app/api/_http/respond'
import { startImport } from '@/lib/pipeline/start-import'
import { sampleFile } from '@/lib/sample/add-sample'

export const POST = handler(async ({ scope, now }) => {
  const options = { filename: 'The sample', sample: true, restore: true }
  return json({ id: await startImport(scope, await sampleFile(scope, now), options, now) }, 202)
})
