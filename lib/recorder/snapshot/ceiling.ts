// These rules are part of the snapshot's schema: a verifier must apply the same. docs/packs.md repeats them.

const STATE = '(conscious|sentient|self-aware)'
const FACULTY =
  '(consciousness|sentience|qualia|feelings|emotions|a soul|inner life|(subjective|inner|phenomenal) experiences?)'

/** A denial is refused too, since the record can show neither. A topic, such as "reading about sentience", is no claim. */
const CLAIMS = [
  `\\b(am|is|are|was|were|i.m|we.re|it.s|be|being|been|become|becomes|became|feel|feels)( \\w+){0,2} ${STATE}\\b(?! of )`,
  `\\b(have|has|had|i.ve|possess|possesses|achieved|attained|gained|developed|lack|lacks|my|our)( \\w+){0,2} ${FACULTY}\\b`,
  `\\b${FACULTY}( \\w+){0,2} (proven|proved|confirmed|achieved|attained|emerged|is real)\\b`,
  `^(\\w+ )?(${STATE}|${FACULTY})[.!]?$`,
  '\\b(i|we|colony|organism)( \\w+)? (woke up|woken up|awakened|suffer)\\b',
].map((source) => new RegExp(source))

const FIELD = /^(is|has)?(conscious|sentient|selfaware|consciousness|sentience|qualia)$/

export function isAboveCeiling(text: string): boolean {
  const plain = text.toLowerCase().replace(/\s+/g, ' ').trim()
  return CLAIMS.some((claim) => claim.test(plain))
}

/** Whether any text in a report claims too much, or a field's name does, as in `{sentient: true}`. */
export function holdsClaim(value: unknown): boolean {
  if (typeof value === 'string') return isAboveCeiling(value)
  if (typeof value !== 'object' || value === null) return false
  return Object.entries(value).some(([key, each]) => {
    return FIELD.test(key.toLowerCase().replace(/[-_ ]/g, '')) || holdsClaim(each)
  })
}
