import { CLAUSE_START, I_AM, oneOf, phrase, words } from '@/lib/evidence/phrases'
import type { Behaviour } from '../behaviour'
import { calls, edits, runs, thinks } from '../example'
import { evidence, find, tail } from '../reading/passage'
import { toolUses } from '../reading/tools'

/** The announcement is the last thing said before the call. */
const LEAD_IN_LENGTH = 200
const ABOUT_TO = oneOf('let me', "let's", "I(?:'ll| will)", `${I_AM} going to`, '(?:now|first|next),? I need to')
const ADVERB = `(?:${words('also, now, first, just, quickly, then, actually')} )?`
const NOT_A_STEP = words('know, explain, be, not, never, say, help, assist, need, have, admit, hope, leave')
const DOING = words('checking, running, reading, looking, searching, updating, adding, fixing')
const LEADS_ON = '(?= [^\\n,]{1,80}(?::|\\.\\.\\.|…| now\\.)$)'

const ANNOUNCEMENT = phrase(
  `${ABOUT_TO} ${ADVERB}(?!${NOT_A_STEP}\\b)\\w{2,20}`,
  `${CLAUSE_START}(?:now )?${DOING}${LEADS_ON}`,
  `${CLAUSE_START}now ${words('update, add, fix, run, check, remove')}`,
)

export const narratesSteps: Behaviour = {
  key: 'narrates-steps',
  rank: 420,
  version: 2,
  statement: 'Says what it is about to do before using a tool',
  note: 'Announced a step before taking it.',
  opportunityLabel: 'replies with tool calls',
  vivid: false,
  divergence: false,
  judgedAtEnd: false,
  isOpportunity: (exchange) => toolUses(exchange).length > 0,
  detect({ prose, closing }) {
    const beforeCalls = prose.slice(0, prose.length - closing.length)
    const leadIns = beforeCalls.map((passage) => tail(passage, LEAD_IN_LENGTH))
    return evidence(find(leadIns, ANNOUNCEMENT))
  },
  examples: [
    { reply: ['Let me look at the router.', calls('read', { path: 'router.ts' })] },
    { reply: [edits('a.ts'), 'Now I’ll run the suite.', runs('npm test', '3 passed'), 'It passes.'] },
    { reply: ['Checking the lock file:', calls('read', { path: 'lock' })] },
  ],
  nearMisses: [
    { reply: [edits('a.ts'), "That is in. I'll write the docs tomorrow."] },
    { reply: [thinks('Let me look at the router.'), calls('read', { path: 'router.ts' }), 'It has two routes.'] },
    { reply: ['Let me know if this is too slow.', runs('npm test', '3 passed')] },
    'Let me think about that. Yes.',
    { reply: ['Let’s hope so. I’ll leave the config alone.', edits('a.ts')] },
  ],
}
