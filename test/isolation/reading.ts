import { ANYONE, MARKERS, MEMBERS, OWNER, READERS, STEWARDS } from './callers'
import type { Row, Table } from './row'
import type { World } from './world'

const AGENT = 'GET /api/v1/agents/[name]'
const RUN = `${AGENT}/runs/[run]`

const figures: Row = { who: MEMBERS }
const worded: Row = { who: MEMBERS, shows: ['worded'] }
const read: Row = { who: READERS }
const spoken: Row = { who: READERS, shows: ['spoken'] }
const recorded: Row = { who: READERS, shows: ['recorded'] }

/** Ours changes first, so a stranger who has heard of their own agent would have heard of ours by then. */
async function firstChanges(response: Response, { owner, callers, ids }: World): Promise<string> {
  for (const steward of [owner, callers.stranger]) {
    const { id } = await steward.call('POST', '/agents/ada/markers', { label: 'In passing' })
    await steward.call('DELETE', `/markers/${id}`)
  }
  let heard = ''
  for await (const piece of response.body.pipeThrough(new TextDecoderStream())) {
    heard += piece
    if (heard.includes(ids.agent) || heard.includes(ids.namesake)) break
  }
  return heard
}

export const READING: Table = {
  'GET /api/health': { who: ANYONE },
  'GET /api/v1/openapi.json': { who: ANYONE },
  'GET /metrics': { who: ['owner', 'metrics token'] },
  'GET /api/v1/health': read,
  'GET /api/v1/events': { who: MEMBERS, shows: ['figures'], read: firstChanges },
  'GET /api/v1/export': { who: STEWARDS, shows: ['figures', 'spoken', 'worded', 'recorded', 'hosted'] },

  'GET /api/v1/agents': { who: MEMBERS, shows: ['figures'] },
  [AGENT]: { who: MEMBERS, shows: ['figures'] },
  [`${AGENT}/entries`]: { who: MEMBERS, shows: ['spoken', 'worded'] },
  'GET /api/v1/entries/[id]': { ...worded, id: ({ ids }) => ids.entry },
  [`${AGENT}/markers`]: worded,
  [`${AGENT}/hold-outs`]: figures,
  'GET /api/v1/hold-outs/[id]': { ...figures, id: ({ ids }) => ids.holdOut },
  [`${AGENT}/research/before-after`]: { ...figures, query: ({ ids }) => `marker=${ids.marker}` },
  [`${AGENT}/research/decay`]: figures,
  [`${AGENT}/research/export`]: figures,
  [`${AGENT}/research/lifecycle`]: figures,
  [`${AGENT}/research/models`]: figures,
  [`${AGENT}/research/observer`]: figures,
  [`${AGENT}/research/overview`]: worded,
  [`${AGENT}/research/predictions`]: figures,
  [`${AGENT}/research/rates`]: figures,
  [`${AGENT}/research/siblings`]: { ...figures, query: 'sibling=bob' },
  'GET /api/v1/settings': figures,

  [`${AGENT}/self-model`]: { who: [...READERS, 'agent'], shows: ['worded'] },
  [`${AGENT}/snapshot`]: { who: [...READERS, 'agent'], shows: ['recorded'] },

  [`${AGENT}/chats`]: spoken,
  'GET /api/v1/chats/[id]': { ...spoken, id: ({ ids }) => ids.chat },
  [`${AGENT}/conversations`]: { ...spoken, query: `q=${MARKERS.spoken}` },
  'GET /api/v1/conversations/[id]': { ...spoken, id: ({ ids }) => ids.conversation },
  'GET /api/v1/conversations/[id]/notes': { ...spoken, id: ({ ids }) => ids.conversation },
  [`${AGENT}/cores`]: read,
  [`${AGENT}/cycles`]: spoken,
  'GET /api/v1/cycles/[id]/exchange': { ...spoken, id: ({ ids }) => ids.cycle },
  'GET /api/v1/entries/[id]/counter-examples': { ...read, shows: ['worded'], id: ({ ids }) => ids.apologies },
  [`${AGENT}/model-observer`]: read,
  [`${AGENT}/model-observer/history`]: read,
  [`${AGENT}/notes`]: spoken,
  [`${AGENT}/observe-again`]: read,
  [`${AGENT}/observer`]: read,
  [`${AGENT}/passes`]: { ...read, shows: ['worded'] },
  [`${AGENT}/passes/preview`]: read,
  [`${AGENT}/patterns`]: { ...read, shows: ['worded'] },
  [`${AGENT}/probes`]: spoken,
  'GET /api/v1/proposal-rounds/[id]': { ...read, shows: ['worded'], id: ({ ids }) => ids.round },
  // It is a real agent, for which nothing is made up.
  [`${AGENT}/sample-script`]: { ...read, status: [409] },
  [`${AGENT}/self-model/change`]: { ...read, shows: ['worded'] },

  [`${AGENT}/declaration`]: recorded,
  [`${AGENT}/packets`]: recorded,
  [`${AGENT}/snapshots`]: read,
  [`${AGENT}/runs`]: read,
  [RUN]: recorded,
  [`${RUN}/checkpoint`]: read,
  [`${RUN}/compare`]: { ...recorded, query: 'with=second' },
  [`${RUN}/decisions`]: recorded,
  [`${RUN}/events`]: recorded,
  [`${RUN}/frames/[sequence]`]: { who: STEWARDS, shows: ['framed'] },
  [`${RUN}/pack`]: recorded,
  [`${RUN}/pack with frames`]: { who: STEWARDS, shows: ['framed'], query: 'frames=true' },
  [`${RUN}/turns/[turn]`]: recorded,
  [`${RUN}/turns/[turn]/packet`]: recorded,
  [`${RUN}/verification`]: read,

  'GET /api/v1/connect': { ...read, shows: ['hosted'] },
  'GET /api/v1/deletions': read,
  'GET /api/v1/imports': { ...read, shows: ['spoken', 'hosted'] },
  'GET /api/v1/imports/[id]': { ...spoken, id: ({ ids }) => ids.import },
  'GET /api/v1/mirror': { ...read, shows: ['hosted'] },
  'GET /api/v1/model': read,
  'GET /api/v1/model/spend': read,
  'GET /api/v1/watched-folders': { who: OWNER, shows: ['hosted'] },
}
