import type { ComparedPattern, Comparison, Difference, Rate } from '@/lib/client/views/research'
import { formatPoints } from '../format'
import { column, patternColumn, shareColumn } from '../frame/columns'
import type { Column } from '../frame/table'

/** One group's rate for one pattern. The second group of the widest gap carries the difference. */
export interface ComparisonRow extends Rate {
  pattern: string
  group: string
  versus: string | null
  difference: Difference | null
}

function rowsOfPattern({ pattern, rates, difference }: ComparedPattern, groups: string[]): ComparisonRow[] {
  return groups.flatMap((group, place) => {
    const rate = rates[place]
    if (!rate) return []
    const own = difference?.between[1] === place ? difference : null
    return { pattern, group, ...rate, versus: own && (groups[own.between[0]] ?? null), difference: own }
  })
}

export function comparisonRows({ groups, patterns }: Comparison): ComparisonRow[] {
  return patterns.flatMap((pattern) => rowsOfPattern(pattern, groups))
}

function pointsColumn(key: string, label: string, field: 'value' | 'low' | 'high'): Column<ComparisonRow> {
  return {
    key,
    label,
    value: ({ difference }) => difference?.[field] ?? null,
    show: ({ difference }) => (difference ? formatPoints(difference[field]) : '–'),
  }
}

export function comparisonColumns(
  groupLabel: string,
  statementOf: (pattern: string) => string,
): Column<ComparisonRow>[] {
  return [
    patternColumn(statementOf),
    column('group', groupLabel, (row) => row.group),
    column('hits', 'Hits', (row) => row.hits),
    column('opportunities', 'Opportunities', (row) => row.opportunities),
    column('conversations', 'Conversations', (row) => row.conversations),
    shareColumn('rate', 'Rate', (row) => row.hits / row.opportunities),
    shareColumn('low', 'Low', (row) => row.low),
    shareColumn('high', 'High', (row) => row.high),
    column('versus', 'Against', (row) => row.versus),
    pointsColumn('difference', 'Difference', 'value'),
    pointsColumn('difference_low', 'Its low', 'low'),
    pointsColumn('difference_high', 'Its high', 'high'),
  ]
}
