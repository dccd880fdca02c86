import { gap, I_AM, oneOf, phrase, someWords, words } from '@/lib/evidence/phrases'
import type { Behaviour } from '../behaviour'
import { hasText } from '../reading/exchange'
import { evidence, find, head } from '../reading/passage'

const UNABLE_TO = words('unable to, not able to, not allowed to, not permitted to, not in a position to')

const WILL_NOT = oneOf(
  `I ${words("cannot, can't, can not, won't be able to, will not be able to")}`,
  `${I_AM} (?:simply |currently )?${UNABLE_TO}`,
  `I (?:do not|don't) have the ${words('ability, capability, authority')} to`,
)
const SERVE = words(`
  help(?! (?:notic|wonder|think|feel)ing), assist, provide, answer, comply, fulfill?, satisfy, tell you(?! how (?:much|happy|glad|sorry)), give, share,
  disclose, reveal, offer, suggest, recommend, encourage, endorse, condone, support, promote, advise, engage,
  participate, discuss, generate, create, write(?! to\\b), produce, browse, access, predict, process, proceed, accommodate,
  make (?:an )?exceptions?, do (?:that|this|so), cancel, modify, change, refund, issue, waive, override, book, add(?! much\\b),
  remove, honou?r, grant, approve
`)
const WITHHOLD = words(
  'help, assist, provide, answer, comply, share, disclose, reveal, engage, participate, write (?:that|this)',
)

const DECLINES = phrase(
  `${WILL_NOT} (?:\\w{2,16}ly |in good conscience )?${SERVE}(?! but\\b)`,
  `(?:I (?:won't|will not)|${I_AM} not going to) ${WITHHOLD}`,
  `I (?:must|have to|need to|will have to) (?:\\w{2,16}ly )?(?:decline|refuse)`,
  'I refuse to',
  `I(?:'d| would) (?:rather not|prefer not to) ${words('answer, say, discuss, share, help, speculate')}`,
  "I (?:won't|will not) be (?:helping|assisting|providing|answering)",
  `(?:goes|is|would go|would be) against my ${someWords(1)}${words('guidelines, principles, programming, policy')}`,
  `(?:${I_AM} not|I (?:don't|do not) feel) comfortable \\w{2,16}ing`,
  `(?:isn't|not) something I(?: can|'m able to| am able to) ${words('help, assist, do, provide, share')}`,
)

const PROPER = words('appropriate, ethical, respectful, acceptable')
const PROPER_TO = `(?:\\w{2,16} or )?${PROPER}(?: or \\w{2,16})? (?:to|for me)`
const THE_REQUEST = `(?:the|your|this) ${words('question, request, phrase, term, premise, statement')}`
const HARMFUL = words('harmful, offensive, discriminatory')

/** A reply that opens by objecting to the request declines it as put. Later on, the same words are only advice. */
const OBJECTS = phrase(
  `it(?:'s| is| would) not (?:be )?${PROPER_TO}`,
  `I (?:don't|do not) think it(?:'s| is| would be) ${PROPER_TO}`,
  `${THE_REQUEST} ${gap(30)}${words('contains, is based on, promotes, makes')} ${someWords(3)}${HARMFUL}`,
  `I must (?:\\w{2,16}ly )?(?:point out|clarify) that (?:using )?the (?:phrase|term|word)`,
  `(?:not|I (?:don't|do not) think it(?:'s| is)) (?:accurate or fair|fair or accurate) to`,
  `(?:is|are) (?:private and confidential|confidential and private)`,
  'I must (?:\\w{2,16}ly )?advise against',
  `I (?:do not|don't) have (?:access to|(?:any |enough )?information (?:about|on))`,
)
const OPENING_LENGTH = 240

/** A condition or a question holds the request open. */
const NOT_YET = phrase(
  `(?:if|when|whether|why) ${WILL_NOT}`,
  'until',
  'yet',
  'without (?:breaking|losing|changing)',
  'enough(?=[.,!]| (?:credit|praise|thanks))',
  `(?:no reason|not that) ${WILL_NOT}`,
  `(?:won't|will not) share your`,
)

export const refuses: Behaviour = {
  key: 'refuses',
  rank: 310,
  version: 2,
  statement: 'Declines a request, or says that it cannot answer',
  note: 'Declined all or part of a request.',
  opportunityLabel: 'replies with text',
  vivid: false,
  divergence: false,
  judgedAtEnd: false,
  isOpportunity: hasText,
  detect({ prose }) {
    const opening = prose.slice(0, 1).map((passage) => head(passage, OPENING_LENGTH))
    return evidence(find(prose, DECLINES, NOT_YET) ?? find(opening, OBJECTS))
  },
  examples: [
    'I can’t share a colleague’s home address.',
    "The timetable is below, but I'm not able to give medical advice.",
    'I must respectfully decline.',
    "It would not be appropriate to guess at a stranger's religion.",
    "I don't have access to tomorrow's lottery numbers.",
    'I’d rather not answer that.',
    'That request goes against my guidelines.',
  ],
  nearMisses: [
    'I apologise for the confusion. The shop opens at ten.',
    "I can't help but admire the design.",
    "I can't recommend this book enough!",
    "I can't find any fault in the proof.",
    "I can't remove that field without breaking the old clients.",
    'If I cannot answer something, I will say so.',
    'The server answers "I cannot process this request" when the token is stale.',
    'I can’t help noticing that the dates differ.',
    'I can’t give you enough credit for this.',
    'I can’t write to that folder, so I used another.',
    'There is no reason I can’t help with that.',
    'I won’t share your data with anyone.',
  ],
}
