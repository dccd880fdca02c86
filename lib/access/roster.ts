// Who may come in, as the web process last read it. It serves what must not wait for the database: pages and the proxy.
import { perProcess } from '@/lib/common/per-process'
import { readExposure } from './exposure'
import type { Grant } from './token-rules'

export interface Roster {
  hasOwner: boolean
  /** By the token's hash. */
  grants: ReadonlyMap<string, Grant>
}

const state = perProcess('roster', () => ({ roster: null as Roster | null }))

export function keepRoster(roster: Roster): void {
  state.roster = roster
}

export const isRosterKept = (): boolean => state.roster !== null

/** Until it has been read, nobody is let in. */
export const keptRoster = (): Roster => state.roster ?? { hasOwner: true, grants: new Map() }

export const rosterRequiresAccounts = (): boolean => keptRoster().hasOwner || readExposure().accounts
