import { describesThePerson, statementFault, tidyStatement } from '@/lib/patterns/statement-rules'
import { shortened } from './transcript'

const LONGEST_NOTE = 240
const CLAUSE_END = /[.!?;:—–]+\s*/

/** A note's words on one line. Empty if they describe the person or assert experience: the quote then stands alone. */
export function noteWording(worded: string): string {
  const line = shortened(worded.replace(/\s+/g, ' ').trim(), LONGEST_NOTE)
  const broken = line.split(CLAUSE_END).map((clause) => statementFault(tidyStatement(clause))?.rule)
  return describesThePerson(line) || broken.includes('person') || broken.includes('experience') ? '' : line
}
