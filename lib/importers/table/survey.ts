import { storable } from '@/lib/common/text'
import { DateSurvey } from '../clock'
import { folded, type Role, roleOf } from '../keywords'
import type { Inquiry } from '../questions'
import { reasonOf } from '../refusal'
import type { DateOrder } from '../times'
import { cellOf, timeCellOf } from './cells'
import type { Columns } from './columns'
import type { Row } from './rows'

/** More strange roles than this are stray text and not roles, and their rows are skipped with that reason. */
const MOST_ROLE_QUESTIONS = 20
const LONGEST_ROLE = 40

const ROLE_CHOICES = [
  { value: 'user', label: 'A person' },
  { value: 'assistant', label: 'The assistant' },
  { value: 'system', label: 'The system: a prompt or other context' },
  { value: 'tool', label: 'A tool' },
  { value: 'skip', label: 'Nobody: leave these rows out' },
]

export interface Survey {
  order: DateOrder | undefined
  /** What the user said of each role that is not known, by its folded name. */
  roles: Map<string, Role | 'skip'>
}

/** Goes through a whole table before any of it is read, as the date that settles the order may be in its last row. */
export async function surveyOf(
  rows: AsyncIterable<Row>,
  columns: Columns,
  width: number,
  inquiry: Inquiry,
): Promise<Survey> {
  const dates = new DateSurvey()
  const strangeRoles = new Map<string, string>()
  try {
    for await (const row of rows) {
      // A row that is cut or spills over has its cells in the wrong columns.
      if (cellOf(row, columns.text ?? columns.prompt) === '' || row.cells.slice(width).some(Boolean)) continue
      dates.read(timeCellOf(row, columns) ?? '')
      const role = cellOf(row, columns.role)
      const isStrange = role.length <= LONGEST_ROLE && folded(role) !== '' && !roleOf(role)
      if (isStrange && strangeRoles.size < MOST_ROLE_QUESTIONS) strangeRoles.set(folded(role), storable(role))
    }
  } catch (error) {
    // The full read reports it, with its place.
    reasonOf(error)
  }

  const roles: Survey['roles'] = new Map()
  for (const [key, role] of strangeRoles) {
    const answer = inquiry.ask(`role-${key}`, `Who is speaking in the rows marked “${role}”?`, ROLE_CHOICES)
    if (answer) roles.set(key, answer as Role | 'skip')
  }
  return { order: dates.order(inquiry), roles }
}
