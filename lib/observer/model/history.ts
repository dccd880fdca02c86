import { z } from 'zod'
import type { HistoryChoice, HistoryEstimate } from '@/lib/client/views/model-observer'
import { unique } from '@/lib/common/collections'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import { LONGEST_GIVEN } from './transcript'
import { MOST_REPLIES } from './window'

/** Both calls' instructions, the background and the answers, for one window. */
const TOKENS_PER_WINDOW = 1800
const BYTES_PER_TOKEN = 3.5
/** Few words are shorter, so a stretch under this cannot reach the substance threshold. */
const BYTES_PER_WORD = 4
const LONGEST_WINDOW_BYTES = 18_000

export const historyChoiceSchema = z.object({ since: z.iso.date().optional(), import: z.uuid().optional() })

/** One conversation's unread replies on one day. */
export interface Unread {
  conversationId: string
  replies: number
  bytes: number
}

function isChosen({ since, import: importId }: HistoryChoice): Prisma.Sql {
  const recent = Prisma.sql`EXISTS (SELECT FROM "Turn" WHERE "conversationId" = known."conversationId" AND day >= ${since})`
  const brought = Prisma.sql`known."conversationId" IN (
    SELECT "conversationId" FROM "Receipt" WHERE "importId" = ${importId}::uuid)`
  return Prisma.sql`${since ? recent : Prisma.sql`true`} AND ${importId ? brought : Prisma.sql`true`}`
}

/** What the model has not read and is not about to. What it has found too thin is not offered again, but a failure is. */
export function findUnread(
  scope: Scope,
  agent: Agent,
  choice: HistoryChoice,
  substanceWords: number,
): Promise<Unread[]> {
  permit(scope, 'read')
  return db().$queryRaw<Unread[]>`
    SELECT turn."conversationId", count(*) FILTER (WHERE turn."agentId" = known."agentId")::int AS replies,
      sum(least(size.bytes, ${LONGEST_WINDOW_BYTES}::int))::float AS bytes
    FROM "Watch" known
    LEFT JOIN "Watch" own
      ON (own."agentId", own."conversationId", own.observer) = (known."agentId", known."conversationId", 'model')
    JOIN "Turn" turn ON turn."conversationId" = known."conversationId" AND NOT turn.struck AND NOT turn.expired,
    LATERAL (
      SELECT max(position) AS last, sum(CASE WHEN kind IN ('text', 'reasoning', 'core') THEN octet_length(text)
        ELSE least(octet_length(text), ${LONGEST_GIVEN}::int) END) AS bytes
      FROM "Part" WHERE "turnId" = turn.id) AS size
    WHERE known."agentId" = ${agent.id}::uuid AND known.observer = 'built_in' AND ${isChosen(choice)}
      AND own.requested IS NOT TRUE AND (own."dueAt" IS NULL OR turn.origin <> 'live')
      AND NOT EXISTS (SELECT FROM "Reading" WHERE "turnId" = turn.id AND observer = 'model')
      AND (size.last >= coalesce(own."releasedThrough", 0) OR EXISTS (
        SELECT FROM "Cycle" WHERE "conversationId" = known."conversationId" AND observer = 'model' AND outcome = 'failed'))
    GROUP BY turn."conversationId", turn.day
    HAVING bool_or(turn."agentId" = known."agentId") AND sum(size.bytes) >= ${substanceWords * BYTES_PER_WORD}::int`
}

/** Each window is sent twice: once for the probes, and once for the notes. */
export function estimateOf(unread: readonly Unread[], contextTokens: number): HistoryEstimate {
  const windowBytes = Math.min(LONGEST_WINDOW_BYTES, contextTokens)
  const estimate = {
    conversations: unique(unread.map(({ conversationId }) => conversationId)).length,
    replies: 0,
    tokens: 0,
  }
  for (const { replies, bytes } of unread) {
    const windows = Math.min(replies, Math.ceil(Math.max(replies / MOST_REPLIES, bytes / windowBytes)))
    estimate.replies += replies
    estimate.tokens += windows * TOKENS_PER_WINDOW + Math.ceil((2 * bytes) / BYTES_PER_TOKEN)
  }
  return estimate
}

/** Lets the model read these conversations as far as they go now. What a file adds later needs another request. */
export async function releaseHistory(scope: Scope, agent: Agent, unread: readonly Unread[], now: Date): Promise<void> {
  permit(scope, 'steward')
  const at = now.toISOString()
  await db().$executeRaw`
    INSERT INTO "Watch"
      ("agentId", "conversationId", observer, "dueAt", "lastArrivalAt", "arrivedThrough", "releasedThrough", requested)
    SELECT ${agent.id}::uuid, id, 'model', ${at}::timestamp, ${at}::timestamp, "partCount", "partCount", true
    FROM "Conversation" WHERE id = ANY(${unread.map(({ conversationId }) => conversationId)}::uuid[])
    ON CONFLICT ("agentId", "conversationId", observer) DO UPDATE SET "dueAt" = excluded."dueAt", requested = true,
      "releasedThrough" = excluded."releasedThrough", "readThrough" = 0, failures = 0`
}

/** Takes back what has not been read yet. Live turns in the same conversations are still read. */
export async function withdrawHistory(scope: Scope, agent: Agent): Promise<void> {
  permit(scope, 'steward')
  await db().$executeRaw`
    UPDATE "Watch" SET requested = false, failures = 0, "releasedThrough" = least("releasedThrough", "readThrough"),
      "dueAt" = CASE WHEN "openDay" IS NOT NULL THEN "dueAt" END
    WHERE "agentId" = ${agent.id}::uuid AND observer = 'model' AND requested`
}
