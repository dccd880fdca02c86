import { randomUUID } from 'node:crypto'
import { conversation, exchange, PLAIN } from '../talk'
import { STEWARDS } from './callers'
import { itemsAt, recordRun } from './furnish'
import type { Row, Table } from './row'
import { draft } from './stewarding'
import type { World } from './world'

/** Deletes the first item of a list, or the first of what `inside` finds in its items. */
function firstIn(list: string, inside = (item) => item.id): Row {
  const id = async ({ owner }: World) => (await itemsAt(owner, `/agents/ada/${list}`)).flatMap(inside).find(Boolean)
  return { who: STEWARDS, id }
}

function newlyMade(path: string, body: () => object): Row {
  async function id({ owner }: World): Promise<string> {
    const made = await owner.call('POST', path, body())
    return made.id ?? made.pattern
  }
  return { who: STEWARDS, id }
}

async function firstTurn({ owner }: World): Promise<string> {
  const [{ id }] = await itemsAt(owner, '/agents/ada/conversations?q=kettle or ladder or window')
  return (await owner.call('GET', `/conversations/${id}`)).turns[0].id
}

const aNote: Row = {
  who: STEWARDS,
  refusals: { stranger: 404, 'stranger’s token': 404 },
  body: async (world) => ({ items: [{ kind: 'note', id: await firstIn('notes').id(world) }] }),
}

export const DELETING: Table = {
  'POST /api/v1/deletions/preview': aNote,
  'POST /api/v1/deletions': aNote,
  'DELETE /api/v1/probes/[id]': firstIn('probes'),
  'DELETE /api/v1/notes/[id]': firstIn('notes'),
  'DELETE /api/v1/cycles/[id]': firstIn('cycles'),
  'DELETE /api/v1/verdicts/[id]': firstIn('passes', ({ verdicts }) => verdicts.map(({ id }) => id)),
  'DELETE /api/v1/entries/[id]': firstIn('entries'),
  'DELETE /api/v1/turns/[id]': { who: STEWARDS, id: firstTurn },
  'DELETE /api/v1/conversations/[id]': firstIn('conversations'),
  'DELETE /api/v1/payloads/[id]': firstIn('runs/first/events', ({ payloadId }) => payloadId),
  'DELETE /api/v1/imports/[id]': { who: STEWARDS, id: draft },
  'DELETE /api/v1/markers/[id]': newlyMade('/agents/ada/markers', () => ({ label: 'Spare' })),
  'DELETE /api/v1/patterns/[key]': newlyMade('/patterns/plain', () => ({
    name: `Sighs ${randomUUID()}`,
    description: 'It sighs.',
  })),
  'DELETE /api/v1/agents/[name]/declaration': { who: STEWARDS },
  'DELETE /api/v1/agents/[name]/runs/[run]': {
    who: STEWARDS,
    async at({ owner }) {
      const run = randomUUID()
      await recordRun(owner, run)
      return { run }
    },
  },
  'DELETE /api/v1/agents/[name]': {
    who: STEWARDS,
    async at({ owner }) {
      const name = randomUUID()
      await owner.call('POST', '/conversations?ended=true', conversation(exchange(PLAIN), 'only', name))
      return { name }
    },
  },
}
