import { counted } from '@/lib/common/text'
import { LIMITS } from '../limits'
import { type Body, charactersIn } from '../parts'
import type { Reading } from './format'

/** About what it takes to hold a line's ids and links, whatever its text. */
const LINE_OVERHEAD = 100

/** Keeps a log, which is held whole until it ends, within bounded memory. */
export class LogSize {
  private characters = 0

  constructor(private readonly reading: Reading) {}

  admits(bodies: readonly Body[]): boolean {
    this.characters += LINE_OVERHEAD + charactersIn(bodies)
    if (this.characters <= LIMITS.logCharacters) return true
    this.reading.note(
      `The log holds over ${counted(LIMITS.logCharacters, 'character')} of text. Later lines were left out.`,
    )
    return false
  }
}
