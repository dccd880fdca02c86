import { route } from '@/app/api/_http/define'
import { plainDraftSchema } from '@/lib/observer/stored-patterns/steward'
import { createPlainPattern } from '@/lib/pipeline/change-patterns'

export const POST = route(
  { summary: 'Define a pattern in plain words, for the model observer', body: plainDraftSchema, status: 201 },
  async ({ body, scope, now }) => {
    const draft = await body()
    return { pattern: (await createPlainPattern(scope, draft, now)).key, ...draft }
  },
)
