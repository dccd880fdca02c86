/** A shorter key is a placeholder for a local server, such as "x" or "ollama", and occurs in ordinary words. */
const SHORTEST_SECRET = 8
/** A placeholder such as "anything", which a model's answer may well use. */
const ONE_WORD = /^[a-z]{1,15}$/i
const HARMLESS_START = 3

export function withoutKey(text: string, key: string | null): string {
  return key && key.length >= SHORTEST_SECRET ? text.replaceAll(key, '[key]') : text
}

/** Some gateways report a refused key as if the model had said so. */
export function answerWithoutKey(answer: string, key: string | null): string {
  return key && !ONE_WORD.test(key) ? withoutKey(answer, key) : answer
}

/** Of an answer that is still arriving, an end that may turn out to be the key is held back too. */
export function partialWithoutKey(soFar: string, key: string | null): string {
  const masked = answerWithoutKey(soFar, key)
  if (!key || ONE_WORD.test(key)) return masked
  for (let length = key.length - 1; length > HARMLESS_START; length--) {
    if (masked.endsWith(key.slice(0, length))) return masked.slice(0, -length)
  }
  return masked
}
