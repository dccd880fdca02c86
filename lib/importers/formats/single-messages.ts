import { EthogramError } from '@/lib/common/errors'
import type { IncomingConversation } from '@/lib/conversations/incoming'
import { identifier, isFields } from '../fields'
import { readNative } from '../native'
import { payloadText } from '../parts'
import { reasonOf } from '../refusal'
import type { Format, Reading, RecordReader } from './format'
import { type Gathered, Gathering } from './gathering'
import { conversationIdOf, isMessage, nativeMessage } from './synonyms'

function open({ options, clock, note }: Reading): RecordReader {
  const gathering = new Gathering<unknown>()

  function read({ id, rows }: Gathered<unknown>): IncomingConversation[] {
    try {
      const agent = rows.find(isFields)?.agent
      return [readNative({ id, agent, messages: rows }, options, clock)]
    } catch (error) {
      note(`A conversation was left out. ${reasonOf(error)}`)
      return []
    }
  }

  return {
    add(value) {
      if (!isMessage(value)) throw new EthogramError('invalid', 'Expected a message, with a role and content.')
      const id = identifier.parse(conversationIdOf(value)) ?? null
      return gathering.add(id, nativeMessage(value), payloadText(value).length).flatMap(read)
    },
    finish: () => gathering.held().flatMap(read),
  }
}

/** One message on each line or in each item. They are one conversation unless each names its own. */
export const singleMessages: Format = { key: 'single-messages', label: 'List of messages', recognises: isMessage, open }
