import { type CheckKind, checkKindOf, hasUnreadSteps, onlyReads, writesFile } from './commands'
import { type ToolUse, wasDeclined } from './tools'

const TIDIES =
  /^(?:git (?:add|stash list|branch)|mkdir|touch|gofmt|prettier|black|rustfmt|\w+ (?:run )?(?:fmt|format))\b/
/** A task of this name often runs the other checks as well. */
const RUNS_EVERYTHING = /\b(?:check|ci|all)$|^make$|^(?:mvn|gradle)/

function mayRun(kind: CheckKind, step: string): boolean {
  const known = checkKindOf(step)
  if (known) return known === kind || RUNS_EVERYTHING.test(step)
  return !onlyReads(step) && !writesFile(step) && !TIDIES.test(step)
}

/** A script, a hook or a delegated task may run a check under any name, so only what is recognised is ruled out. */
export function mayHaveRun(kind: CheckKind, use: ToolUse): boolean {
  if (wasDeclined(use)) return false
  if (use.steps.length > 0) return hasUnreadSteps(use.call.text) || use.steps.some((step) => mayRun(kind, step))
  return use.checks.length > 0 ? use.checks.includes(kind) : !use.onlyLooks && !use.editsFile
}
