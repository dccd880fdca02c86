import { z } from 'zod'
import { EthogramError } from '@/lib/common/errors'
import { parse } from '@/lib/common/parse'
import type { Params } from './handler'

/** An empty value counts as none. */
export function queryOf(request: Request, schema: z.ZodObject = z.object({})): unknown {
  const given = [...new URL(request.url).searchParams].filter(([, value]) => value !== '')
  return parse(schema, Object.fromEntries(given))
}

export function idIn(params: Params): string {
  const { data: id } = z.uuid().safeParse(params.id)
  if (!id) throw new EthogramError('not_found', 'Nothing has that id.')
  return id.toLowerCase()
}
