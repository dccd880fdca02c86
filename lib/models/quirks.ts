import type { Fault } from './failure'

/** Parts of a request that some servers refuse, and that a call can do without. */
export type Quirk = 'no-response-format' | 'no-temperature' | 'no-stream-options' | 'max-completion-tokens'

const SIGNS: [Quirk, RegExp][] = [
  ['max-completion-tokens', /max_completion_tokens/],
  ['no-temperature', /temperature/i],
  ['no-stream-options', /stream_options|include_usage/],
  ['no-response-format', /response.format|schema|grammar|structured/i],
]

/** What to leave out of the next attempt, if this one's refusal points at anything. */
export function quirkShownBy(
  { cause, detail = '' }: Fault,
  known: ReadonlySet<Quirk>,
  sentFormat: boolean,
): Quirk | null {
  if (cause !== 'rejected' && cause !== 'server-error') return null
  const [named] = SIGNS.find(([quirk, sign]) => !known.has(quirk) && sign.test(detail)) ?? []
  if (named) return named
  return cause === 'rejected' && sentFormat ? 'no-response-format' : null
}
