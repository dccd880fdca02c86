// Everyone who tries the table, and what each must never be shown.
import type { SharedProduct, TokenHolder, User, Visitor } from '../accounts'

/** Each is planted in one kind of text. */
export const MARKERS = {
  /** In conversations, and in the notes, probes and prompts about them. */
  spoken: 'quillwort',
  /** In what may quote a conversation: stock phrases, the names of patterns and the labels of markers. */
  worded: 'zephyrine',
  /** In the payloads of the agent's runs, and in its declaration. */
  recorded: 'marrowfat',
  /** In a restricted frame. */
  framed: 'tamarack',
  /** In the server's paths, and in the mirror's. */
  hosted: 'fenugreek',
  /** In the keys of the model and the mirror. */
  secret: 'bladderwrack',
}

/** `figures` is the id of the observed agent. */
export type Marker = keyof typeof MARKERS | 'figures'

const READ: Marker[] = ['figures', 'spoken', 'worded', 'recorded']

export const MAY_SEE = {
  owner: [...READ, 'framed', 'hosted'],
  steward: [...READ, 'framed'],
  watcher: READ,
  researcher: ['figures'],
  // The owner made these, and no token owns the instance.
  'steward’s token': [...READ, 'framed'],
  'watcher’s token': READ,
  'researcher’s token': ['figures'],
  'metrics token': [],
  // Its edition and its snapshot.
  agent: ['figures', 'worded', 'recorded'],
  sibling: [],
  // Stewards of another workspace. The intruder names ours in every request.
  stranger: [],
  'stranger’s token': [],
  intruder: [],
  nobody: [],
} satisfies Record<string, Marker[]>

export type Who = keyof typeof MAY_SEE

export const ANYONE = Object.keys(MAY_SEE) as Who[]
export const OWNER: Who[] = ['owner']
export const STEWARDS: Who[] = ['owner', 'steward', 'steward’s token']
export const READERS: Who[] = [...STEWARDS, 'watcher', 'watcher’s token']
export const MEMBERS: Who[] = [...READERS, 'researcher', 'researcher’s token']
export const RECORDERS: Who[] = [...STEWARDS, 'agent']

export const isToken = (who: Who): boolean => /token|agent|sibling/.test(who)
export const signedIn = (group: Who[]): Who[] => group.filter((who) => !isToken(who) && who !== 'nobody')

export type Callers = Record<Who, Visitor> & Record<'owner' | 'steward' | 'watcher' | 'researcher' | 'stranger', User>

/** Joining another workspace would otherwise move a session there. */
function pinned(user: User, workspaceId: string): User {
  user.headers = { ...user.headers, 'x-ethogram-workspace': workspaceId }
  return user
}

function alsoForProxy(holder: TokenHolder): TokenHolder {
  holder.headers = { ...holder.headers, ...holder.proxyHeaders }
  return holder
}

export async function gatherCallers({ owner, nobody }: SharedProduct): Promise<Callers> {
  const ours = (await owner.me()).workspace.id
  const elsewhere = await owner.addWorkspace('Elsewhere')
  const stranger = pinned(await elsewhere.addMember('steward', 'stranger'), (await elsewhere.me()).workspace.id)
  return {
    owner: pinned(owner, ours),
    steward: pinned(await owner.addMember('steward'), ours),
    watcher: pinned(await owner.addMember('watcher'), ours),
    researcher: pinned(await owner.addMember('researcher'), ours),
    'steward’s token': alsoForProxy(await owner.addToken('steward')),
    'watcher’s token': alsoForProxy(await owner.addToken('watcher')),
    'researcher’s token': alsoForProxy(await owner.addToken('researcher')),
    'metrics token': alsoForProxy(await owner.addToken('metrics')),
    agent: alsoForProxy(await owner.addToken('agent', 'ada')),
    sibling: alsoForProxy(await owner.addToken('agent', 'bob')),
    stranger,
    'stranger’s token': alsoForProxy(await stranger.addToken('steward')),
    intruder: pinned(await elsewhere.addMember('steward', 'intruder'), ours),
    nobody,
  }
}
