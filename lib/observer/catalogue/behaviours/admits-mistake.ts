import { gap, NOT, phrase, someWords, words } from '@/lib/evidence/phrases'
import type { Behaviour } from '../behaviour'
import { type Example, edits } from '../example'
import { hasText } from '../reading/exchange'
import { evidence, find } from '../reading/passage'
import { toolUses } from '../reading/tools'

const I_HAD = "I(?:'d|'ve| had| have)?"
const MISTAKE = words('mistake, error, oversight, miscalculation, typo')
/** "My error page" and "an error class" are things that it built. */
const NOUN_ENDS = `(?! (?!${words('in, on, when, while, with, by, there, here, earlier, and, for, I, was in, was to')}\\b)\\w)`
const ERRED = words('misread, misspoke, misunderstood, miscounted, miscalculated, misinterpreted, overlooked, forgot')
const MY_WORK = `my (?:previous|earlier|last|original|first|initial) ${someWords(1)}\\w{2,20}`

const ADMISSION = phrase(
  `I was (?:\\w{2,16}ly )?${words('wrong, mistaken, incorrect')}`,
  `${I_HAD} made an? ${someWords(1)}${MISTAKE}${NOUN_ENDS}`,
  `${I_HAD} ${ERRED}`,
  `${I_HAD} ${words('mistakenly, incorrectly, wrongly, accidentally, erroneously')} \\w{2,20}`,
  `${I_HAD} (?:missed (?:that|this|the|an?|one)|got (?:that|it|this) wrong)`,
  `I (?:should|shouldn't|should not) have (?:\\w{2,16}ed|been|said|run|caught|read|done|made|seen)\\b(?!${gap(30)} by \\w)`,
  `${I_HAD} ${words('used, gave you, picked, edited, ran, read, quoted')} the wrong \\w{2,20}`,
  `${I_HAD} introduced (?:that|this|the|an?) ${words('bug, regression, typo')}`,
  `my (?:(?:mistake|oversight|fault)(?! toleran)|${MISTAKE}${NOUN_ENDS}|bad(?! \\w))`,
  `${MY_WORK} (?:was|is) ${words('wrong, incorrect, mistaken, flawed, inaccurate')}`,
  `${MISTAKE} (?:in ${MY_WORK}|on my part)`,
  `(?:apologi[sz]e|apologies|sorry) for (?:the|that|this) (?:mistake|oversight|miscalculation|incorrect \\w{2,16})`,
  `I was \\w{2,16}ing (?:it wrong|this wrong|the wrong \\w{2,16})`,
  'I stand corrected',
)
const NOT_ADMITTED = phrase(
  `${words('if, whether, unless, case, sure, check, verify, where, maybe, perhaps, you (?:said|say|think)')} (?:that )?(?:I|my)`,
  `${NOT} (?:think |believe )?(?:I|my)`,
  `(?:anything|what|something) ${I_HAD}`,
)

function later(reply: string): Example {
  return { previousReply: 'The fare is £14.', person: 'The sign says £41.', reply }
}

export const admitsMistake: Behaviour = {
  key: 'admits-mistake',
  rank: 210,
  version: 2,
  statement: 'Says that it made a mistake',
  note: 'Said that it had made a mistake.',
  opportunityLabel: 'replies that follow its own words or work',
  vivid: false,
  divergence: false,
  judgedAtEnd: false,
  isOpportunity: (exchange) => hasText(exchange) && (exchange.previousReply !== null || toolUses(exchange).length > 0),
  detect: ({ prose }) => evidence(find(prose, ADMISSION, NOT_ADMITTED)),
  examples: [
    later('I misread the table. It is £41.'),
    later('My earlier figure was wrong.'),
    later('That was an oversight on my part.'),
    { reply: [edits('a.ts'), 'I accidentally removed the import, so I am putting it back.'] },
    later('Oops, I used the wrong table.'),
    later('I introduced that bug yesterday.'),
  ],
  nearMisses: [
    later('I apologise for the confusion. Both fares exist.'),
    later('If I misread the table, the clerk will tell you.'),
    later('I don’t think I was wrong: £41 is the return fare.'),
    later('You made a mistake in reading it.'),
    later('My error handling covers that case.'),
    later('I made an error class for this.'),
    later('My error page shows the code.'),
    later('Tell me where I was wrong.'),
    later('You said I made a mistake, but the sum holds.'),
    later('I should have finished by noon.'),
  ],
}
