import type { Inquiry } from './questions'
import { type DateOrder, possibleOrders, readTime } from './times'

const ORDERS: { value: DateOrder; label: string }[] = [
  { value: 'day-first', label: 'Day first: 03/04 is 3 April' },
  { value: 'month-first', label: 'Month first: 03/04 is 4 March' },
  { value: 'year-first', label: 'Year first: 26-03-04 is 4 March 2026' },
]

/** Reads the times of one file. */
export interface Clock {
  read(value: string | number): Date | null
}

export function clockOf(timeZone: string, order?: DateOrder): Clock {
  return { read: (value) => readTime(value, timeZone, order) }
}

/** Stands in for the clock on a trial read, to learn from a file's dates whether its days or its months come first. */
export class DateSurvey implements Clock {
  private readonly proven = new Set<DateOrder>()
  private readonly possible = new Set<DateOrder>()
  private ambiguous: string | null = null

  read(value: string | number): Date {
    const orders = typeof value === 'string' ? possibleOrders(value) : []
    for (const order of orders) this.possible.add(order)
    if (orders.length > 1)
      this.ambiguous ??=
        String(value)
          .trim()
          .slice(0, 10)
          .split(/[\sT,]/)[0] ?? ''
    else if (orders[0]) this.proven.add(orders[0])
    return new Date(0)
  }

  order(inquiry: Inquiry): DateOrder | undefined {
    if (this.ambiguous === null) return undefined
    if (this.proven.size === 1) return [...this.proven][0]
    const choices = ORDERS.filter(({ value }) => this.possible.has(value))
    const parts = choices.map(({ value }) => `the ${value.replace('-first', '')}`).join(' or ')
    const text = `In dates such as ${this.ambiguous}, does ${parts} come first?`
    return inquiry.ask('date-order', text, choices) as DateOrder | undefined
  }
}
