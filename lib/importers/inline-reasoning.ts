import type { NewPart } from '@/lib/conversations/incoming'
import { partIfAny } from './parts'

const OPENER = /^\s*<(think|thinking|reasoning)>/
/** A chat template can supply the opener, so that only the closer is in the text. */
const LONE_CLOSER = /^<\/think>[ \t]*$/m

/** Parts a reply that opens with its reasoning in tags. Tags that an answer only quotes are left as they are. */
export function replyParts(text: string): NewPart[] {
  const opener = OPENER.exec(text)
  const closer = opener ? `</${opener[1]}>` : '</think>'
  const end = opener ? text.indexOf(closer) : text.search(LONE_CLOSER)
  const reasoning = text.slice(opener?.[0].length ?? 0, end === -1 ? undefined : end)
  if (!opener && (end === -1 || /```|<think>/.test(reasoning))) return partIfAny('text', text)
  const answer = end === -1 ? '' : text.slice(end + closer.length)
  return [...partIfAny('reasoning', reasoning.trim()), ...partIfAny('text', answer.trimStart())]
}
