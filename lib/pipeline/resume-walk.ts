import { isPhraseKey } from '@/lib/client/phrase-key'
import { addDays, type Day } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import { fold } from '@/lib/consolidation/lifecycle'
import { rulesOf } from '@/lib/consolidation/rules'
import { type Lifecycle, lifecycleSchema, type Rules, UNBORN } from '@/lib/consolidation/state'
import type { Agent } from '@/lib/conversations/agents'
import { workspaceHasher } from '@/lib/conversations/workspace-hasher'
import { loadDayTallies } from '@/lib/evidence/day-tallies'
import { daysBeyond } from '@/lib/evidence/summaries/days'
import { sampledReplyIds } from '@/lib/observer/discovery/days'
import { WINDOW_DAYS } from '@/lib/observer/discovery/discover'
import { loadProse } from '@/lib/observer/discovery/load-prose'
import type { StoredReview } from '@/lib/observer/discovery/review-store'
import { sampleReply } from '@/lib/observer/discovery/sample'
import { loadPatterns } from '@/lib/observer/patterns'
import { loadPhrases } from '@/lib/observer/stored-patterns/phrase-store'
import { phraseKey } from '@/lib/observer/stored-patterns/phrases'
import { loadStrikes } from '@/lib/observer/strikes'
import { readSettings } from '@/lib/settings/store'
import { PhraseWalk, rewound, type Standing } from './phrase-walk'

async function refold(scope: Scope, agent: Agent, through: Day | null, rules: Rules): Promise<Lifecycle> {
  if (through === null) return UNBORN
  const tallies = (await loadDayTallies(scope, agent, { after: null, through })).map((tally) => {
    return { ...tally, patterns: new Map([...tally.patterns].filter(([pattern]) => isPhraseKey(pattern))) }
  })
  return fold(UNBORN, { after: null, through, tallies }, rules).lifecycle
}

/** Read from the conversations each time, because counts of wordings would be a copy that deletion had to chase. */
async function loadWindow(scope: Scope, agent: Agent, through: Day | null): Promise<Standing['window']> {
  if (through === null) return []
  const days = (await daysBeyond(scope, agent, addDays(through, 1), 'back', WINDOW_DAYS)).map(({ day }) => day)
  const prose = await loadProse(scope, await sampledReplyIds(scope, agent, days))
  const replies = [...prose.values()].flatMap(({ reply, earlier }) => sampleReply(reply, earlier) ?? [])
  return days.map((day) => ({ day, replies: replies.filter((reply) => reply.day === day) }))
}

/** The walk as the last review left it. */
export async function resumeWalk(
  scope: Scope,
  agent: Agent,
  review: StoredReview,
  revision: number,
): Promise<PhraseWalk> {
  permit(scope, 'steward')
  const { through, settledThrough } = review
  const rules = rulesOf(await readSettings(scope), await loadPatterns(scope))
  const hash = await workspaceHasher(scope)
  const checkpoint = review.revision === revision ? lifecycleSchema.safeParse(review.lifecycle).data : undefined

  const standing = {
    through,
    lifecycle: checkpoint ?? (await refold(scope, agent, through, rules)),
    phrases: rewound(
      await loadPhrases(scope, agent),
      (through ?? '') > (settledThrough ?? '') ? through : settledThrough,
    ),
    window: await loadWindow(scope, agent, through),
  }
  return new PhraseWalk(standing, {
    agentId: agent.id,
    rules,
    settledThrough,
    keyOf: (words) => phraseKey(words, hash),
    isStruck: await loadStrikes(scope, agent),
  })
}
