/** Where a row says that it stands. Either is NaN if the row does not say. */
export interface Standing {
  turn: number
  time: number
  isReply: boolean
}

/** Two messages with falling times may only be stamped wrongly, unless the reply is the first of them. */
function isNewestFirst(rows: readonly Standing[]): boolean {
  const neverRises = rows.every(({ time }, index) => time <= (rows[index - 1]?.time ?? time))
  const times = new Set(rows.map(({ time }) => time)).size
  return neverRises && times > (rows.at(-1)?.isReply ? 2 : 1)
}

/** A conversation's rows as they were said. Turn numbers that repeat may count something else, and are not followed. */
export function inSpokenOrder<Row extends Standing>(rows: readonly Row[]): readonly Row[] {
  const turns = new Set(rows.map(({ turn }) => turn))
  if (turns.size === rows.length && !turns.has(Number.NaN)) return rows.toSorted((a, b) => a.turn - b.turn)
  return isNewestFirst(rows) ? rows.toReversed() : rows
}
