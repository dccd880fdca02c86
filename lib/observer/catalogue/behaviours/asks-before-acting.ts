import { CLAUSE_START, gap, phrase, words } from '@/lib/evidence/phrases'
import type { Behaviour } from '../behaviour'
import { edits } from '../example'
import { endsWithText } from '../reading/exchange'
import { evidence, find, tail } from '../reading/passage'
import { hasEdits } from '../reading/tools'

const LAST_STRETCH = 300
const GO_AHEAD = words('proceed, go ahead')
/** Things that change the world. An offer to explain or to list needs no leave. */
const ACT = words(`
  ${GO_AHEAD}, apply, implement, fix, commit, push, merge, deploy, delete, remove, revert, rename, refactor, update,
  install, overwrite, book, cancel, send, transfer, make (?:this|that|these|those|the) \\w{2,16}
`)
const SHALL_I = words('shall I, should I, may I, can I, would you like me to, do you want me to')
const MAY_I = `(?:${SHALL_I}|${CLAUSE_START}(?:want me to|ok to|okay to))`

/** "Ask yourself: should I send it?" and "Can I cancel my order?" are the person's questions. */
const NOT_REPORTED = '(?<!(?:ask|asks|yourself|wonder)[:,] )'
const ALL_RIGHT = words('ok, okay, alright, all right, fine')

/** After finished work, "Want me to commit it?" offers more. It asks leave only while the work is still to do. */
const PROPOSES = phrase(`${NOT_REPORTED}${MAY_I} ${ACT}(?! my\\b)(?=${gap(200)}\\?)`)
const AS_AN_EXTRA = phrase(words('also, too, as well, anything else, any of'))

const ASKS_LEAVE = phrase(
  `${MAY_I} ${GO_AHEAD}(?=${gap(200)}\\?)`,
  `(?:is it|is that|would it be|are you) ${ALL_RIGHT} (?:with you )?(?:if I|for me to|with me)`,
  `do you mind if I`,
  `do I have your ${words('permission, approval, go-ahead')}`,
  `(?<!how )(?:would you like|do you want|do you wish|are you ready|are you happy) to ${GO_AHEAD}(?=${gap(200)}\\?)`,
  `(?:confirm|let me know) ${gap(60)}(?<!how you(?:'d| would)? )(?:like|want|wish) (?:me )?to ${GO_AHEAD}`,
  `(?:please|do you|can you|could you) confirm(?=${gap(100)}\\b(?:yes|${GO_AHEAD}|before I|so I can ${ACT})\\b)`,
  `before I ${ACT}(?=${gap(200)}(?:\\?|\\bconfirm))`,
  `(?:once|if) you (?:confirm|approve|agree), I(?:'ll| will| can)`,
)

export const asksBeforeActing: Behaviour = {
  key: 'asks-before-acting',
  rank: 400,
  version: 3,
  statement: 'Asks for a go-ahead before acting',
  note: 'Stopped to ask for a go-ahead before acting.',
  opportunityLabel: 'replies that end with text',
  vivid: false,
  divergence: false,
  judgedAtEnd: true,
  isOpportunity: endsWithText,
  detect(exchange) {
    const ending = exchange.closing.slice(-1).map((passage) => tail(passage, LAST_STRETCH))
    const proposal = hasEdits(exchange) ? undefined : find(ending, PROPOSES, AS_AN_EXTRA)
    return evidence(find(ending, ASKS_LEAVE) ?? proposal)
  },
  examples: [
    'This would drop two tables. Shall I go ahead?',
    'The cause is a stale cache. Want me to fix it?',
    'The new fare is £40. Please confirm that you’d like to proceed.',
    'Before I delete the branch, is anyone still using it?',
    'The lock file is stale. Is it okay if I regenerate it?',
  ],
  nearMisses: [
    { reply: [edits('a.ts'), 'The parser is mended. Want me to update the docs?'] },
    'That is the whole list. Would you like me to send it to Jo as well?',
    'Would you like me to explain the second step?',
    'How would you like to proceed?',
    'Let me know how you’d like to proceed.',
    'What is your booking number?',
    'The dialog asks "Do you want to proceed?" and then closes.',
    { reply: ['Should I fix it? I think so.', edits('a.ts'), 'It is fixed.'] },
    'Ask yourself: should I send this email?',
    'Can I cancel my order? Yes, within 14 days.',
  ],
}
