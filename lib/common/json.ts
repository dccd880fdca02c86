/** Undefined if the text is not whole JSON. To refuse such text, use `parseJson`. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

export function isJson(text: string): boolean {
  return jsonIn(text) !== undefined
}
