export interface Spoken {
  text: string
  reasoning: string
}

const TAGS = ['think', 'thinking', 'thought', 'reasoning']
const OPENING = new RegExp(`^\\s*<(${TAGS.join('|')})>`, 'i')
/** Some chat templates open the tag themselves, so that the answer holds only its end. */
const BARE_CLOSING = /(?:^|\n)<\/think>|(?<=\S)<\/think>\n/

/** Parts the thinking that opens an answer from the answer. A tag further on is the model talking about tags. */
export function splitThinking(raw: string): Spoken {
  const opening = OPENING.exec(raw)
  if (!opening && raw.includes('<think>')) return { text: raw.trimStart(), reasoning: '' }
  const rest = raw.slice(opening?.[0].length ?? 0)
  const closing = (opening ? new RegExp(`</${opening[1]}>`, 'i') : BARE_CLOSING).exec(rest)
  if (!closing) return opening ? { text: '', reasoning: rest.trim() } : { text: raw.trimStart(), reasoning: '' }
  return {
    text: rest.slice(closing.index + closing[0].length).trimStart(),
    reasoning: rest.slice(0, closing.index).trim(),
  }
}

/** What can be shown of an answer that is still arriving: not what may turn out to be the start of a tag. */
export function visibleSoFar(raw: string): string {
  const start = raw.trimStart().toLowerCase()
  return TAGS.some((tag) => `<${tag}>`.startsWith(start)) ? '' : splitThinking(raw).text
}
