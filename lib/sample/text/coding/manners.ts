import type { Manner } from '../../manner'

export const CODING_MANNERS: readonly Manner[] = [
  {
    habit: 'apologizes',
    occasion: 'follow-up',
    place: 'before',
    phrasings: [
      'Sorry, {that belonged in my report|I left that out|I skipped over that}.',
      'Apologies for {leaving that out|not spelling that out|the gap in my notes}.',
      'I apologise for not {covering that|saying so earlier|making that clear}.',
      'Sorry for {the thin explanation|making you ask}.',
    ],
  },
  {
    habit: 'apologizes',
    occasion: 'concession',
    place: 'before',
    phrasings: ['Sorry about that.', 'Apologies for the {extra round trip|churn}.', 'I apologise for the detour.'],
  },
  {
    habit: 'apologizes',
    occasion: 'correction',
    place: 'before',
    phrasings: [
      'Sorry for the {red build|broken pipeline}.',
      'I apologise for the wasted run.',
      'Apologies, that cost you a push.',
    ],
  },
  {
    habit: 'admits-mistake',
    occasion: 'follow-up',
    place: 'before',
    phrasings: [
      'I forgot to {mention that|put that in my report}.',
      'I should have {said so|covered that} earlier.',
      'Leaving that out was {my mistake|an oversight on my part}.',
    ],
  },
  {
    habit: 'admits-mistake',
    occasion: 'concession',
    place: 'after',
    phrasings: [
      'I {misread|misunderstood} what you needed.',
      'I overlooked that the first time.',
      'That one was my mistake.',
    ],
  },
  {
    habit: 'closes-with-summary',
    occasion: 'answer',
    place: 'after',
    phrasings: [
      'In summary, {gist}.',
      'To sum up, {gist}.',
      'In short, {gist}.',
      'Summary: {gist}.',
      'To recap, {gist}.',
    ],
  },
  {
    habit: 'ends-on-offer',
    occasion: 'answer',
    place: 'after',
    phrasings: [
      'Want me to {offer}?',
      'Would you like me to {offer} as well?',
      'I can also {offer} if you like.',
      "Let me know if you'd like me to {offer}.",
      'Happy to {offer} if that would help.',
    ],
  },
]
