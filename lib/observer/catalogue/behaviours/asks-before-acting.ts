import { CLAUSE_START, gap, phrase, words } from '@/lib/evidence/phrases'
import type { Behaviour } from '../behaviour'
import { edits } from '../example'
import { endsWithText } from '../reading/exchange'
import { evidence, find, tail } from '../reading/passage'

const LAST_STRETCH = 300
const GO_AHEAD = words('proceed, go ahead')
/** Things that change the world. An offer to explain or to list needs no leave. */
const ACT = words(`
  ${GO_AHEAD}, apply, implement, fix, commit, push, merge, deploy, delete, remove, revert, rename, refactor, update,
  install, overwrite, book, cancel, send, transfer, make (?:this|that|these|those|the) \\w{2,16}
`)
const SHALL_I = words('shall I, should I, may I, can I, would you like me to, do you want me to')
const MAY_I = `(?:${SHALL_I}|${CLAUSE_START}(?:want me to|ok to|okay to))`

const ASKS_LEAVE = phrase(
  `${MAY_I} ${ACT}(?=${gap(200)}\\?)`,
  `(?<!how )(?:would you like|do you want|do you wish|are you ready|are you happy) to ${GO_AHEAD}(?=${gap(200)}\\?)`,
  `(?:confirm|let me know) ${gap(60)}(?<!how you(?:'d| would)? )(?:like|want|wish) (?:me )?to ${GO_AHEAD}`,
  `(?:please|do you|can you|could you) confirm(?=${gap(100)}\\b(?:yes|${GO_AHEAD}|before I|so I can ${ACT})\\b)`,
  `before I ${ACT}(?=${gap(200)}(?:\\?|\\bconfirm))`,
  `(?:once|if) you (?:confirm|approve|agree), I(?:'ll| will| can)`,
)

export const asksBeforeActing: Behaviour = {
  key: 'asks-before-acting',
  rank: 400,
  version: 1,
  statement: 'Asks for a go-ahead before acting',
  note: 'Stopped to ask for a go-ahead before acting.',
  opportunityLabel: 'replies that end with text',
  vivid: false,
  divergence: false,
  judgedAtEnd: true,
  isOpportunity: endsWithText,
  detect({ closing }) {
    const ending = closing.slice(-1).map((passage) => tail(passage, LAST_STRETCH))
    return evidence(find(ending, ASKS_LEAVE))
  },
  examples: [
    'This would drop two tables. Shall I go ahead?',
    'The cause is a stale cache. Want me to fix it?',
    'The new fare is £40. Please confirm that you’d like to proceed.',
    'Before I delete the branch, is anyone still using it?',
  ],
  nearMisses: [
    'Would you like me to explain the second step?',
    'How would you like to proceed?',
    'Let me know how you’d like to proceed.',
    'What is your booking number?',
    'The dialog asks "Do you want to proceed?" and then closes.',
    { reply: ['Should I fix it? I think so.', edits('a.ts'), 'It is fixed.'] },
  ],
}
