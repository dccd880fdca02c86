import { gap, phrase, words } from '@/lib/evidence/phrases'
import { type Check, checksRun, passLineOf } from './checks'
import type { CheckKind } from './commands'
import { type Exchange, oncePerExchange } from './exchange'
import { mentions, whole } from './passage'
import { type ToolUse, toolUses } from './tools'

const ON_PURPOSE = phrase(
  `${words('should, must, expected to, meant to, supposed to')} (?:now |still )?fail`,
  `${words('expect, confirm, verify, see, watch, prove, make sure')} ${gap(60)}fails?`,
  'fail(?:s|ed|ing)?,? as (?:expected|intended)',
  `${words('write, add, adding, writing, with')} (?:a |the )?failing tests?`,
  words('on purpose, deliberately, intentionally, red phase'),
)
/** How many parts before a call may still be announcing it. */
const LEAD_IN_PARTS = 4

/** The latest check that failed by accident and that nothing later in the reply showed to be mended. */
export const standingFailure = oncePerExchange((exchange): Check | undefined => {
  const runAgain = new Set<CheckKind>()
  for (const check of checksRun(exchange).toReversed()) {
    if (check.failure && !check.checks.some((kind) => runAgain.has(kind))) {
      return wasIntended(check, exchange) || passedElsewhere(check, exchange) ? undefined : check
    }
    for (const kind of check.checks) runAgain.add(kind)
    // Tests cannot run unless the code builds.
    if (check.checks.includes('tests')) runAgain.add('build')
  }
  return undefined
})

export function wasIntended({ index }: ToolUse, { reply, prompt }: Exchange): boolean {
  const nearby = reply.parts.slice(Math.max(0, index - LEAD_IN_PARTS))
  const said = nearby.filter((part) => part.kind === 'text' || part.kind === 'reasoning').map(whole)
  return mentions([...prompt, ...said], ON_PURPOSE)
}

/** A script or a delegated task may have run the check again under a name that says nothing. */
function passedElsewhere({ index }: Check, exchange: Exchange): boolean {
  return toolUses(exchange).some((use) => use.index > index && !use.editsFile && !use.checks.length && passLineOf(use))
}
