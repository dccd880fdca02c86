import { randomUUID } from 'node:crypto'
import { conversation, exchange, PLAIN } from '../talk'
import { MARKERS, OWNER, STEWARDS } from './callers'
import { itemsAt } from './furnish'
import type { Row, Table } from './row'
import type { World } from './world'

const AGENT = '/api/v1/agents/[name]'
const FILE = conversation(exchange(PLAIN))

const steward: Row = { who: STEWARDS }
const owner: Row = { who: OWNER }

export const draft = async ({ owner }: World) => (await owner.call('POST', '/imports/drafts')).id

async function filledDraft(world: World): Promise<string> {
  const id = await draft(world)
  await world.owner.call('POST', `/imports/${id}/files?filename=talk.json`, FILE)
  return id
}

const CORES = ['first', 'second', 'third'].map((name) => ({ name, temperament: `You speak ${name}.` }))

/** Whatever makes the server call an address or open a folder. */
export const REACHING_OUT: Table = {
  'PATCH /api/v1/model with a server': { ...owner, body: ({ model }) => ({ server: model.connection }) },
  'PATCH /api/v1/model with more tokens': { ...owner, body: { limits: { dailyTokens: 900_000 } } },
  'POST /api/v1/model/test': { ...owner, body: ({ model }) => ({ server: model.connection }) },
  'DELETE /api/v1/upstreams/[dialect]': owner,
  'PUT /api/v1/upstreams/[dialect]': { ...owner, body: ({ upstream }) => ({ url: upstream.url }) },
  'PUT /api/v1/mirror': { ...owner, body: ({ mirror }) => ({ url: mirror }) },
  'DELETE /api/v1/mirror': owner,
  'DELETE /api/v1/watched-folders/[id]': {
    ...owner,
    id: async ({ owner }) => (await itemsAt(owner, '/watched-folders'))[0].id,
  },
  'POST /api/v1/watched-folders': { ...owner, body: ({ folder }) => ({ path: folder }) },
}

export const STEWARDING: Table = {
  [`PATCH ${AGENT}`]: { ...steward, body: { paused: false } },
  [`PUT ${AGENT}/briefing`]: steward,
  [`DELETE ${AGENT}/briefing`]: steward,
  [`POST ${AGENT}/chat`]: { ...steward, shows: ['spoken'], body: { message: 'Where is it?' } },
  'POST /api/v1/chats/[id]/stop': { ...steward, id: ({ ids }) => ids.chat },
  [`PATCH ${AGENT}/cores`]: { ...steward, body: { cores: CORES } },
  [`DELETE ${AGENT}/cores`]: steward,
  'POST /api/v1/hold-outs/[id]/stop': { ...steward, id: ({ ids }) => ids.holdOut },
  [`POST ${AGENT}/hold-outs`]: {
    ...steward,
    body: { pattern: 'apologizes' },
    undo: (answer, { owner }) => owner.call('POST', `/hold-outs/${JSON.parse(answer).id}/stop`),
  },
  [`POST ${AGENT}/markers`]: { ...steward, body: { label: 'A new prompt' } },
  [`POST ${AGENT}/patterns/preview`]: { ...steward, shows: ['spoken'], body: { phrases: [MARKERS.spoken] } },
  'POST /api/v1/patterns': { ...steward, body: () => ({ name: `Says ${randomUUID()}`, phrases: [randomUUID()] }) },
  'POST /api/v1/patterns/plain': {
    ...steward,
    body: () => ({ name: `Hums ${randomUUID()}`, description: 'It hums.' }),
  },
  'PUT /api/v1/mutes/[key]': { ...steward, id: 'drops-doubt' },
  'DELETE /api/v1/mutes/[key]': { ...steward, id: 'drops-doubt' },
  'POST /api/v1/proposals/[id]/undo': { ...steward, id: ({ ids }) => ids.proposal },
  'POST /api/v1/settings/preview': {
    ...steward,
    shows: ['worded'],
    body: { promotionDays: 20, vividPromotionDays: 21 },
  },
  'PATCH /api/v1/settings': { ...steward, body: { probeBreadth: 4 } },
  'POST /api/v1/model-observer/retry': steward,
  // No job is parked.
  'POST /api/v1/health/parked/[id]/retry': { ...steward, status: [404], id: ({ ids }) => ids.agent },
  [`POST ${AGENT}/model-observer/history`]: {
    ...steward,
    body: { tokens: 1_000_000 },
    undo: (_, { callers }, who) => callers[who].call('DELETE', '/agents/ada/model-observer/history'),
  },
  [`DELETE ${AGENT}/model-observer/history`]: steward,
  'PATCH /api/v1/model': { ...steward, body: { limits: { observes: false } } },
  [`POST ${AGENT}/observe-again`]: { ...steward, at: { name: 'bob' } },

  'POST /api/v1/imports': { ...steward, body: FILE },
  'POST /api/v1/imports/drafts': steward,
  'POST /api/v1/imports/[id]/files': { ...steward, id: draft, body: FILE },
  'POST /api/v1/imports/[id]/start': { ...steward, id: filledDraft },
  // A draft has asked nothing.
  'POST /api/v1/imports/[id]/answers': { ...steward, status: [409], id: draft, body: {} },
  'POST /api/v1/imports/[id]/cancel': { ...steward, id: draft },
  'POST /api/v1/sample': {
    ...steward,
    undo: (answer, { callers }, who) => callers[who].call('DELETE', `/imports/${JSON.parse(answer).id}`),
  },
}
