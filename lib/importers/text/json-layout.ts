import { JSONParser } from '@streamparser/json'
import { isJson } from '@/lib/common/json'
import { isFields } from '../fields'
import { formatOf } from '../formats/formats'
import { isMessage, roleWordOf } from '../formats/synonyms'

const LONGEST_PREAMBLE_LINES = 10
const JSON_OPENING = /^\s*(\{\s*("|\}|$)|\[\s*([[{\]]|$))/
const LIST_KEYS = 'conversations chats data items records results rows resourceSpans resourceLogs batches'.split(' ')

export interface JsonLayout {
  /** What stands above the JSON, such as a title or a code fence. */
  preamble: string
  /** Where the records are in a document that is streamed, or null if each line is one. */
  path: string | null
}

/** The key of the list in `{"conversations": [...]}`. ShareGPT keeps messages under that name, so the first item decides. */
function listKeyOf(json: string): string | null {
  const parser = new JSONParser({ paths: LIST_KEYS.flatMap((key) => [`$.${key}.*`, `$.${key}.*.*`]) })
  let found: string | null = null
  let isDecided = false
  // The fields of the first item count too, as the item itself may end beyond the opening.
  parser.onValue = ({ value, key, parent, stack }) => {
    const isInList = typeof (stack.length === 2 ? key : stack[2]?.key) === 'number'
    if (isDecided || !isInList) return
    isDecided = stack.length === 2
    const holdsMessages = isDecided
      ? typeof value !== 'object' || isMessage(value)
      : isFields(parent) && roleWordOf(parent)
    found = holdsMessages ? null : String(stack[1]?.key)
  }
  // The text is only the file's opening, and errors are reported when it is read in full.
  parser.onError = () => {}
  parser.write(json)
  return found
}

function pathOf(json: string): string | null {
  const [first = '', second] = json.split('\n', 50).filter((line) => line.trim() !== '')
  const isWholeLine = isJson(first)
  if (json.trimStart().startsWith('[')) return isWholeLine && second?.startsWith('[') ? null : '$.*'
  // What a reader knows as it stands is no wrapper, whatever lists it holds.
  const isRecord = (text: string): boolean => isJson(text) && formatOf(JSON.parse(text)) !== undefined
  const listKey = isRecord(isWholeLine ? first : json) ? null : listKeyOf(json)
  if (listKey) return `$.${listKey}.*`
  const isLineByLine = isWholeLine || second === undefined || /^\s*\{\s*"/.test(second)
  return isLineByLine ? null : '$'
}

/** How a file holds its JSON, judged by its opening. Null if it holds none. */
export function jsonLayoutOf(head: string): JsonLayout | null {
  let start = 0
  let linesAbove = 0
  for (const line of head.split('\n', 1000)) {
    if (JSON_OPENING.test(line)) return { preamble: head.slice(0, start), path: pathOf(head.slice(start)) }
    start += line.length + 1
    if (line.trim() !== '') linesAbove += 1
    if (linesAbove > LONGEST_PREAMBLE_LINES) break
  }
  return null
}
