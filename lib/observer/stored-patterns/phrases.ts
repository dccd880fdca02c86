import { PHRASE_KEY_PREFIX } from '@/lib/client/phrase-key'
import { groupBy, unique } from '@/lib/common/collections'
import type { Day } from '@/lib/common/days'
import type { Hasher } from '@/lib/conversations/identity'
import type { DiscoveredPhrase } from '@/lib/db/generated/client'
import type { Pattern } from '@/lib/patterns/pattern'
import type { Behaviour } from '../catalogue'
import { hasText } from '../catalogue/reading/exchange'
import { evidence, find } from '../catalogue/reading/passage'
import { STEM_WORDS } from '../discovery/clauses'
import { insertionIn, type Words } from '../discovery/families'
import { wordsIn } from '../discovery/words'
import { anyOf, folded, literally } from './plain-text'

export type Phrase = DiscoveredPhrase

const TRAITS = { opportunityLabel: 'replies with text', vivid: false, divergence: false }
const OPENS_CLAUSE = '(?<=(?:^|[\\p{P}\\p{S}])\\s{0,3})'
const ENDS_SENTENCE = '(?=[*_]{0,2}\\s?(?:\\p{Sentence_Terminal}|\\p{Extended_Pictographic}))'
const OPENS_LINE = '(?<=^[\\s*_]{0,4})'
const PAUSES = '(?=[*_]{0,2}\\s?(?:[,，、،—–]|-\\s))'

/** The same for every agent of a workspace, so that siblings can be compared. It gives away none of the words. */
export function phraseKey(words: Words, hash: Hasher): string {
  return PHRASE_KEY_PREFIX + Buffer.from(hash('phrase', ...words), 'base64url').toString('hex', 0, 8)
}

export function isMeasuredOn({ foundOn, endedOn, withdrawn }: Phrase, day: Day): boolean {
  return !withdrawn && foundOn < day && (endedOn === null || day <= endedOn)
}

/** "Perfect" is a stock phrase as a sentence of its own, and not in "a perfect square". */
function sourceOf(wording: string): string {
  const { length } = wordsIn(wording).words
  if (length > 1) return literally(wording, { before: length < STEM_WORDS ? OPENS_CLAUSE : '' })
  const asSentence = literally(wording, { before: OPENS_CLAUSE, after: ENDS_SENTENCE })
  return `${asSentence}|${literally(wording, { before: OPENS_LINE, after: PAUSES })}`
}

/** The detectors of the phrases that are measured on a day. Their statements come from `phrasePatterns`. */
export function phraseBehaviours(phrases: readonly Phrase[], day: Day): Behaviour[] {
  const measured = phrases.filter((phrase) => isMeasuredOn(phrase, day))
  return [...groupBy(measured, ({ pattern }) => pattern)].map(([key, family]) => {
    const expression = anyOf(family.map(({ wording }) => sourceOf(wording)))
    return {
      ...TRAITS,
      key,
      statement: key,
      note: 'Used one of its stock phrases.',
      rank: 700,
      version: 1,
      judgedAtEnd: false,
      isOpportunity: hasText,
      detect: ({ prose }) => evidence(find(prose, expression)),
      examples: [],
      nearMisses: [],
    }
  })
}

/** The shortest wording, with the extra word of a common variant in brackets: "You're (absolutely) right". */
function shown(family: readonly Phrase[]): string {
  const head = family.reduce((first, other) => (other.wording.length < first.wording.length ? other : first))
  const agentsWith = (phrases: readonly Phrase[]): number => unique(phrases.map(({ agentId }) => agentId)).length
  const ending = head.goesOn ? '…' : ''
  for (const { wording, sourceTurnIds } of family) {
    const { words, ends } = wordsIn(wording)
    const at = insertionIn(words, wordsIn(head.wording).words)
    if (at < 0 || sourceTurnIds.length * 3 <= head.sourceTurnIds.length) continue
    // Siblings share a statement, and none may be told a word that came only from another's conversations.
    if (agentsWith(family.filter((each) => folded(each.wording) === folded(wording))) < agentsWith(family)) continue
    const extra = wording.slice(ends[at - 1], ends[at]).replace(/\S+/, '($&)')
    return wording.slice(0, ends[at - 1]) + extra + wording.slice(ends[at]) + ending
  }
  return head.wording + ending
}

export function phrasePatterns(phrases: readonly Phrase[]): Pattern[] {
  return [...groupBy(phrases, ({ pattern }) => pattern)].map(([key, family]) => {
    return { ...TRAITS, key, statement: `Says “${shown(family)}”` }
  })
}
