/** Text as a JavaScript string, in single quotes. */
export function literal(text: string): string {
  return `'${text.replace(/['\\]/g, '\\$&').replace(/[\r\n]/g, ' ')}'`
}

/** Text as one word of a POSIX shell. */
export function shellWord(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`
}
