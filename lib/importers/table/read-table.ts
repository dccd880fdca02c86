import { EthogramError } from '@/lib/common/errors'
import { counted } from '@/lib/common/text'
import { type Clock, clockOf } from '../clock'
import type { Fields } from '../fields'
import type { Finding } from '../findings'
import { type Gathered, Gathering } from '../formats/gathering'
import type { ReadOptions } from '../items'
import { folded, roleOf } from '../keywords'
import { LIMITS } from '../limits'
import { readNative } from '../native'
import type { Inquiry } from '../questions'
import { reasonOf } from '../refusal'
import type { TextFile } from '../text/text-file'
import { cellOf, detailOf, timeCellOf } from './cells'
import { type Columns, columnsOf } from './columns'
import { DELIMITERS, type TableLayout } from './layout'
import { inSpokenOrder } from './order'
import { isQuoted } from './quoting'
import { type Row, rowsOf } from './rows'
import { type Survey, surveyOf } from './survey'

const FORMAT = { key: 'table', label: 'Table of messages' }

interface Table {
  layout: TableLayout
  rows(): AsyncGenerator<Row>
  columns: Columns
  survey: Survey
  clock: Clock
  options: ReadOptions
}

/** A row with its messages in the native format, which lack only their time. */
interface Entry {
  row: Row
  messages: Fields[]
}

async function* bodyRows(all: AsyncIterable<Row>, { headerRow, headers }: TableLayout): AsyncGenerator<Row> {
  for await (const row of all) {
    // Files that were joined end to end repeat their header.
    const isHeader = row.cells.length > 1 && row.cells.every((cell, place) => !cell || cell.trim() === headers[place])
    if (row.number > headerRow && !isHeader) yield row
  }
}

function messagesIn(row: Row, { columns, survey, layout }: Table): Fields[] {
  if (row.cells.slice(layout.headers.length).some((cell) => cell.trim() !== '')) {
    throw new EthogramError(
      'invalid',
      'The row has more cells than the header. Put quotation marks around text that holds the separator.',
    )
  }
  if (row.cells.length <= (columns.text ?? columns.prompt ?? 0))
    throw new EthogramError('invalid', 'The row ends before its text.')
  const reply = { role: 'assistant', model: detailOf(row, columns.model), reasoning: cellOf(row, columns.reasoning) }
  if (columns.text === undefined) {
    return [
      { role: 'user', content: cellOf(row, columns.prompt) },
      { ...reply, content: cellOf(row, columns.reply) },
    ]
  }

  const content = cellOf(row, columns.text)
  const word = cellOf(row, columns.role)
  const role = roleOf(word) ?? survey.roles.get(folded(word))
  if (!role) throw new EthogramError('invalid', 'The row’s role is missing or not known.')
  if (role === 'skip') return []
  const [name, tool, callId, error] = [columns.name, columns.tool, columns.callId, columns.error].map((place) =>
    detailOf(row, place),
  )
  if (role === 'assistant') {
    const call = { id: callId, function: { name: tool, arguments: content } }
    return [tool && callId ? { ...reply, tool_calls: [call] } : { ...reply, content }]
  }
  if (role !== 'tool') return [{ role, content, name }]
  return [
    { role, content, name: tool ?? name, tool_call_id: callId, is_error: error ? /^(true|yes|1)$/i.test(error) : null },
  ]
}

function findingOf({ id, rows: entries }: Gathered<Entry>, { columns, clock, options }: Table): Finding {
  let where = ''
  try {
    const placed = entries.map(({ row, messages }) => {
      where = `row ${row.number}`
      const cell = timeCellOf(row, columns)
      const time = cell === null ? null : clock.read(cell)
      if (cell === null || time) {
        return {
          messages: messages.map((message) => ({ ...message, created_at: time?.getTime() })),
          turn: Number(detailOf(row, columns.turn) ?? Number.NaN),
          time: time?.getTime() ?? Number.NaN,
          isReply: messages[0]?.role === 'assistant',
        }
      }
      throw new EthogramError(
        'invalid',
        'Its time cannot be read, so its conversation was left out. Write times as 2026-03-02 09:00.',
      )
    })
    where = `the conversation at row ${entries[0]?.row.number}`
    const agent = entries.map(({ row }) => detailOf(row, columns.agent)).find(Boolean)
    const messages = inSpokenOrder(placed).flatMap((each) => each.messages)
    return { conversation: readNative({ id, agent, messages }, options) }
  } catch (error) {
    return { skipped: { where, reason: reasonOf(error) } }
  }
}

function detailsOf({ layout, columns }: Table): string[] {
  const used = new Set(Object.values(columns))
  const holdsValues = (place: number): boolean => layout.sample.some((row) => cellOf(row, place) !== '')
  const unread = layout.headers.filter((_, place) => !used.has(place) && holdsValues(place))
  return [
    `separated by ${DELIMITERS[layout.delimiter]}`,
    ...(unread.length > 0 ? [`not read: ${unread.join(', ')}`] : []),
  ]
}

async function* readRows(table: Table): AsyncGenerator<Finding> {
  yield { format: FORMAT, details: detailsOf(table) }
  const gathering = new Gathering<Entry>()
  const standsAlone = table.columns.text === undefined && table.columns.conversation === undefined
  let id: string | null = null
  let lastRow = table.layout.headerRow
  let lastGoodRow = lastRow
  try {
    for await (const row of table.rows()) {
      lastRow = row.number
      try {
        const entry = { row, messages: messagesIn(row, table) }
        // A spreadsheet's merged cells give the id only on a conversation's first row.
        if (cellOf(row, table.columns.conversation) !== '') id = detailOf(row, table.columns.conversation)
        lastGoodRow = row.number
        const complete = standsAlone ? [{ id, rows: [entry] }] : gathering.add(id, entry, row.cells.join('').length)
        for (const each of complete) yield findingOf(each, table)
        yield 'tick'
      } catch (error) {
        yield { skipped: { where: `row ${row.number}`, reason: reasonOf(error) } }
        if (row.number - lastGoodRow < LIMITS.unreadableInARow) continue
        throw new EthogramError('invalid', `${counted(LIMITS.unreadableInARow, 'row')} in a row could not be read.`)
      }
    }
  } catch (error) {
    yield { skipped: { where: `row ${lastRow + 1} onward`, reason: reasonOf(error) } }
  }
  for (const each of gathering.held()) yield findingOf(each, table)
}

/** Settles what the table leaves open, and gives the means to read it. */
export async function planTable(file: TextFile, layout: TableLayout, options: ReadOptions, inquiry: Inquiry) {
  const columns = columnsOf(layout, inquiry)
  const quoted = await isQuoted(file, layout)
  const rows = (): AsyncGenerator<Row> => bodyRows(rowsOf(file.open(), layout.delimiter, quoted), layout)
  const survey = await surveyOf(rows(), columns, layout.headers.length, inquiry)
  const clock = clockOf(options.timeZone, survey.order)
  return (): AsyncGenerator<Finding> => readRows({ layout, rows, columns, survey, clock, options })
}
