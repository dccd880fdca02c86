import { ANSWERS } from '@/app/api/_http/answers'
import { route } from '@/app/api/_http/define'
import { startImport } from '@/lib/pipeline/start-import'
import { sampleFile } from '@/lib/sample/add-sample'

export const POST = route(
  { summary: 'Import the made-up sample', status: 202, answer: ANSWERS.created },
  async ({ scope, now }) => {
    const options = { filename: 'The sample', sample: true, restore: true }
    return { id: await startImport(scope, await sampleFile(scope, now), options, now) }
  },
)
