import { useMutation } from '@tanstack/react-query'
import type { Recorded } from '@/lib/client/api'
import { post } from './http'
import type { Mutation } from './use-change'

/** Records a conversation whose last reply is complete, so that the observer judges all of it at its next look. */
export function recordEnded(conversation: object): Promise<Recorded> {
  return post('/conversations', conversation, { ended: true })
}

export function useRecordEnded(): Mutation<object, Recorded> {
  return useMutation({ mutationFn: recordEnded })
}
