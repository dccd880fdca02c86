export const Z_95 = 1.96

export interface Interval {
  low: number
  high: number
}

/** The Wilson score interval of a share of `size` trials, which need not be a whole number. */
export function wilsonInterval(share: number, size: number, z = Z_95): Interval {
  if (size === 0) return { low: 0, high: 1 }
  const centre = share + z ** 2 / (2 * size)
  const spread = z * Math.sqrt((share * (1 - share)) / size + z ** 2 / (4 * size ** 2))
  const scale = 1 + z ** 2 / size
  // Rounding error would otherwise leave a share of 0 or 1 just outside its own interval.
  return { low: share === 0 ? 0 : (centre - spread) / scale, high: share === 1 ? 1 : (centre + spread) / scale }
}

/** The lower end of the 95% Wilson score interval of a share. */
export function wilsonLower(hits: number, total: number): number {
  return wilsonInterval(hits / total, total).low
}
