/** Plain columns: the first to the left and the figures to the right. */
export function table(rows: readonly (readonly (string | number)[])[]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => String(row[column] ?? '').length))
  const pad = (cell: string | number, column: number): string =>
    column === 0 ? String(cell).padEnd(widthOf(column)) : String(cell).padStart(widthOf(column))
  return rows.map((row) => row.map(pad).join('  ')).join('\n')
}
