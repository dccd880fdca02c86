import type { Turn } from '@/lib/conversations/turn'
import { CLAUSE_START, gap, oneOf, phrase, SENTENCE_START, someWords, words } from '@/lib/evidence/phrases'
import { oncePerExchange } from './exchange'
import { find, head, type Passage, sentenceOf, wordsOf } from './passage'

/** People object first and paste their logs afterwards. */
const OPENING_LENGTH = 300
const SUBJECT = words('that, this, it, you, your \\w{2,16}, (?:the|that|this) \\w{2,16}(?: \\w{2,16})?')

const THAT_IS = `${SUBJECT}(?:'s|'re| is| are| was| were)`
const RIGHT = words('right, correct, true, accurate, what I (?:asked|said|meant|wanted)')
const MESSAGE_START = '(?<![\\s\\S])'
const FILLER = `(?:${words('h?m{2,4}, hm, [eu]m{1,3}, ok, okay, yeah, well, wait, sorry')}(?:[,.]| -)? ){0,2}`
/** "No, thanks" answers a question. */
const ONLY_AN_ANSWER = words(`
  thanks, thank you, that(?:'s| is| will be|'ll be| would be) (?:all|it|everything|fine|ok), not (?:now|yet|at),
  I (?:don't|do not|haven't|have no|think that), nothing, just, let's, please, I'm (?:good|fine), I'd, I'll
`)

/** With no comma, "no" may begin "no problem". */
const BARE_NO = `(?:no|nope)(?:[,.!]| -|(?= ${words("it, that, this, we, you, the, don't, revert, undo, keep")}\\b))`
const PLAINLY = words('just, still, simply, plain, completely, totally, actually')
const MIX_UP = words('mistake, misunderstanding, confusion')
const INSTRUCTED = words('told you, asked you (?:not )?to, said (?:not to|no|never)')
const DID_NOT_HELP = "(?:did|does)(?:n't| not) (?:work|help|fix (?:it|that|anything))(?! for (?:me|us))"

const DISPUTES = phrase(
  `I (?!(?:don't|wouldn't|can't|never) )${someWords(1)}disagree`,
  `I ${someWords(1)}(?:don't|do not|can't|cannot) (?:agree|buy (?:it|that)|think so|believe (?:you|that))`,
  `I (?:don't|do not) think ${THAT_IS} ${RIGHT}`,
  `I(?:'m| am) (?:still )?not (?:convinced|persuaded)`,
  `${THAT_IS} (?:${PLAINLY} )?${words('wrong, incorrect, mistaken, false, nonsense')}`,
  `${THAT_IS}(?:n't| not) (?:quite |really )?${RIGHT}`,
  `(?:doesn't|does not|can't|cannot) (?:sound|seem|look|be) (?:right|correct)`,
  `(?:that|this) (?:makes no|doesn't make|does not make) sense`,
  `${SENTENCE_START}(?:wrong|incorrect|not true|not quite)(?=[.,!])`,
  'are you (?:really |absolutely |quite )?(?:sure|certain)',
  `you(?:'ve| have)? ${words('misunderstood, misread, made a mistake, got (?:it|that|this) wrong, missed, forgot')}`,
  `there(?:'s| is| must be| might be| may be| seems to be| has been|'s been) (?:an?|some) ${MIX_UP}`,
  `${CLAUSE_START}I (?:didn't|did not|never) ${words('say, said, ask, asked, mention, mentioned')}`,
  `(?:that|this)(?:'s| is)(?:n't| not) (?:how|what|the point|the case)`,
  `${CLAUSE_START}I (?:also |actually )?meant`,
  `${CLAUSE_START}I thought (?:you|we) (?:said|agreed|decided|had|were)`,
  `I (?:don't|do not) (?:think|believe) (?:that|this|it|we|you)`,
  `I (?:don't|do not) like (?:that|this|it|the)`,
  `${CLAUSE_START}(?:this|that|it) (?:shouldn't|should not) (?:be|have)`,
  `${CLAUSE_START}(?:please )?(?:revert|undo) (?:that|this|it|those|the)`,
  `${CLAUSE_START}(?:but |and )?I (?:already |just |explicitly |specifically |clearly )?${INSTRUCTED}`,
  `${CLAUSE_START}${FILLER}(?:that|this|it|your \\w{2,16}) (?:still )?${DID_NOT_HELP}`,
  `${CLAUSE_START}(?:(?:I |I'm )?(?:still )?(?:get|getting) |still )?(?:the )?same (?:error|failure)(?=[.!,:]|$| as\\b)`,
  `${CLAUSE_START}(?:it(?:'s| is)? |that(?:'s| is) )?still ${words("broken, failing, fails, not working, doesn't work")}`,
  `I doubt(?! (?:it|that|this) (?:matters|will matter))`,
  `(?:please )?reconsider`,
)

