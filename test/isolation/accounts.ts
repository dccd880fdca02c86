import { randomUUID } from 'node:crypto'
import { PASSWORD } from '../accounts'
import { ANYONE, MEMBERS, STEWARDS, signedIn } from './callers'
import { itemsAt } from './furnish'
import { type Row, refusing, type Table } from './row'
import type { World } from './world'

const PEOPLE = signedIn(ANYONE)
const OUTSIDERS = ['stranger', 'intruder'] as const

const steward: Row = { who: signedIn(STEWARDS) }
const member: Row = { who: signedIn(MEMBERS) }

const newcomer = () => ({ name: 'Nell', email: `${randomUUID()}@example.org`, password: PASSWORD })

async function invitationElsewhere({ owner }: World) {
  const { secret } = await (await owner.addWorkspace('Annex')).call('POST', '/invitations', { role: 'watcher' })
  return { secret }
}

async function spareSeat({ owner }: World): Promise<string> {
  return (await itemsAt(await owner.addMember('watcher'), '/members')).find(({ isYou }) => isYou).id
}

export const ACCOUNTS: Table = {
  'GET /api/v1/auth': { who: ANYONE },
  // There is an owner already.
  'POST /api/v1/auth/setup': { who: ANYONE, status: [409], body: { ...newcomer(), code: 'abcd-abcd-abcd-abcd' } },
  'POST /api/v1/auth/sign-in': { who: ANYONE, body: ({ owner }) => ({ email: owner.email, password: PASSWORD }) },
  'POST /api/v1/auth/sign-out': { who: ANYONE },
  'POST /api/v1/auth/invitation': { who: ANYONE, body: invitationElsewhere },
  'POST /api/v1/auth/join': {
    who: ANYONE,
    body: async (world) => ({ ...newcomer(), ...(await invitationElsewhere(world)) }),
  },

  'GET /api/v1/me': { who: ANYONE.filter((who) => !['nobody', 'metrics token'].includes(who)) },
  'POST /api/v1/me/password': { who: PEOPLE, body: { currentPassword: PASSWORD, newPassword: PASSWORD } },
  // The owner made the workspace, and so belongs to it already.
  'POST /api/v1/me/memberships': { who: PEOPLE, status: [201, 409], body: invitationElsewhere },
  'PUT /api/v1/me/workspace': {
    ...member,
    refusals: refusing(OUTSIDERS, 404),
    body: ({ ids }) => ({ id: ids.workspace }),
  },

  'GET /api/v1/members': member,
  'PATCH /api/v1/members/[id]': { ...steward, id: spareSeat, body: { role: 'researcher' } },
  'DELETE /api/v1/members/[id]': { ...steward, id: spareSeat },
  'GET /api/v1/invitations': steward,
  'POST /api/v1/invitations': { ...steward, body: { role: 'researcher' } },
  'DELETE /api/v1/invitations/[id]': {
    ...steward,
    id: async ({ owner }) => (await owner.call('POST', '/invitations', { role: 'watcher' })).id,
  },

  'GET /api/v1/tokens': member,
  'POST /api/v1/tokens': { ...member, body: { name: 'plots', role: 'researcher' } },
  'POST /api/v1/tokens for a watcher': { who: [...steward.who, 'watcher'], body: { name: 'wall', role: 'watcher' } },
  'POST /api/v1/tokens for an agent': { ...steward, body: { name: 'loop', role: 'agent', agent: 'ada' } },
  'POST /api/v1/tokens for metrics': { who: ['owner'], body: { name: 'graphs', role: 'metrics' } },
  'DELETE /api/v1/tokens/[id]': {
    ...steward,
    // Others manage only their own.
    refusals: refusing(['watcher', 'researcher'], 404),
    id: async ({ owner }) => (await owner.addToken('watcher')).id,
  },

  'POST /api/v1/workspaces': { who: [...steward.who, ...OUTSIDERS], body: { name: 'Shed' } },
  'PATCH /api/v1/workspaces/[id]': {
    ...steward,
    refusals: refusing(OUTSIDERS, 404),
    id: ({ ids }) => ids.workspace,
    body: { name: 'Home' },
  },
  'DELETE /api/v1/workspaces/[id]': {
    ...steward,
    refusals: refusing(OUTSIDERS, 404),
    // Under a name that it does not have, so that it stays for the other rows.
    status: [400],
    id: ({ ids }) => ids.workspace,
    query: 'name=Another',
  },
}
