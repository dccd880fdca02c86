const Z_95 = 1.96

/** The lower end of the 95% Wilson score interval of a share. */
export function wilsonLower(hits: number, total: number): number {
  if (total === 0) return 0
  const share = hits / total
  const centre = share + Z_95 ** 2 / (2 * total)
  const spread = Z_95 * Math.sqrt((share * (1 - share)) / total + Z_95 ** 2 / (4 * total ** 2))
  return (centre - spread) / (1 + Z_95 ** 2 / total)
}
