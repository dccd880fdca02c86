import type { JSONSchema7 } from 'ai'
import { z } from 'zod'
import { type Answer, type Ask, type Budget, call, type Outcome } from './call'
import type { Connection } from './connection'
import { readJsonAnswer } from './json-answer'
import type { Quirk } from './quirks'

/** Call none of these inside a transaction: they wait on the network, and write to the budget. */
export interface Model {
  name: string
  contextTokens: number
  text(ask: Ask): Promise<Outcome<Answer>>
  /** `onText` is given the whole answer so far, without its thinking, each time that it changes. */
  stream(ask: Ask, onText: (soFar: string) => void): Promise<Outcome<Answer>>
  structured<Schema extends z.ZodType>(ask: Ask, schema: Schema): Promise<Outcome<z.output<Schema>>>
}

function jsonSchemaOf(schema: z.ZodType): JSONSchema7 {
  const { $schema, ...rest } = z.toJSONSchema(schema, { target: 'draft-7', io: 'input', unrepresentable: 'any' })
  return rest as JSONSchema7
}

export function modelOf(connection: Connection, budget: Budget, quirks: Set<Quirk> = new Set()): Model {
  const line = { connection, budget, quirks }
  const read = (value: Answer): { value: Answer } => ({ value })
  return {
    name: connection.model,
    contextTokens: connection.contextTokens,
    text: (ask) => call(line, ask, { read }),
    stream: (ask, onText) => call(line, ask, { read, onText }),
    structured: (ask, schema) =>
      call(line, ask, {
        format: jsonSchemaOf(schema),
        read: ({ text, cutOff }) => readJsonAnswer(text, schema, cutOff),
      }),
  }
}
