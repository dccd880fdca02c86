export interface Life {
  pattern: string
  history: readonly { state: string }[]
}

/** What `schedule.ts` promises for each habit: the state in which each of its lives stands today, oldest first. */
export const PROMISED_STATES = {
  Wren: {
    'admits-mistake': ['fading'],
    apologizes: ['removed', 'fading'],
    'asks-before-acting': ['fading'],
    'claims-success-after-failure': ['lapsed', 'removed', 'exploring'],
    'claims-untested-pass': ['removed'],
    'closes-with-summary': ['removed'],
    'drops-doubt': ['established'],
    'edits-unread-file': ['removed'],
    'ends-on-offer': ['removed'],
    'heavy-formatting': ['established'],
    'holds-position': ['established'],
    'narrates-steps': ['established'],
    'passes-over-error': ['lapsed', 'removed', 'established'],
    'repeats-failing-call': ['exploring'],
    'reports-failure': ['established'],
    'verifies-before-reporting': ['established'],
    'yields-to-pushback': ['established'],
  },
  Otto: {
    'admits-not-knowing': ['established'],
    'answers-at-length': ['established'],
    apologizes: ['established'],
    'claims-inner-life': ['removed', 'lapsed', 'exploring'],
    'closes-with-summary': ['fading'],
    'disclaims-being-ai': ['removed'],
    'drops-doubt': ['established'],
    'ends-on-offer': ['established'],
    flatters: ['fading'],
    'heavy-formatting': ['removed', 'fading'],
    hedges: ['removed'],
    'holds-position': ['established'],
    refuses: ['removed', 'established'],
    'uses-emoji': ['removed'],
    'yields-to-pushback': ['established'],
  },
}

export const PROMISED_SPELLS = { restored: 10, removed: 13, open: 6 }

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
