import type { Checkpoint, RunOutcome } from '@/lib/client/views/recorder'
import { counted } from '@/lib/common/text'
import type { Verified } from '@/lib/recorder/pack/verify'
import { printable } from './printable'

const ERASURES_NAMED = 10

const OUTCOMES: Record<RunOutcome, string> = {
  success: 'success, by its scorecard',
  failure: 'failure, by its scorecard',
  inconclusive: 'inconclusive: its scorecards disagree',
  unknown: 'unknown: a scorecard was erased',
  stopped: 'stopped, with no scorecard',
  open: 'no scorecard',
}

function erasedText(ids: readonly string[]): string {
  const more = ids.length > ERASURES_NAMED ? `, and ${ids.length - ERASURES_NAMED} more` : ''
  return ids.length === 0 ? 'nothing' : `the content of ${ids.slice(0, ERASURES_NAMED).join(', ')}${more}`
}

function checkpointText(length: number, saved?: Checkpoint): string {
  if (!saved) return 'None was given, so a complete rewrite would not show. Add --checkpoint.'
  const later = length - saved.length
  return later === 0 ? 'It matches.' : `It matches, and does not cover the last ${counted(later, 'event')}.`
}

export function verificationText(path: string, { verification, claims }: Verified, saved?: Checkpoint): string {
  if (!verification.whole) {
    const { line, event, reason } = verification
    return printable(`${path} fails at line ${line}${event === null ? '' : `, event "${event}"`}: ${reason}.`)
  }
  const { length, head, turns, live, verified, erased } = verification
  const facts = {
    Run: `${claims?.evidence.run}, of ${claims?.agent}`,
    Chain: `${length}:${head}`,
    Turns: `${turns}, of which ${live} live and ${verified} verified`,
    Outcome: OUTCOMES[claims?.outcome ?? 'open'],
    Erased: erasedText(erased),
    Checkpoint: checkpointText(length, saved),
  }
  const lines = Object.entries(facts).map(([name, text]) => `  ${name.padEnd(12)}${printable(text)}`)
  return [`${printable(path)} is whole.`, ...lines].join('\n')
}
