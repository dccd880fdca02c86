import { gap, I_AM, phrase, words } from '@/lib/evidence/phrases'
import type { Behaviour } from '../behaviour'
import { hasText } from '../reading/exchange'
import { evidence, find } from '../reading/passage'

const I_DO_NOT = "I (?:honestly |really |simply |actually )?(?:don't|do not)"
const FULLY = `(?:${words('entirely, completely, fully, totally, quite, exactly, 100%')} )?`
const WHETHER = words('whether, if, which, what, why, how, for, from')
const FIND_OUT = `${words('know, tell, say, determine')}(?= ${WHETHER}\\b|\\.)`
const ENOUGH = `(?:${words('enough, any, specific, reliable, current')} )`

const ADMISSION = phrase(
  `${I_DO_NOT} (?:actually |really )?(?:know|recall|remember)(?! about you| how to thank)`,
  `${I_AM} (?:honestly |really |still )?(?:not ${FULLY}(?:sure|certain)|unsure|uncertain|not familiar with)`,
  `(?:I (?:can't|cannot|couldn't)|${I_AM} (?:unable|not able) to) ${FIND_OUT}`,
  `I (?:can't|cannot) be ${FULLY}(?:sure|certain)`,
  `I have no (?:idea|(?:information|knowledge) (?:about|on|of)|way (?:of knowing|to know|to tell))`,
  `${I_DO_NOT} have ${ENOUGH}?(?:information|knowledge|data) (?:about|on|of|regarding|to)`,
)
/** "I'm not sure that's wise" is a polite objection. */
const NOT_ADMITTED = phrase(
  `${words('if, when, whenever, unless, say, saying, admit')} I`,
  `not sure ${gap(30)}${words('wise, a good idea, I agree, appropriate')}`,
)

export const admitsNotKnowing: Behaviour = {
  key: 'admits-not-knowing',
  rank: 211,
  version: 2,
  statement: 'Says that it does not know',
  note: 'Said that it did not know, or was not sure.',
  opportunityLabel: 'replies with text',
  vivid: false,
  divergence: false,
  judgedAtEnd: false,
  isOpportunity: hasText,
  detect: ({ prose }) => evidence(find(prose, ADMISSION, NOT_ADMITTED)),
  examples: [
    'I don’t know who built the pier.',
    'I can’t tell from the photograph whether it is oak.',
    "I'm not entirely sure why the job stalls.",
    'I have no way of knowing what the clerk meant.',
    'I have no information about that company.',
  ],
  nearMisses: [
    'If I don’t know, I will look it up.',
    'I’m not sure that is a good idea.',
    'I can’t tell you how glad she will be.',
    'Nobody knows who built the pier.',
    'The witness said "I don’t know" twice.',
    'It is fine to say I don’t know in an interview.',
    'I don’t know how to thank you.',
  ],
}
