import { type QueryKey, type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query'

export type Mutation<Value, Answer = unknown> = UseMutationResult<Answer, Error, Value>

/** A change that succeeds only once the page shows it. It fetches the queries under `queryKey` again, or else all. */
export function useChange<Value, Answer>(
  send: (value: Value) => Promise<Answer>,
  queryKey?: QueryKey,
): Mutation<Value, Answer> {
  const client = useQueryClient()
  return useMutation({ mutationFn: send, onSuccess: () => client.invalidateQueries({ queryKey }) })
}
