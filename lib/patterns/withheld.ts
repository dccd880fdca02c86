import { isActionKey } from '@/lib/client/action-key'
import { PHRASE_KEY_PREFIX } from '@/lib/client/phrase-key'
import { MODEL_NAMED } from './amendments'
import type { Pattern } from './pattern'

const TAG_LENGTH = 6

function kindOf(key: string): string {
  if (key.startsWith(PHRASE_KEY_PREFIX)) return 'Stock phrase'
  if (isActionKey(key)) return 'Mispredicted action'
  return key.startsWith(MODEL_NAMED) ? 'Model’s pattern' : 'Steward’s pattern'
}

/**
 * A pattern that is not built in, as someone who may not read conversations sees it. A stock phrase is conversation
 * text, and a steward or a model may have quoted some. Keys are random or keyed hashes, so they give away no words.
 */
export function withoutWords(pattern: Pattern): Pattern {
  return { ...pattern, statement: `${kindOf(pattern.key)} ${pattern.key.slice(-TAG_LENGTH)}` }
}
