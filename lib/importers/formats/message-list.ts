import type { IncomingConversation } from '@/lib/conversations/incoming'
import { isFields } from '../fields'
import { readNative } from '../native'
import { eachRecord, type Format, type Reading } from './format'
import { messagesIn, nativeConversation, nativeMessage } from './synonyms'

function read(value: unknown, { options, clock }: Reading): IncomingConversation {
  const messages = messagesIn(value)
  // With no list to be found, the native reader says what is missing.
  return readNative(messages ? nativeConversation(value, messages.map(nativeMessage)) : value, options, clock)
}

/** The native format, and OpenAI's and Anthropic's lists of messages under any of their usual names. */
export const messageList: Format = {
  key: 'messages',
  label: 'Message lists',
  recognises: (value) => (isFields(value) && 'messages' in value) || messagesIn(value) !== undefined,
  open: eachRecord(read),
}
