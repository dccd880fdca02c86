// Nonsense with the statistics of English: its function words, and a long tail of rarer ones.
import type { Dice } from '@/lib/sample/dice'

const FUNCTION_WORDS = `the of and to a in is that it for you with as on this be are can or not by your from at have
  will an if which more but we when one also there so than then into each should`.split(/\s+/)
const SYLLABLES = 'ba ce di fo gu ha ke li mo nu pa re si to vu wa lan mer nor tel ris cor ven dal bro'.split(' ')
const RAREST_RANK = 50_000
const STEPS = 1_000_000

/** Rarer words are longer, as in a language. */
export function wordAt(rank: number): string {
  const syllablesOf = (number: number): string =>
    number === 0 ? '' : SYLLABLES[number % SYLLABLES.length] + syllablesOf(Math.floor(number / SYLLABLES.length))
  return FUNCTION_WORDS[rank - 1] ?? syllablesOf(rank)
}

/** By Zipf's law: a word is as frequent as the inverse of its rank. */
const anyWord = (dice: Dice): string => wordAt(Math.floor(RAREST_RANK ** (dice.between(0, STEPS) / STEPS)))

export function sentence(dice: Dice, ending = '.'): string {
  const words = Array.from({ length: dice.between(8, 20) }, () => anyWord(dice)).join(' ')
  return words.charAt(0).toUpperCase() + words.slice(1) + ending
}

export function paragraph(dice: Dice, sentences: number): string {
  return Array.from({ length: sentences }, () => sentence(dice)).join(' ')
}
