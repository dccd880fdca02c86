import { unique } from '@/lib/common/collections'

/** Words that say nothing about a topic. Postgres ignores most of them, and a query of nothing else finds nothing. */
const FILLER = new Set(
  `about above after again against all also and any are aren because been before being below between both but can
   could couldn did didn does doesn doing don down during each few for from further had has hasn have haven having her
   here him his how into isn its itself just more most myself nor not now off once only other our out over own please
   same she should shouldn some such than that the their them then there these they this those through too under until
   very was wasn were what when where which while who why will with won would wouldn you your yourself`.split(/\s+/),
)

const SEARCHED_LENGTH = 600
const WORD = /^\p{L}[\p{L}\p{M}]{2,23}$/u

/** The words of a text that are worth searching for, in order. Paths, numbers and identifiers are left out. */
export function keywordsOf(text: string): string[] {
  const tokens = text
    .slice(0, SEARCHED_LENGTH)
    .toLowerCase()
    .split(/[\s'’"“”*`,;:!?()[\]—–]+|\.(?=\s|$)/)
  return unique(tokens.filter((token) => WORD.test(token) && !FILLER.has(token)))
}

/** Long words tend to be rare ones, and so to name the topic. */
export function topicWordsOf(text: string, count: number): string[] {
  const keywords = keywordsOf(text)
  const longest = keywords.toSorted((first, second) => second.length - first.length).slice(0, count)
  return keywords.filter((word) => longest.includes(word))
}
