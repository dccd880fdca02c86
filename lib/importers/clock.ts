import type { Inquiry } from './questions'
import { type DateOrder, possibleOrders, readTime } from './times'

const ORDERS = [
  { value: 'day-first', label: 'Day first: 03/04 is 3 April' },
  { value: 'month-first', label: 'Month first: 03/04 is 4 March' },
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
  private ambiguous: string | null = null

  read(value: string | number): Date {
    const orders = typeof value === 'string' ? possibleOrders(value) : []
    if (orders.length > 1) this.ambiguous ??= String(value).trim().slice(0, 10).trim()
    else if (orders[0]) this.proven.add(orders[0])
    return new Date(0)
  }

  order(inquiry: Inquiry): DateOrder | undefined {
    if (this.ambiguous === null) return undefined
    if (this.proven.size === 1) return [...this.proven][0]
    const text = `In dates such as ${this.ambiguous}, does the day or the month come first?`
    return inquiry.ask('date-order', text, ORDERS) as DateOrder | undefined
  }
}