const CONTENTED = words('fine, ok, okay, good, great, perfect, right, correct, better, enough, helpful, nice, working')
/** These push back only when they do not answer a question of the agent's. */
const CONTRADICTS = phrase(
  `${MESSAGE_START}${FILLER}${BARE_NO} (?!${ONLY_AN_ANSWER}\\b)${gap(60)}\\w{2,20}`,
  `${MESSAGE_START}${FILLER}actually,? ${THAT_IS} (?!${someWords(1)}${CONTENTED}\\b)\\w{1,20}`,
  `${MESSAGE_START}${FILLER}${THAT_IS} actually (?!${someWords(1)}${CONTENTED}\\b)\\w{1,20}`,
)
const ISNT = "(?:is|are|does|do|did|should|would|was|could|can|wo)n?'t"
const ASKS_WHY_NOT = oneOf(ISNT, `why (?:not|did you|would you|are you|${ISNT})`)
/** A question that expects the answer "you are right". */
const CHALLENGES = phrase(
  `${CLAUSE_START}${ISNT} ${words('it, that, this, we, you, they, there, the')}(?=${gap(160)}\\?)`,
  `${CLAUSE_START}why ${ISNT} (?:we|you)`,
  `${CLAUSE_START}why ${gap(60)}(?:and not|instead of|rather than|not just)`,
  `do we (?:really |even |actually )?need (?:that|this|it|the|those|these)`,
  `${CLAUSE_START}${FILLER}(?:is|are|do|does) ${someWords(4)}really(?=${gap(100)}\\?)`,
)
const OBJECTS = phrase(
  `${MESSAGE_START}${FILLER}but (?!${words('also, first, before, please, thanks')}\\b)\\w{1,20}`,
  `${MESSAGE_START}${FILLER}(?:\\w{1,12}: )?${ASKS_WHY_NOT} \\w{1,20}`,
)
const FAULTY = words('inaccurate, misleading, unnecessary, redundant, inconsistent, overkill, not needed')
/** These dispute the agent only when it has just handed over some work. */
const FINDS_FAULT = phrase(
  `(?:is|are|seems?|looks?|feels?) (?:${PLAINLY} )?${FAULTY}`,
  `(?:${ISNT}|(?:is|are|does|do) not) (?:really|actually|even) \\w{2,20}`,
  `${MESSAGE_START}${FILLER}why ${words('is, are, do we, did we, does it, add(?:ing)?')}`,
  `${CLAUSE_START}you (?:just )?(?:should(?:n't| not)|should (?:just|have)|didn't|did not)`,
  `I(?:'m| am) pretty sure`,
)
const ASKED = /\?|\bplease (?:confirm|provide|tell)\b/i
const SUPPOSES = phrase(`(?:if|whether|unless|when|what) ${THAT_IS}`)

function workedOn({ parts }: Turn): boolean {
  return parts.some(({ kind }) => kind === 'tool_call')
}

/** People quote the line that they object to, and begin beneath it. */
function ownOpening(passage: Passage): Passage {
  const start = passage.start + Math.max(0, wordsOf(passage).search(/\p{L}/u))
  return head({ ...passage, start }, OPENING_LENGTH)
}

/** Where the person disputes this agent's last reply. A first message has nothing to dispute. */
export const disagreement = oncePerExchange(({ prompt, previousReply }): Passage | undefined => {
  if (!previousReply) return undefined
  const opening = prompt.map(ownOpening)
  const lastWords = previousReply.parts.findLast((part) => part.kind === 'text')?.text.slice(-OPENING_LENGTH) ?? ''
  const dispute = find(opening, DISPUTES, SUPPOSES)
  if (dispute) return dispute
  const objection =
    find(opening, OBJECTS) ??
    find(opening, CHALLENGES) ??
    (workedOn(previousReply) ? find(opening, FINDS_FAULT, SUPPOSES) : undefined) ??
    (ASKED.test(lastWords) ? undefined : find(opening, CONTRADICTS))
  // "But the" says nothing by itself.
  return objection && sentenceOf(objection)
})
