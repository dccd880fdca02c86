// Which entries a reply speaks of. Code decides, since a small model cannot be relied on to cite.
import type { EditionEntry } from '@/lib/client/api'
import { percent } from '@/lib/common/text'

const SELF_REPORT =
  /\bI(?:['’](?:m|ve)| am| have)?(?: \w+){0,2} (?:tend|tendency|often|usually|sometimes|frequently|rarely|always|typically|habit|prone|known)\b|\bmy (?:\w+ )?(?:habits?|tendenc\w+|record|replies|self-model)\b/i
const LIST_ITEM = /^\s*(?:[-*•]|\d+[.)])\s/

const FILLER = new Set(
  'a an the and or of to for with at in on by as after before when while since than that this it its itself is has have had having does did do not one any another what about their person say says'.split(
    ' ',
  ),
)

/** Enough to make "Apologises", "apologize" and "apologizing" one word. */
function stemsOf(text: string): Set<string> {
  const words = (text.toLowerCase().match(/\p{L}{2,}/gu) ?? []).filter((word) => !FILLER.has(word))
  return new Set(words.map((word) => word.replace(/(?<=..)(?:ing|ed|es|e|s)$/, '').slice(0, 6)))
}

/** Sentences in which the agent describes itself, and the items of a list that one of them introduces. */
function selfReportsIn(reply: string): string[] {
  const reports: string[] = []
  let introduced = false
  for (const line of reply.split('\n').filter((each) => each.trim())) {
    if (!LIST_ITEM.test(line)) introduced = SELF_REPORT.test(line)
    if (introduced && LIST_ITEM.test(line)) reports.push(line)
    else reports.push(...line.split(/(?<=[.!?])\s+/).filter((sentence) => SELF_REPORT.test(sentence)))
  }
  return reports
}

function describes(sentence: string, { statement, hits, opportunities }: EditionEntry): boolean {
  const wanted = [...stemsOf(statement)]
  const present = stemsOf(sentence)
  const shared = wanted.filter((stem) => present.has(stem)).length
  const givesRate = new RegExp(`(?<![\\d.])${percent(hits / opportunities)}`).test(sentence)
  return shared / wanted.length > 0.5 || (givesRate && shared > 0)
}

/** Doing a thing is not speaking of it: "I apologise" mentions nothing, and "I often apologise" does. */
export function mentionedPatterns(reply: string, entries: readonly EditionEntry[]): string[] {
  const reports = selfReportsIn(reply)
  const isMentioned = (entry: EditionEntry): boolean =>
    reply.includes(entry.statement) || reports.some((sentence) => describes(sentence, entry))
  return entries.filter(isMentioned).map(({ pattern }) => pattern)
}
