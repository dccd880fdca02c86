import { z } from 'zod'
import { parse } from '@/lib/common/parse'
import { answersSchema, type ImportOptions, importOptionsSchema, parseAnswers } from '@/lib/pipeline/start-import'

export const importQuerySchema = importOptionsSchema.omit({ answers: true }).extend({
  answer: z
    .string()
    .optional()
    .describe('QUESTION=ANSWER, which settles an ambiguity. It may be given more than once.'),
})

export function importOptions(call: { request: Request; query: z.output<typeof importQuerySchema> }): ImportOptions {
  const { answer: _, ...options } = call.query
  const answers = parseAnswers(new URL(call.request.url).searchParams.getAll('answer'))
  return { ...options, answers: parse(answersSchema, answers) }
}
