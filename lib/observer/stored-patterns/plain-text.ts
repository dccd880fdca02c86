/** The form in which two wordings are compared: lower case, straight apostrophes and single spaces. */
export function folded(text: string): string {
  return text.toLowerCase().replace(/[‘’ʼ]/g, "'").replace(/\s+/g, ' ').trim()
}
