import { type UseQueryOptions, type UseQueryResult, useQuery } from '@tanstack/react-query'
import { get } from './http'

type Options<Answer> = Omit<UseQueryOptions<Answer>, 'queryKey' | 'queryFn'>

/** What a GET of `path` answers, kept under the key `[path]`. */
export function useAnswer<Answer>(path: string, options?: Options<Answer>): UseQueryResult<Answer> {
  return useQuery({ queryKey: [path], queryFn: ({ signal }) => get<Answer>(path, signal), ...options })
}
