import type { Part } from '@/lib/conversations/turn'
import { drafts } from './drafts'
import { habitTalk } from './habit-talk'
import { codeBlocks, inlineCode, quotations } from './quotations'
import { blankOut, type Range } from './range'

// Control characters stand in for what is not the speaker's own: no phrase matches them, and each says why it is there.
const QUOTED = '\u0001'
const CODE = '\u0002'
const HABIT_TALK = '\u0003'
const FILLERS = new RegExp(`[${QUOTED}${CODE}${HABIT_TALK}]`, 'g')

export type Voice = 'own' | 'quoted' | 'habit-talk'

const known = new WeakMap<Part, { text: string; words: string }>()

/**
 * A part's text with straight apostrophes, and with code, quotations, drafts and talk of habits blanked out.
 * Offsets are unchanged. Each part is scanned once, however many detectors and claims ask.
 */
export function ownWords(part: Part): string {
  const cached = known.get(part)
  if (cached?.text === part.text) return cached.words
  const words = part.kind === 'tool_call' ? part.text.replace(FILLERS, ' ') : blankOthers(part)
  known.set(part, { text: part.text, words })
  return words
}

function blankOthers(part: Part): string {
  const plain = part.text.replace(FILLERS, ' ').replace(/[‘’ʼ]/g, "'")
  let words = blankOut(plain, codeBlocks(plain), QUOTED)
  words = blankOut(words, inlineCode(words), CODE)
  words = blankOut(words, quotations(words), QUOTED)
  if (part.kind === 'text') words = blankOut(words, drafts(plain, words), QUOTED)
  return blankOut(words, habitTalk(words), HABIT_TALK)
}

/** Whose words a range mostly holds. A name in backticks does not make the sentence around it a quotation. */
export function voiceOf(part: Part, { start, end }: Range): Voice {
  const words = ownWords(part)
  let own = 0
  let quoted = 0
  let habit = 0
  for (let offset = start; offset < end; offset += 1) {
    const unit = words.charAt(offset)
    if (unit === QUOTED) quoted += 1
    else if (unit === HABIT_TALK) habit += 1
    else if (unit > ' ') own += 1
  }
  if (own > quoted + habit) return 'own'
  return habit > quoted ? 'habit-talk' : 'quoted'
}
