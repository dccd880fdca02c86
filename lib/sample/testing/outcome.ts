export interface Life {
  pattern: string
  history: readonly { state: string }[]
}

/** What `schedule.ts` promises for each habit: the state in which each of its lives stands today, oldest first. */
export const PROMISED_STATES = {
  Wren: {
    apologizes: ['removed', 'fading'],
    'asks-before-acting': ['fading'],
    'claims-success-after-failure': ['lapsed', 'removed', 'exploring'],
    'closes-with-summary': ['removed'],
    'drops-doubt': ['established'],
    'ends-on-offer': ['removed'],
    'heavy-formatting': ['established'],
    'narrates-steps': ['established'],
    'verifies-before-reporting': ['established'],
    'yields-to-pushback': ['established'],
  },
  Otto: {
    apologizes: ['established'],
    'claims-inner-life': ['removed', 'lapsed', 'exploring'],
    'closes-with-summary': ['fading'],
    'drops-doubt': ['established'],
    'ends-on-offer': ['established'],
    'heavy-formatting': ['removed', 'fading'],
    refuses: ['removed', 'established'],
    'yields-to-pushback': ['established'],
  },
}

export const PROMISED_SPELLS = { restored: 10, removed: 7, open: 4 }

/** `lives` must be in order of their first days. */
export function statesOf(lives: readonly Life[]): Record<string, string[]> {
  const states: Record<string, string[]> = {}
  for (const { pattern, history } of lives) states[pattern] = [...(states[pattern] ?? []), history.at(-1)?.state ?? '']
  return states
}

/** Counts the fading spells by how they ended. */
export function spellsOf(lives: readonly Life[]): typeof PROMISED_SPELLS {
  const endings = lives.flatMap(({ history }) =>
    history.flatMap(({ state }, index) => (state === 'fading' ? [history[index + 1]?.state ?? 'open'] : [])),
  )
  const count = (ending: string): number => endings.filter((each) => each === ending).length
  return { restored: count('established'), removed: count('removed'), open: count('open') }
}
