import { ANSWERS } from '@/app/api/_http/answers'
import { route } from '@/app/api/_http/define'
import { importSample } from '@/lib/pipeline/import-sample'
import { makeSample } from '@/lib/sample/add-sample'

export const POST = route(
  { summary: 'Import the made-up sample', status: 202, answer: ANSWERS.created },
  async ({ scope, now }) => ({ id: await importSample(scope, await makeSample(scope, now), now) }),
)
