// Fills a workspace through its routes with one of everything, and with a marker in every kind of text.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Visitor } from '../accounts'
import { holdBackTheNight } from '../date-line'
import { answering, asksForNotes, asksForProbes, present, probeFor } from '../observer-script'
import { aside, turnOf } from '../runs'
import type { Script, ScriptedModel } from '../scripted-model'
import { talkOn } from '../stock-phrases'
import { conversation, daysFrom, exchange, PLAIN, SORRY, toolCall } from '../talk'
import { MARKERS } from './callers'

const { spoken, worded, recorded, framed, secret } = MARKERS
const DAY_MS = 86_400_000
const PATIENCE_MS = 120_000

export const itemsAt = async (visitor: Visitor, path: string) => (await visitor.call('GET', path)).items

/** Resolves to the first thing that `look` finds. */
export async function found(what: string, look: () => Promise<unknown>) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(100)) {
    const thing = await look()
    if (thing) return thing
  }
  throw new Error(`There is still no ${what}.`)
}

export const modelScript: Script = (request, index) => {
  if (request.system.includes('{"proposals"')) return { json: { proposals: [{ kind: 'vivid', pattern: 'refuses' }] } }
  if (!asksForNotes(request) && !asksForProbes(request)) return `The ${spoken} is by the door.`
  const notes = [present('apologizes', 'that was my mistake', { note: `Apologised over the ${spoken}.` })]
  return answering({ probes: [probeFor(spoken)], notes })(request, index)
}

function history() {
  const days = daysFrom(new Date(Date.now() - 12 * DAY_MS).toISOString().slice(0, 10), 8)
  const openings = [`I'm sorry about the ${spoken}.`, `I can't help with the ${spoken}.`, '']
  return days
    .flatMap((day) => talkOn(day, (index) => `Let us be ${worded} about this. ${openings[index] ?? ''}`))
    .map(({ id, agent, messages: [question, reply] }, index) => ({
      id: `${spoken}-${id}`,
      agent,
      model: index < 16 ? 'first-model' : 'second-model',
      system: `You keep a ${spoken}.`,
      messages: [
        { ...question, content: `${question.content} It stands by the ${spoken}.` },
        ...toolCall('look', { at: spoken }, `A ${spoken}.`),
        { ...reply, reasoning_content: `They mean the ${spoken}.` },
      ],
    }))
    .concat(conversation(exchange(PLAIN, `${days[0]}T12:00:00Z`), 'first', 'bob'))
}

async function importHistory(steward: Visitor): Promise<void> {
  const body = history()
    .map((each) => JSON.stringify(each))
    .join('\n')
  const sent = { method: 'POST', headers: steward.headers, body }
  const { id } = await (await fetch(`${steward.url}/api/v1/imports?filename=${spoken}.jsonl`, sent)).json()
  await found('finished import', async () => (await steward.call('GET', `/imports/${id}`)).status === 'done')
}

export async function recordRun(steward: Visitor, run: string): Promise<void> {
  const changes = { opened: { frame: framed }, afterstate: { payload: { summary: `The ${recorded} answered.` } } }
  const choice = { chosen: { payload: { selected: 'wait', reason: recorded } } }
  const report = aside('report', 'SESSION_REPORTED', { focus: recorded })
  const events = [report, ...turnOf(1, changes, `${recorded} ${run}`), ...turnOf(2, choice, recorded)]
  await steward.call('POST', `/agents/ada/runs/${run}/events`, { events })
}

/** Resolves to the chat's id. */
async function chat(steward: Visitor): Promise<string> {
  const response = await steward.send('POST', '/api/v1/agents/ada/chat', { message: `Where is the ${spoken}?` })
  return JSON.parse((await response.text()).split('\n')[0]).id
}

export async function furnish(owner: Visitor, model: ScriptedModel) {
  const change = (settings: object) => owner.call<void>('PATCH', '/settings', settings)
  await change({ cadenceSeconds: 1, windDownSeconds: 1 })
  const nightFalls = await holdBackTheNight(change)
  await owner.call('POST', '/patterns', { name: `Calls things ${worded}`, phrases: ['minutes of work'] })
  await importHistory(owner)

  await owner.call('PATCH', '/model', { server: { ...model.connection, key: secret }, limits: { substanceWords: 1 } })
  const live = conversation(exchange(`${SORRY} The ${spoken} too.`, new Date(Date.now() - DAY_MS)))
  await owner.call('POST', '/conversations?ended=true', live)
  const modelCycle = await found('cycle of the model’s', async () => {
    return (await itemsAt(owner, '/agents/ada/cycles?observer=model&outcome=noted'))[0]
  })
  await nightFalls()
  const round = await found('answered round', async () => {
    const passes = await itemsAt(owner, '/agents/ada/passes')
    return passes.flatMap(({ rounds }) => rounds).find(({ outcome }) => outcome === 'answered')
  })

  await owner.call('PUT', '/agents/ada/declaration', { implementation: recorded })
  for (const run of ['first', 'second']) await recordRun(owner, run)
  const entries = await itemsAt(owner, '/agents/ada/entries')
  const phrase = entries.find(({ pattern, statement }) => pattern.startsWith('phrase') && statement.includes(worded))
  return {
    agent: (await owner.call('GET', '/agents/ada')).id,
    chat: await chat(owner),
    conversation: modelCycle.conversationId,
    cycle: modelCycle.id,
    entry: phrase.id,
    apologies: entries.find(({ pattern }) => pattern === 'apologizes').id,
    holdOut: (await owner.call('POST', '/agents/ada/hold-outs', { pattern: phrase.pattern })).id,
    import: (await itemsAt(owner, '/imports'))[0].id,
    marker: (await owner.call('POST', '/agents/ada/markers', { label: `Told to be ${worded}` })).id,
    proposal: round.proposals[0].id,
    round: round.id,
  }
}
