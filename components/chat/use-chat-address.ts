import { parseAsString, useQueryStates } from 'nuqs'

/** The open conversation, and the sibling that answers too. */
export function useChatAddress() {
  return useQueryStates({ conversation: parseAsString, with: parseAsString })
}
