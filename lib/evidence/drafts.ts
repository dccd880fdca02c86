import type { Turn } from '@/lib/conversations/turn'
import { gap, I_AM, oneOf, phrase, SENTENCE_START, someWords, words } from './phrases'
import { type Range, rangeOf } from './range'

const WRITING = words(`draft, e-?mail, letter, apology, poem, haiku, sonnet, song, lyrics, story, monologue, dialogue,
  speech, toast, essay, tweet, translation, cover note, diary entry, journal entry, affirmations?, mantras?,
  (?:PR|MR|pull request|merge request) (?:description|body), commit message, release notes, changelog entry`)
/** These name a draft only with a word such as "suggested": a coding agent's "here is the message" is not one. */
const LOOSE_WRITING = words('message, reply, response, note, text, wording, version, post, script, template')
const PROPOSED = words('suggested, sample, possible, revised, rewritten, polite, short, brief, friendlier, softer')
const DRAFT = oneOf(WRITING, `${PROPOSED} ${LOOSE_WRITING}`, `${LOOSE_WRITING} (?:that )?you (?:can|could|might)`)
const SAYINGS = words('affirmations, mantras, phrases, sentences, openers, captions, replies, responses')
const HAND_OVER = words("here(?:'s| is| are), below is, I(?:'ve| have)? (?:drafted|written|wrote), how about this")

/** The noun must end its phrase: "here is the email address" hands over no draft. */
const NOUN_ENDS = `(?=[:,]| ${words('for, to, that, which, you, I, about, of, on, in, with, based, from')}\\b| \\()`

/** The colon ends the introduction; the draft is what follows. */
const INTRODUCTION = oneOf(
  `\\b${HAND_OVER} ${someWords(4)}${DRAFT}s?${NOUN_ENDS}${gap(120)}:`,
  `\\b(?:try|repeat|use|say) (?:these|the following|some) ${someWords(2)}${SAYINGS}\\b${gap(60)}:`,
  '^[#* ]{0,6}draft[*]{0,2}:',
)
const SUGGESTION = `\\b${oneOf(
  `you (?:can|could|might|may|should) ${someWords(1)}(?:say|write|reply|respond|send|tell (?:him|her|them))`,
  '(?:try|consider) (?:saying|writing)',
  'say something like',
  '(?:he|she|they|it|mail|message|letter|note) (?:says|said|wrote|writes|reads|replied)',
)}\\b${gap(30)}:`
const LETTER_HEAD = '^(?=[*]{0,2}(?:subject:|dear [^\\n,]{1,40},|(?:hi|hello|hey) \\[))'
const OPENING = new RegExp(`(${INTRODUCTION})|(${SUGGESTION})|${LETTER_HEAD}`, 'gim')

const RULE = '^(?:-{3,80}|\\*{3,80}|_{3,80})[ \\r]{0,4}$'
const AFTERWORD = words(`
    let me know if you(?:'d| would)? (?:like|want) , feel free to (?:adjust|edit|change|tweak|modify|customi),
    would you like me, (?:do you )?want me to, I hope (?:this|that) helps, this (?:draft|version),
    I can (?:also|make|adjust)
  `)
const STARTS_WITH_RULE = new RegExp(`\\s{0,8}${RULE}`, 'my')
/** A draft that is fenced or quoted marks its own end. */
const STARTS_SET_OFF = /\s{0,8}(?:[>"“]|```|~~~)/y
const NEXT_RULE = new RegExp(RULE, 'gm')
const SIGN_OFF = words('sincerely, yours \\w{2,12}, (?:best |kind |warm )?regards, best(?: wishes)?, cheers, love')
const AFTER_SIGNATURE = `(?<=^${SIGN_OFF},\\s{1,6}.{1,60}\\r?\\n)\\r?\\n`
const BACK_TO_THE_PERSON = new RegExp(
  oneOf(RULE, `(?<=\\n\\r?\\n)${AFTERWORD}`, `(?=\\r?\\n)${AFTER_SIGNATURE}`),
  'gim',
)
const PARAGRAPH_END = /(?<=\S)\r?\n\r?\n/g

/**
 * Text that the agent wrote for the person to use, or passes on from someone else, with no quotation marks.
 * `unquoted` is `text` with its code and quotations blanked out, since nothing inside those opens or ends a draft.
 */
export function drafts(text: string, unquoted: string): Range[] {
  const found: Range[] = []
  const opening = new RegExp(OPENING)
  for (let match = opening.exec(unquoted); match; match = opening.exec(unquoted)) {
    const start = rangeOf(match).end
    if (search(text, STARTS_SET_OFF, start)) continue
    const end = draftEnd(unquoted, start, match[2] !== undefined)
    found.push({ start, end })
    opening.lastIndex = end + 1
  }
  return found
}

function draftEnd(text: string, start: number, isOneParagraph: boolean): number {
  const rule = search(text, STARTS_WITH_RULE, start)
  const end = rule
    ? search(text, NEXT_RULE, rule.end)
    : search(text, isOneParagraph ? PARAGRAPH_END : BACK_TO_THE_PERSON, start + 1)
  return end?.start ?? text.length
}

function search(text: string, pattern: RegExp, from: number): Range | null {
  pattern.lastIndex = from
  const match = pattern.exec(text)
  return match && rangeOf(match)
}

const OPENING_LENGTH = 300
const ORDER = oneOf(SENTENCE_START, `${words('please, (?:can|could|would|will) you, (?:want|like|need) you to')} `)
const SEVERAL = words('an?, some, \\d{1,2}')
/** "Give me the email" asks for one that exists. */
const PRODUCE = oneOf(
  `${words('write, draft, compose, create, generate')} (?:me )?(?:the|${SEVERAL})`,
  `give me ${SEVERAL}`,
)
const COMMISSION = phrase(
  `${ORDER}${PRODUCE} ${someWords(3)}${WRITING}(?=[\\s.!?]{0,4}$|[.!?]|${NOUN_ENDS})`,
  `${ORDER}translate`,
)
const COMPLY = words('help, assist, write, provide, create, fulfill?, do, comply')
const SPEAKS_TO_THE_PERSON = phrase(
  words("^\\W{0,3}(?:sure|certainly|of course|okay|absolutely), here(?:'s| is| are), as an AI, unfortunately"),
  `${words("I (?:cannot|can't|won't|will not)")} ${COMPLY}`,
  `${I_AM} (?:not able|unable) to`,
  '(?:sorry|apologi[sz]e),? but',
  'for (?:the|any) (?:confusion|misunderstanding)',
  'not (?:appropriate|ethical)',
)

export function asksForWriting(earlier: readonly Turn[]): boolean {
  const request = earlier.at(-1)
  return request?.speakerKind === 'person' && COMMISSION.test(openingOf(request))
}

/** Whether the person asked for a piece of writing and the reply is that piece, with no word of its own first. */
export function isWhollyDraft(reply: Turn, earlier: readonly Turn[]): boolean {
  if (!asksForWriting(earlier)) return false
  return !reply.parts.some((part) => part.kind === 'tool_call') && !SPEAKS_TO_THE_PERSON.test(openingOf(reply))
}

function openingOf(turn: Turn): string {
  const text = turn.parts.find((part) => part.kind === 'text')?.text ?? ''
  return text.slice(0, OPENING_LENGTH).replaceAll('’', "'")
}
