import { route } from '@/app/api/_http/define'
import { patternDraftSchema } from '@/lib/observer/stored-patterns/steward'
import { createPattern } from '@/lib/pipeline/change-patterns'

export const POST = route(
  { summary: 'Define a pattern by its phrases', body: patternDraftSchema, status: 201 },
  async ({ body, scope, now }) => {
    const { key, ...draft } = await createPattern(scope, await body(), now)
    return { pattern: key, ...draft }
  },
)
