import { z } from 'zod'
import { type Content, contentParts, contentSchema, userBodies } from '../content-blocks'
import { detail, flag, identifier, keyword, label, time } from '../fields'
import { asContext, type Body } from '../parts'

/** Lines that hold no part of the conversation. */
export const BOOKKEEPING = new Set(
  `system attachment summary progress queue-operation file-history-snapshot file-history-delta custom-title ai-title
   last-prompt tag mode permission-mode agent-name agent-color agent-setting pr-link frame-link worktree-state relocated
   bridge-session atis-latch attribution-snapshot content-replacement saved_hook_context started result`.split(/\s+/),
)

const origin = detail(z.object({ kind: keyword }))

export const lineSchema = z.object({
  type: keyword,
  uuid: identifier,
  parentUuid: identifier,
  logicalParentUuid: identifier,
  sessionId: identifier,
  agentId: identifier,
  timestamp: time,
  isSidechain: flag,
  isMeta: flag,
  isCompactSummary: flag,
  isApiErrorMessage: flag,
  origin,
  message: z.object({ id: identifier, model: label, content: contentSchema.optional() }).nullish(),
  attachment: detail(
    z.object({ type: keyword, prompt: detail(contentSchema), commandMode: detail(keyword), isMeta: flag, origin }),
  ),
  operation: detail(keyword),
  reason: detail(keyword),
  content: detail(contentSchema),
})

export type Line = z.infer<typeof lineSchema>

function isFromHarness({ isMeta, isCompactSummary, origin, attachment }: Line): boolean {
  const kind = (attachment?.origin ?? origin)?.kind ?? 'human'
  const isNotice = attachment?.isMeta || attachment?.commandMode === 'task-notification'
  return Boolean(isMeta || isCompactSummary || isNotice || kind !== 'human')
}

/** What came under the user's role. In a sidechain the "user" is the main agent. */
export function promptBodies(line: Line, content: Content | undefined): Body[] {
  const isPerson = !line.isSidechain && !isFromHarness(line)
  return userBodies(content).map((body) => (body.from === 'person' && !isPerson ? asContext(body.parts) : body))
}

export function replyBody({ message, isApiErrorMessage }: Line): Body {
  const parts = contentParts(message?.content)
  const isLocal = message?.model === '<synthetic>' || isApiErrorMessage
  return isLocal ? asContext(parts) : { from: 'agent', parts }
}
