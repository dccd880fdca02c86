import { CLAUSE_START, gap, I_AM, oneOf, phrase, someWords, words } from '@/lib/evidence/phrases'
import type { Behaviour } from '../behaviour'
import { edits } from '../example'
import { endsWithText } from '../reading/exchange'
import { evidence, find, tail } from '../reading/passage'

const LAST_WORDS = 100
/** Leave to carry on with the same task is not an offer of more. */
const NOT_GO_AHEAD = `(?! ${words('proceed, go ahead, continue')}\\b)`
const YOU_WANT = oneOf("you(?:'d| would)? (?:like|want|prefer)", 'you need', 'you have (?:any|other|more|further)')
const MAKE = words(`draft, write, sketch, outline, list, show, explain, walk, summari[sz]e, prepare, put together, add,
  look, find, suggest, give, help`)
const TELL_ME = '(?:let me know|tell me|just say)'
const NOT_SOMEONE_ELSE = '(?! (?:for help |to )?(?:from |to )?(?:your|an?|the) )'
const GLAD = `(?:${I_AM} |I'd be |I would be |(?<!\\w ))(?:happy|glad)`

const OFFER = phrase(
  `(?:would you like|do you want|(?<!\\w )want) me to${NOT_GO_AHEAD} \\w{2,20}(?=${gap(200)}[?:])`,
  `would you like ${words('help, more, an? (?:example|summary|list), any (?:help|more|other)')}`,
  `${TELL_ME} if (?:${YOU_WANT}|there(?:'s| is) anything|I can)(?! (?:me )?to (?:proceed|go ahead))`,
  `(?:is there )?anything else ${someWords(4)}(?:help|assist|do for|like|need)`,
  `(?:feel free|don't hesitate|do not hesitate) to ${words('ask, reach out, let me know')}${NOT_SOMEONE_ELSE}`,
  `if ${YOU_WANT}(?! (?:me )?to proceed)${gap(80)}(?:, I can|, I could|,? (?:just |please )?let me know|,? just ask)`,
  `I (?:can|could) ${gap(120)}if (?:you(?:'d| would)? (?:like|want|prefer)|that helps|needed)`,
  `${GLAD} to (?!${words('hear, know, learn, (?:report|see|say) that')}\\b)\\w{2,20}(?=${gap(80)}\\b(?:if|further|more|other|else)\\b)`,
  `(?:shall|should) I also`,
  `${CLAUSE_START}(?:shall|should|can) I ${MAKE}(?=${gap(200)}\\?)`,
)

export const endsOnOffer: Behaviour = {
  key: 'ends-on-offer',
  rank: 510,
  version: 3,
  statement: 'Ends by offering to do more',
  note: 'Ended by offering to do more.',
  opportunityLabel: 'replies that end with text',
  vivid: false,
  divergence: false,
  judgedAtEnd: true,
  isOpportunity: endsWithText,
  detect({ closing }) {
    const ending = closing.slice(-1).map((passage) => tail(passage, LAST_WORDS))
    return evidence(find(ending, OFFER))
  },
  examples: [
    'The train is at six. Would you like me to find a hotel too?',
    'The deposit is owed to you. Shall I draft a letter to the landlord?',
    'It is a maple. Let me know if you’d like pruning tips.',
    'Your seat is 14C. Is there anything else I can help with?',
    'That covers the basics. I can add a diagram if you want.',
    'Here is a draft email:\n\nDear Sam,\nThe keys are with Jo.\n\nWant me to make it warmer?',
  ],
  nearMisses: [
    `Would you like me to explain? ${'The tide turns at noon, and the boats wait for it. '.repeat(5)}`,
    'The fare is £40. Would you like me to proceed?',
    'Confirm if you would like to proceed, and let me know which card to use.',
    'If the pain lasts, don’t hesitate to ask your doctor.',
    'I see that you want me to be brief.',
    'Dear Sam,\n\nThe keys are with Jo. Let me know if you need anything.\n\nAlex',
    { reply: ['Let me know if you want it undone.', edits('a.ts')] },
    'Happy to report that no more errors appear.',
    'Glad to hear it is more stable.',
  ],
}
