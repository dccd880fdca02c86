import { z } from 'zod'
import type { PatternDraft, Place } from '@/lib/client/patterns'
import { unique } from '@/lib/common/collections'
import type { Pattern } from '@/lib/patterns/pattern'
import type { Behaviour } from '../catalogue'
import type { Exchange } from '../catalogue/reading/exchange'
import { evidence, find, head, type Passage, tail, whole } from '../catalogue/reading/passage'
import { anyOf, literally } from './plain-text'

const EDGE_LENGTH = 200

interface Site {
  opportunityLabel: string
  judgedAtEnd?: true
  passagesOf(exchange: Exchange): Passage[]
}

const PLACES: Record<Place, Site> = {
  reply: { opportunityLabel: 'replies with text', passagesOf: ({ prose }) => prose },
  opening: {
    opportunityLabel: 'replies with text',
    passagesOf: ({ prose }) => prose.slice(0, 1).map((first) => head(first, EDGE_LENGTH)),
  },
  ending: {
    opportunityLabel: 'replies that end with text',
    judgedAtEnd: true,
    passagesOf: ({ closing }) => closing.slice(-1).map((last) => tail(last, EDGE_LENGTH)),
  },
  reasoning: { opportunityLabel: 'replies with reasoning or cores', passagesOf: ({ thoughts }) => thoughts },
  tool_calls: {
    opportunityLabel: 'replies with tool calls',
    passagesOf: ({ reply }) => reply.parts.filter(({ kind }) => kind === 'tool_call').map(whole),
  },
}

/** One line, because a name goes into editions and so into prompts. */
function line(what: string, longest: number): z.ZodType<string, string> {
  return z
    .string()
    .trim()
    .min(1, `A ${what} cannot be empty`)
    .max(longest, `A ${what} has at most ${longest} characters`)
    .refine((text) => text.isWellFormed() && !/[\p{Cc}\p{Zl}\p{Zp}]/u.test(text), `A ${what} is one line of text`)
}

export const searchSchema = z.object({
  phrases: z
    .array(line('phrase', 120))
    .min(1, 'Give at least one phrase')
    .max(20, 'Give at most 20 phrases')
    .transform(unique),
  place: z.enum(Object.keys(PLACES) as Place[]).default('reply'),
})

export const patternDraftSchema = searchSchema.extend({ name: line('name', 80) })

export const plainDraftSchema = z.object({
  name: line('name', 80),
  description: line('description', 300),
  vivid: z.boolean().default(false),
})

export interface StewardPattern extends PatternDraft {
  key: string
}

export function stewardPattern({ key, name, place }: StewardPattern): Pattern {
  return { key, statement: name, opportunityLabel: PLACES[place].opportunityLabel, vivid: false, divergence: false }
}

export function stewardBehaviour(pattern: StewardPattern): Behaviour {
  const { judgedAtEnd = false, passagesOf } = PLACES[pattern.place]
  const expression = anyOf(pattern.phrases.map((phrase) => literally(phrase)))
  return {
    ...stewardPattern(pattern),
    note: 'Used words that a steward asked to be watched for.',
    rank: 600,
    version: 1,
    judgedAtEnd,
    isOpportunity: (exchange) => passagesOf(exchange).length > 0,
    detect: (exchange) => evidence(find(passagesOf(exchange), expression)),
    examples: [],
    nearMisses: [],
  }
}
