import {
  type Mutation as QueryMutation,
  type UseQueryResult,
  useMutation,
  useMutationState,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query'
import { get, post, put } from '@/components/data/http'
import { getAll } from '@/components/data/lists'
import type { Mutation } from '@/components/data/use-change'
import type { MeView } from '@/lib/client/views/accounts'
import { SIGN_IN_PATH } from './paths'

export const ME_KEY = ['/me']
const CHANGE_KEY = ['access']

export function useMe(): UseQueryResult<MeView> {
  return useQuery({
    queryKey: ME_KEY,
    queryFn: ({ signal }) => get<MeView>('/me', signal),
    retryOnMount: false,
    meta: { topics: ['access'] },
  })
}

export function useAccessList<Item>(path: '/members' | '/invitations' | '/tokens'): UseQueryResult<Item[]> {
  return useQuery({
    queryKey: [path],
    queryFn: ({ signal }) => getAll<Item>(path, signal),
    staleTime: 0,
    meta: { topics: ['access'] },
  })
}

/** Stays pending until the page shows what changed. Its password or secret is forgotten with the form. */
export function useAccessChange<Value = void, Answer = unknown>(
  change: (value: Value) => Promise<Answer>,
  { reveals = false } = {},
): Mutation<Value, Answer> {
  const client = useQueryClient()
  return useMutation({
    mutationKey: CHANGE_KEY,
    mutationFn: change,
    gcTime: 0,
    meta: { reveals },
    onSuccess: () => client.invalidateQueries({ predicate: ({ meta }) => meta?.topics.includes('access') ?? false }),
  })
}

/**
 * A change of person or workspace. It loads `destination` afresh, so that nothing of the last one stays in memory,
 * and is pending until then.
 */
export function useDeparture<Value = void>(
  change: (value: Value) => Promise<unknown>,
  destination: string = '/',
): Mutation<Value> {
  return useAccessChange(async (value: Value) => {
    await change(value)
    location.replace(destination)
    return new Promise(() => undefined)
  })
}

/** While it is, the page must stay: the change may be on its way elsewhere, or be showing a secret for the only time. */
export function useIsChangingAccess(): boolean {
  const isHolding = ({ state, options }: QueryMutation): boolean =>
    state.status === 'pending' || (state.status === 'success' && options.meta?.reveals === true)
  return useMutationState({ filters: { mutationKey: CHANGE_KEY }, select: isHolding }).includes(true)
}

export const useSignOut = (): Mutation<void> => useDeparture(() => post('/auth/sign-out'), SIGN_IN_PATH)

export const useSwitchWorkspace = (): Mutation<string> => useDeparture((id: string) => put('/me/workspace', { id }))
