import { parse } from '@/lib/common/parse'
import { answersSchema, type ImportOptions, importOptionsSchema, parseAnswers } from '@/lib/pipeline/start-import'
import type { Call } from './handler'

/** From the query, in which `answer` may be given more than once. */
export function importOptions({ request, query }: Call): ImportOptions {
  const answers = parseAnswers(new URL(request.url).searchParams.getAll('answer'))
  return { ...query(importOptionsSchema), answers: parse(answersSchema, answers) }
}
