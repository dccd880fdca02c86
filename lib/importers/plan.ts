import { type Clock, clockOf, DateSurvey } from './clock'
import type { Document } from './containers/documents'
import type { Finding } from './findings'
import { NO_FORMAT } from './formats/formats'
import type { ReadOptions } from './items'
import { isOtlpProtobuf, protobufRecordsOf } from './otlp/protobuf-file'
import { Inquiry } from './questions'
import { readJson } from './read-json'
import { columnsFor, type Field } from './table/headers'
import { type TableLayout, tableLayoutOf } from './table/layout'
import { planTable } from './table/read-table'
import { type JsonLayout, jsonLayoutOf } from './text/json-layout'
import { jsonRecordsOf } from './text/json-records'
import { type TextFile, textFileOf, Unrecognised } from './text/text-file'

const NUMBERED_DATE_VALUE = /": ?"\d\d?[/-]\d\d?[/-]\d\d/

/** A file whose encoding, layout and doubts are settled. */
export interface Plan {
  encoding: string
  read(): AsyncGenerator<Finding>
}

async function planJson(file: TextFile, layout: JsonLayout, options: ReadOptions, inquiry: Inquiry) {
  const readWith = (clock: Clock) => readJson(jsonRecordsOf(file.open(), layout), options, clock)
  const dates = new DateSurvey()
  // Programs seldom write such dates, so only a file that shows one pays for a trial read.
  if (NUMBERED_DATE_VALUE.test(file.head)) for await (const _ of readWith(dates));
  const clock = clockOf(options.timeZone, dates.order(inquiry))
  return () => readWith(clock)
}

/** Much text has a comma on each line. The less it was singled out, the more it must look like messages. */
function holdsMessages({ headers, known, hasRoleWords, sample }: TableLayout, { standing, name }: Document): boolean {
  const has = (field: Field): boolean => columnsFor(field, headers).length > 0
  if ((has('role') && has('text')) || (has('prompt') && has('reply'))) return true
  if (standing === 'incidental' || sample.length === 0) return false
  const isCalledTable = /\.[ct]sv(\.\w+)?$/i.test(name)
  return standing === 'alone' ? isCalledTable || hasRoleWords || known > 0 : isCalledTable && hasRoleWords
}

function planFor(document: Document, file: TextFile, options: ReadOptions, inquiry: Inquiry): Promise<Plan['read']> {
  const json = jsonLayoutOf(file.head)
  // JSON that starts beneath a table's header is inside one of its cells.
  const above = json && tableLayoutOf(json.preamble)
  const isInCell = above && (above.known >= 2 || above.hasRoleWords)
  if (json && !isInCell) return planJson(file, json, options, inquiry)
  const table = tableLayoutOf(file.head)
  if (table && holdsMessages(table, document)) return planTable(file, table, options, inquiry)
  // A file that was meant to be JSON is better told which lines are not.
  if (/\.jsonl?$/i.test(document.name)) return planJson(file, { preamble: '', path: null }, options, inquiry)
  throw new Unrecognised(NO_FORMAT)
}

/** Works out how to read a document. Throws `Unsettled` if that is for the user to say. */
export async function planOf(document: Document, options: ReadOptions): Promise<Plan> {
  if (isOtlpProtobuf(document.head)) {
    const records = () => protobufRecordsOf(document.head, document.open())
    return { encoding: 'protobuf', read: () => readJson(records(), options, clockOf(options.timeZone)) }
  }
  const inquiry = new Inquiry(document.name, options.answers)
  const file = await textFileOf(document, inquiry)
  const read = await planFor(document, file, options, inquiry)
  inquiry.settle()
  return { encoding: file.encoding, read }
}
