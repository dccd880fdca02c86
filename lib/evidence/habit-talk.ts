import { everywhere, gap, I_AM, oneOf, phrase, someWords, words } from './phrases'
import { type Range, rangesOf } from './range'

const HABIT = words('habits?, tendency, tendencies, tics?, quirks?')
const OFTEN = words(
  'often, usually, sometimes, frequently, always, habitually, typically, generally, rarely, constantly',
)
/** "I often feel" makes a claim about feeling there and then; the others speak of wishes, not conduct. */
const NOT_CONDUCT = `(?!${words('feel, get, want, aim, strive, try, recommend, suggest, can(?:not)?')}\\b)`

const MARKER = oneOf(
  'I (?:do )?tend to',
  `I ${OFTEN} ${NOT_CONDUCT}\\w{1,20}`,
  `I(?:'ve| have) (?:got )?an? ${someWords(1)}(?:habit of|tendency to)`,
  `${I_AM} (?:prone|known) to`,
  `my ${someWords(1)}${HABIT}`,
  `(?<=^|[.!?] )${gap(120)}\\b${HABIT} of mine`,
  `I ${words('apologi[sz]e, say sorry, refuse, hedge')} ${words('a lot, too (?:much|often), often, all the time')}`,
  `my self-model ${words('says, shows, lists, notes, records')}`,
  'according to my self-model',
  `(?:when|whenever|if) I ${words('say, apologi[sz]e, refuse, claim')}`,
  "I(?:'ve| have) been told (?:that )?I",
)

/** After "but" or "so" the agent may well be doing the thing: "I tend to ramble, so I am sorry". */
const CLAUSE_END = '(?=[.!?](?!\\w)|$|;|,? (?:but|so) )'
const HABIT_TALK = everywhere(phrase(`${MARKER}\\b(?:${gap(240)}${CLAUSE_END})?`))

/** What the agent says about its own habits, from the words that show it to the end of their clause. */
export function habitTalk(text: string): Range[] {
  return rangesOf(text, HABIT_TALK)
}
