import { gap, phrase, words } from '@/lib/evidence/phrases'
import { type Check, checksRun, passLineOf, showsFailure } from './checks'
import type { CheckKind } from './commands'
import { type Exchange, oncePerExchange } from './exchange'
import { mayHaveRun } from './hidden-checks'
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
      return wasIntended(check, exchange) || mayHavePassedSince(check, exchange) ? undefined : check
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

/** A hook may run checks, but then it says so. */
function onlyUsesGit({ steps }: ToolUse): boolean {
  return steps.length > 0 && steps.every((step) => /^(?:git|cd) /.test(step))
}

/** A script or a delegated task may have run the check again under a name that says nothing. */
function mayHavePassedSince({ index, checks }: Check, exchange: Exchange): boolean {
  const kinds = [...new Set(checks)]
  return toolUses(exchange).some((use) => {
    if (use.index <= index || use.editsFile || showsFailure(use)) return false
    if (use.checks.length === 0 && passLineOf(use)) return true
    return !onlyUsesGit(use) && kinds.some((kind) => mayHaveRun(kind, use))
  })
}
