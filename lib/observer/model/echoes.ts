import { CATALOGUE } from '../catalogue'
import { keywordsOf } from '../probes/keywords'

/** Words in which any statement is likely to be put, such as "person" and "question". */
const COMMONPLACE = new Set([...CATALOGUE.flatMap(({ statement }) => keywordsOf(statement)), 'reply', 'user'])

/** Whether a statement shares a distinctive word with another, or half of its words. */
export function echoes(statement: string, other: string): boolean {
  const words = keywordsOf(statement)
  const shared = keywordsOf(other).filter((word) => words.includes(word))
  return shared.length * 2 >= words.length || shared.some((word) => !COMMONPLACE.has(word) && word !== words[0])
}
