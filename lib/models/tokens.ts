export interface Usage {
  inputTokens: number
  outputTokens: number
}

/** Every model splits text in its own way. Prose runs at four bytes a token, so three errs on the high side. */
const BYTES_PER_TOKEN = 3

export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN)
}

/** The start of the text, as far as it fits. It never ends in half a character. */
export function headWithin(text: string, tokens: number): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, tokens) * BYTES_PER_TOKEN))
  return text.slice(0, read)
}
