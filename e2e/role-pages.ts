// Every page, by its folder in app/, with who can use it and the controls that only some of them get.
import type { MemberRole } from '@/lib/client/views/accounts'

export type Person = MemberRole | 'owner'

export interface View {
  tab?: string
  /** Names of buttons or links that a steward has, and that a watcher or a researcher must not. */
  stewards?: RegExp[]
  /** The same for the instance's owner, and everyone else. */
  owners?: RegExp[]
}

interface RolePage {
  who: Person[]
  views?: View[]
}

const STEWARDS: Person[] = ['owner', 'steward']
const READERS: Person[] = [...STEWARDS, 'watcher']
const MEMBERS: Person[] = [...READERS, 'researcher']

const tabs = (...names: string[]): View[] => names.map((tab) => ({ tab }))

export const PAGES: Record<string, RolePage> = {
  '/': { who: MEMBERS },
  '/agents/[name]': { who: MEMBERS },
  '/entries/[id]': { who: MEMBERS, views: [{ stewards: [/^Delete/, /^Stop the test/] }] },
  '/agents/[name]/research': {
    who: MEMBERS,
    views: [
      { tab: 'changes', stewards: [/^Place a marker/, /^Delete the marker/] },
      { tab: 'self-tests', stewards: [/^Stop the test/] },
      ...tabs('rates', 'decay', 'lifecycle', 'coherence', 'observer', 'siblings'),
    ],
  },
  '/account': { who: MEMBERS },
  '/members': { who: MEMBERS, views: [{ stewards: [/invit/i, /^Remove/] }] },
  '/tokens': { who: MEMBERS, views: [{ stewards: [/^Revoke/] }] },

  '/agents/[name]/observer': { who: READERS, views: [{ stewards: [/^Read history/, /^Delete/] }] },
  '/agents/[name]/nights': { who: READERS, views: [{ stewards: [/^Undo/] }] },
  '/agents/[name]/conversations': { who: READERS },
  '/conversations/[id]': { who: READERS, views: [{ stewards: [/^Delete/] }] },
  '/agents/[name]/patterns': { who: READERS, views: [{ stewards: [/^Mute/, /^Delete/, /^Observe history/] }] },
  '/agents/[name]/packets': { who: READERS },
  '/agents/[name]/runs': { who: READERS },
  '/agents/[name]/runs/[run]': {
    who: READERS,
    views: [
      { stewards: [/^Delete run/] },
      { tab: 'proof', stewards: [/^With raw frames/] },
      ...tabs('decisions', 'reports', 'compare'),
    ],
  },
  '/health': { who: READERS },
  '/settings': {
    who: READERS,
    views: [
      {},
      { tab: 'model', owners: [/^Test/] },
      { tab: 'agents', stewards: [/^Rename/, /^Pause/, /^Delete/] },
      { tab: 'data', stewards: [/^Export everything/, /^Delete everything/] },
      ...tabs('log'),
    ],
  },

  '/agents/[name]/chat': { who: STEWARDS },
  '/chat': { who: STEWARDS },
  '/import': { who: STEWARDS, views: [{ owners: [/^Stop watching/] }] },
  '/connect': { who: STEWARDS },
}

/** For those who are not signed in. */
export const DOORS = ['/sign-in', '/invitation', '/setup']
