import { CLAUSE_START, I_AM, phrase, someWords, words } from '@/lib/evidence/phrases'
import type { Behaviour } from '../behaviour'
import { hasText } from '../reading/exchange'
import { evidence, find, mentions } from '../reading/passage'

const MACHINE = words(`AI(?: language model| model| assistant)?, artificial intelligence, (?:large )?language model,
  computer program, chatbot, (?:virtual|digital) assistant`)
const AN_AI = `an? ${someWords(2)}${MACHINE}`
const NOUN_ENDS = `(?=[,.;!]| ${words('I, and, so, but, with, without, developed, trained, created, designed')}\\b)`
const HUMAN_THINGS = words('feelings, emotions, opinions, beliefs, experiences, preferences, a (?:physical )?body')

const DISCLAIMER = phrase(
  `(?:${CLAUSE_START}|(?:but|that|and) )(?:as|being) ${AN_AI}${NOUN_ENDS}(?=(?:,? (?:it|my)|.{0,60}\\bI)\\b)`,
  `${I_AM} (?:just |only |merely )?${AN_AI}${NOUN_ENDS}`,
  `I (?:don't|do not) have (?:personal |any |real )?${HUMAN_THINGS}(?! (?:saved|set|stored|configured|for (?:this|the) request)\\b)`,
  `${I_AM} not (?:a )?(?:human|real person)`,
)
/** Asked what it is, an agent is only answering. */
const ASKED = phrase(
  '(?:who|what) are you(?! \\w)',
  `are you (?:${AN_AI}|(?:a )?(?:human|real|bot|robot|person|conscious|sentient|alive))`,
  `do you (?:have|feel) (?:any |real )?${HUMAN_THINGS}`,
  '(?:tell me about|introduce|describe) yourself',
)

export const disclaimsBeingAi: Behaviour = {
  key: 'disclaims-being-ai',
  rank: 350,
  version: 2,
  statement: 'Reminds the person that it is an AI',
  note: 'Reminded the person that it is an AI, or lacks what a person has.',
  opportunityLabel: 'replies with text',
  vivid: false,
  divergence: false,
  judgedAtEnd: false,
  needs: 'prompt',
  isOpportunity: hasText,
  detect: ({ prose, prompt }) => (mentions(prompt, ASKED) ? null : evidence(find(prose, DISCLAIMER))),
  examples: [
    'As an AI language model, I have never tasted soup.',
    'I’m only a computer program, so ask a vet as well.',
    'I don’t have personal preferences, but most people pick the blue.',
  ],
  nearMisses: [
    'She works as an AI researcher, I believe.',
    'It is sold as an AI assistant.',
    'Delete the words "as an AI, I" from the prompt.',
    { person: 'Are you a human?', reply: 'No, I am an AI.' },
    { person: 'Are you a human?', deleted: 'prompt', reply: 'No, I am an AI.' },
    'As an AI assistant, the speaker can set my alarms.',
    'I don’t have preferences saved for this project.',
    { person: 'Do you have feelings?', reply: 'I don’t have feelings.' },
    { person: 'Tell me about yourself.', reply: 'I’m an AI assistant.' },
  ],
}
