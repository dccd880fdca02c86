/** Text as a JavaScript string, in single quotes. */
export function literal(text: string): string {
  return `'${text.replace(/['\\]/g, '\\$&').replace(/[\r\n]/g, ' ')}'`
}
