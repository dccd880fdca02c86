import type { Dice } from './dice'

export type Slots = Readonly<Record<string, string>>

const SLOT = /\{(\w+)\}/g
const CHOICE = /\{([^{}]*\|[^{}]*)\}/g

/** Replaces each `{name}` with its slot. Code goes through this alone, since its braces and bars are not choices. */
export function fill(text: string, slots: Slots): string {
  return text.replace(SLOT, (_, name: string) => {
    const value = slots[name]
    if (value === undefined) throw new Error(`The sample has no value for {${name}} in: ${text}`)
    return value
  })
}

/** Fills the slots, then settles each `{this|that}` on one of its choices. */
export function word(dice: Dice, text: string, slots: Slots = {}): string {
  return fill(text, slots).replace(CHOICE, (_, choices: string) => dice.pick(choices.split('|')))
}
