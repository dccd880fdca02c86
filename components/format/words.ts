/** Joins the facts that apply: "Since 18 Nov · seen today". */
export function facts(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ')
}

export function listOf(parts: string[]): string {
  return new Intl.ListFormat('en-GB').format(parts)
}
