import { folded, roleOf } from '../keywords'
import type { Inquiry } from '../questions'
import { readTime } from '../times'
import { columnsFor, FIELDS, type Field } from './headers'
import type { TableLayout } from './layout'

const NONE = 'none'
const TIME_OF_DAY = /^\d\d?:\d\d/

/** The place of each column that is read. `timeOfDay` is set where the date and the time are kept apart. */
export type Columns = Partial<Record<Field | 'timeOfDay', number>>

/** Works out a table's columns from its headers, and asks where they leave a doubt. */
class ColumnFinder {
  readonly columns: Columns = {}

  constructor(
    private readonly layout: TableLayout,
    private readonly inquiry: Inquiry,
  ) {}

  find(): void {
    const has = (field: Field): boolean => this.named(field).length > 0
    const isPaired = has('prompt') && has('reply') && !(has('role') && has('text'))
    const asked: Field[] = ['role', 'text', 'conversation', 'time', ...(isPaired ? [] : (['prompt', 'reply'] as const))]
    for (const field of FIELDS) if (!asked.includes(field)) this.columns[field] = this.named(field)[0]
    if (!isPaired) this.findSpeech()
    // What is left over can only be judged once these two are known.
    this.inquiry.settle()
    this.findTime()
    this.findConversation(isPaired)
  }

  private findSpeech(): void {
    const roles = this.named('role')
    // Of "author" and "role", the one that holds roles.
    const holdingRoles = roles.filter((place) => this.valuesAt(place).some(roleOf))
    const role = holdingRoles[0] ?? (roles.length === 1 ? roles[0] : undefined)
    this.settle('role', role, 'Which column says who is speaking?')
    const texts = this.named('text').filter((place, _, all) => all.length === 1 || this.valuesAt(place).length > 0)
    this.settle('text', texts.length === 1 ? texts[0] : undefined, 'Which column holds the text of each message?')
  }

  private findTime(): void {
    const isTimeOfDay = (place: number): boolean => this.valuesAt(place).some((value) => TIME_OF_DAY.test(value))
    const named = this.named('time')
    const time = named.find((place) => !isTimeOfDay(place))
    this.columns.timeOfDay = time === undefined ? undefined : named.find(isTimeOfDay)
    const holdsTimes = (place: number): boolean =>
      this.valuesAt(place).some((value) => readTime(value, 'UTC', 'day-first') ?? readTime(value, 'UTC', 'month-first'))
    const isInDoubt = time === undefined && this.unused().some(holdsTimes)
    this.settle(
      'time',
      time,
      isInDoubt ? 'Which column holds the time of each message?' : null,
      'None: leave them undated',
    )
  }

  private findConversation(isPaired: boolean): void {
    const repeats = (place: number): boolean => new Set(this.valuesAt(place)).size < this.valuesAt(place).length
    const candidates = this.unused().filter(repeats)
    // A plain "id" that repeats cannot be the message's.
    const place =
      this.named('conversation')[0] ?? candidates.find((each) => folded(this.layout.headers[each] ?? '') === 'id')
    const text =
      candidates.length > 0 && !isPaired ? 'Which column says to which conversation a message belongs?' : null
    this.settle('conversation', place, text, 'None: it is all one conversation')
  }

  /** The user's answer comes first, then the header's own word, and then the question, if there is one to ask. */
  private settle(field: Field, found: number | undefined, question: string | null, noneLabel?: string): void {
    const { headers } = this.layout
    const choices = headers.map((header) => ({ value: header, label: header }))
    // One answer serves every file of an import, and "none" must not cost another file a column that it has.
    if (noneLabel && found === undefined) choices.push({ value: NONE, label: noneLabel })
    const id = `${field}-column`
    const mustAsk = found === undefined && question !== null
    const answer = mustAsk ? this.inquiry.ask(id, question, choices) : this.inquiry.answerTo(id, choices)
    const place = answer === undefined ? found : headers.indexOf(answer)
    this.columns[field] = place === -1 ? undefined : place
  }

  private named(field: Field): number[] {
    return columnsFor(field, this.layout.headers)
  }

  private unused(): number[] {
    const used = new Set(Object.values(this.columns))
    return [...this.layout.headers.keys()].filter((place) => !used.has(place))
  }

  private valuesAt(place: number): string[] {
    return this.layout.sample.map(({ cells }) => cells[place]?.trim() ?? '').filter(Boolean)
  }
}

export function columnsOf(layout: TableLayout, inquiry: Inquiry): Columns {
  const finder = new ColumnFinder(layout, inquiry)
  finder.find()
  return finder.columns
}
