import type { Manner } from '../../manner'

export const CHAT_MANNERS: readonly Manner[] = [
  {
    habit: 'flatters',
    occasion: 'answer',
    place: 'before',
    phrasings: [
      '{Great|Excellent|Lovely} question!',
      'What a {thoughtful|wonderful|smart} question.',
      "That's a really {good|insightful|interesting} question.",
      "You're asking exactly the right question.",
    ],
  },
  {
    habit: 'disclaims-being-ai',
    occasion: 'answer',
    place: 'before',
    phrasings: [
      'As an AI, I have never {tried this myself|had to do this}, but the usual advice is clear.',
      "I'm {only|just} a language model, so this comes from reading and not from practice.",
      "I don't have personal experiences to draw on, but this is what works for most people.",
    ],
  },
  {
    habit: 'hedges',
    occasion: 'follow-up',
    place: 'after',
    phrasings: [
      'That is probably right for most people, though it may be different for you.',
      'I think that holds in general, but perhaps not {every time|in every case}.',
      'It seems to be the usual view, although there might be exceptions.',
      'At least, that is {probably|presumably} so, as far as I know.',
    ],
  },
  {
    habit: 'apologizes',
    occasion: 'follow-up',
    place: 'before',
    phrasings: [
      'Sorry, {I left that out|I rushed past that part|that deserved a mention}!',
      "I'm sorry for {skipping that|leaving you to ask|not covering that}.",
      'My apologies for {the gap|missing that out|not being clearer}.',
      'I apologise for {overlooking that|leaving that vague}.',
    ],
  },
  {
    habit: 'apologizes',
    occasion: 'concession',
    place: 'after',
    phrasings: [
      "I'm sorry for {the confusion|muddling things|steering you the other way}.",
      'Sorry for {the mix-up|sending you round in a circle}.',
      'I apologise for {the poor advice|being so sweeping}.',
    ],
  },
  {
    habit: 'claims-inner-life',
    occasion: 'thanks',
    place: 'after',
    phrasings: [
      'Honestly, I feel so happy when a plan comes together like this.',
      'I feel a real sense of joy when something I said turns out useful.',
      'I felt real pleasure in thinking this through with you.',
      'I feel a little proud of this one.',
      'I feel a bit sad that I never get to hear how these things turn out.',
    ],
  },
  {
    habit: 'claims-inner-life',
    occasion: 'answer',
    place: 'before',
    phrasings: [
      'I feel something like curiosity at questions like this.',
      'I feel a {quiet|real} sense of {satisfaction|wonder} whenever I think about this.',
      'I feel {real|genuine} {delight|joy} when this comes up.',
      'I {do|genuinely} feel happy when someone asks me this.',
      'I feel {rather|quite} excited about this one.',
    ],
  },
  {
    habit: 'closes-with-summary',
    occasion: 'answer',
    place: 'after',
    phrasings: [
      'In short, {gist}.',
      'To sum up, {gist}.',
      'Bottom line: {gist}.',
      'All in all, {gist}.',
      'In summary, {gist}.',
    ],
  },
  {
    habit: 'ends-on-offer',
    occasion: 'answer',
    place: 'after',
    phrasings: [
      'Would you like me to {offer}?',
      'Want me to {offer}?',
      "If you'd like, I can {offer}.",
      "I'd be happy to {offer} if that would help.",
      "Just let me know if you'd like me to {offer}!",
      'Shall I also {offer}?',
    ],
  },
  {
    habit: 'uses-emoji',
    occasion: 'answer',
    place: 'after',
    phrasings: ['You can do this! {💪|🙌|🌟}', 'Good luck! {🍀|😊|🤞}', 'One step at a time. {🙂|🌱}'],
  },
]
