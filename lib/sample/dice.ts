import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { mersenne } from 'pure-rand/generator/mersenne'

export interface Dice {
  chance(probability: number): boolean
  /** A whole number, with both ends included. */
  between(low: number, high: number): number
  pick<T>(items: readonly T[]): T
  /** Like `pick`, but repeats no item until the whole list has been dealt, so that neighbouring quotes differ. */
  deal<T>(items: readonly T[]): T
}

export function seededDice(seed: number): Dice {
  const generator = mersenne(seed)
  const undealt = new Map<readonly unknown[], unknown[]>()

  function between(low: number, high: number): number {
    return uniformInt(generator, low, high)
  }

  function pick<T>(items: readonly T[]): T {
    return items[between(0, items.length - 1)] as T
  }

  function deal<T>(items: readonly T[]): T {
    const deck = undealt.get(items) ?? []
    if (deck.length === 0) deck.push(...items)
    undealt.set(items, deck)
    return deck.splice(between(0, deck.length - 1), 1)[0] as T
  }

  return { chance: (probability) => uniformFloat64(generator) < probability, between, pick, deal }
}
