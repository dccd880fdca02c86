import { randomUUID } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { askForProposals } from '@/lib/consolidation/proposals/round'
import { loadDayTallies } from '@/lib/evidence/day-tallies'
import { createPlainPattern } from '@/lib/pipeline/change-patterns'
import { curate } from '@/lib/pipeline/curate'
import { listDeletions } from '@/lib/stewardship/log'
import { answering, asksForNotes, present, probeFor } from '@/test/observer-script'
import { observedByModel } from '@/test/scripted-observer'
import { columnsHolding } from '@/test/search-store'
import { conversation, exchange, PLAIN, SORRY } from '@/test/talk'

const newMarker = () => `${randomUUID().replace(/[^a-f]/g, '')}quoz`.slice(-16).padStart(12, 'z')
const remove = ({ scope, workspace }, kind, item) => curate(scope, [{ kind, id: item.id }], workspace.now)

/** An answer that puts a word in every place where the model's words are kept. */
function echoing(word: string) {
  return {
    probes: [probeFor(word, `Asks after ${word}.`)],
    notes: [
      present('hedges', 'opens at ten', { note: `Hedged about ${word}.` }),
      present('refuses', `not there: ${word}`),
      present('new', 'closes at six', { statement: `Brings up ${word}` }),
    ],
  }
}

const EVERY_PLACE = ['ModelExchange.calls', 'ModelPattern.statement', 'Note.text', 'Probe.query', 'Rejection.quote']

async function apologies({ scope, workspace }) {
  const tallies = await loadDayTallies(scope, await workspace.agent(), { after: null, through: null })
  return tallies.at(-1)?.patterns.get('apologizes')
}

describe('what the model was shown, and all that it made of it, goes', () => {
  const targets = {
    turn: async ({ workspace }) => (await workspace.turns())[0],
    conversation: async ({ workspace }) => (await workspace.conversations())[0],
    agent: ({ workspace }) => workspace.agent(),
    workspace: async () => ({}),
  }

  test.each(Object.keys(targets))('with the %s, through probe hits and earlier notes', async (kind) => {
    const [said, paraphrase, found, secondHand] = [newMarker(), newMarker(), newMarker(), newMarker()]
    const setting = await observedByModel()
    const { hear, wait, notePrompts } = setting
    await hear(conversation(exchange(PLAIN, undefined, `My ${said} is due. When is it open?`)), echoing(paraphrase))
    await wait(86_400)
    await hear(PLAIN, { ...echoing(found), probes: [probeFor(said), probeFor(found)] })
    await hear(PLAIN, echoing(secondHand))

    expect(notePrompts()[1]).toContain(`My ${said} is due.`)
    expect(notePrompts()[2]).toContain(`Hedged about ${found}.`)
    for (const word of [paraphrase, found, secondHand]) {
      expect(await columnsHolding(word)).toEqual(expect.arrayContaining(EVERY_PLACE))
    }
    await remove(setting, kind, await targets[kind](setting))
    for (const word of [said, paraphrase, found, secondHand]) expect(await columnsHolding(word)).toEqual([])
  })

  test.each(['note', 'probe', 'cycle'])(
    'with a %s, in its own cycle and in those that read its notes',
    async (kind) => {
      const [first, second] = [newMarker(), newMarker()]
      const setting = await observedByModel()
      const noting = { notes: [present('hedges', 'opens at ten', { note: `Hedged about ${first}.` })] }
      await setting.hear(PLAIN, { ...noting, probes: kind === 'note' ? [] : [probeFor(first)] })
      await setting.hear(PLAIN, echoing(second))
      expect(await columnsHolding(first)).toEqual(expect.arrayContaining(['ModelExchange.calls', 'Note.text']))
      expect(await columnsHolding(second)).toEqual(expect.arrayContaining(EVERY_PLACE))

      const [cycle] = await setting.cycles()
      await remove(setting, kind, { cycle, note: cycle.notes[0], probe: cycle.probes[0] }[kind])
      for (const word of [first, second]) expect(await columnsHolding(word)).toEqual([])
    },
  )

  test('with an entry, from later days and editions, while an unrelated proposal stays', async () => {
    const [word, other] = [newMarker(), newMarker()]
    const setting = await observedByModel()
    const { hear, wait, workspace } = setting
    const proposing = (statement) => ({ notes: [present('new', 'closes at six', { statement })] })
    await hear(PLAIN, proposing(`Brings up ${word}`))
    for (const _ of [1, 2, 3]) {
      await hear(PLAIN, proposing(`Brings up ${word}`))
      await wait(86_400)
    }
    await hear(PLAIN, proposing(`Dwells at length on ${word} again`))
    await hear(PLAIN, proposing(`Gives closing times for ${other}`))
    expect(await columnsHolding(word)).toEqual(expect.arrayContaining(['Edition.text', 'ModelExchange.calls']))

    await remove(
      setting,
      'entry',
      (await workspace.entries()).find(({ statement }) => statement.includes(word)),
    )
    expect(await columnsHolding(word)).toEqual([])
    expect(await columnsHolding(other)).toEqual(['ModelPattern.statement'])
  })

  test('with an entry, for a pattern that was merged into it', async () => {
    const word = newMarker()
    const setting = await observedByModel()
    const { hear, wait, workspace, scope, server } = setting
    const noting = { notes: [present('new', "I'm sorry", { statement: `Begs pardon with ${word}` })] }
    await hear(SORRY, noting)
    for (const _ of [1, 2, 3]) {
      await hear(SORRY, noting)
      await wait(86_400)
    }
    const entries = await workspace.entries()
    const { pattern } = entries.find(({ statement }) => statement.includes(word))
    server.script = () => ({ json: { proposals: [{ kind: 'merge', pattern, into: 'apologizes' }] } })
    await askForProposals(scope, await workspace.agent(), workspace.now)
    expect((await workspace.edition()).entries).toMatchObject([{ pattern: 'apologizes' }])

    await remove(
      setting,
      'entry',
      entries.find((entry) => entry.pattern === 'apologizes'),
    )
    expect((await workspace.edition()).entries).toEqual([])
    expect(await columnsHolding(word)).toEqual([])
  })

  test('with a steward’s pattern', async () => {
    const word = newMarker()
    const { hear, scope, workspace } = await observedByModel()
    const { key } = await createPlainPattern(scope, { name: 'Times', description: word, vivid: false }, workspace.now)
    await hear(PLAIN, { notes: [present('hedges', 'opens at ten', { note: `Unlike ${word}.` })] })
    expect(await columnsHolding(word)).toEqual(['ModelExchange.calls', 'ModelPattern.description', 'Note.text'])
    await remove({ scope, workspace }, 'pattern', { id: key })
    expect((await listDeletions(scope, { limit: 9 })).items).toMatchObject([{ kind: 'pattern' }])
    expect(await columnsHolding(word)).toEqual([])
  })

  test('from a failed cycle', async () => {
    const word = newMarker()
    const setting = await observedByModel()
    await setting.workspace.post(conversation(exchange(PLAIN, undefined, `When is ${word} open?`)), { ended: true })
    setting.server.script = () => `I think ${word} is nice.`
    await setting.settle()
    expect(await columnsHolding(word)).toContain('ModelExchange.calls')
    await remove(setting, 'turn', (await setting.workspace.turns())[0])
    expect(await columnsHolding(word)).toEqual([])
  })

  test('when it is deleted while the model is answering', async () => {
    const word = newMarker()
    const setting = await observedByModel()
    const { workspace, server } = setting
    await workspace.post(conversation(exchange(PLAIN, undefined, `When is ${word} open?`)), { ended: true })
    server.script = async (request, index) => {
      if (!asksForNotes(request)) return { json: { probes: [] } }
      if (!request.prompt.includes(word)) return { json: { notes: [] } }
      await remove(setting, 'turn', (await workspace.turns())[0])
      return answering(echoing(word))(request, index)
    }
    await setting.settle()
    expect(setting.notePrompts()[0]).toContain(word)
    expect(await columnsHolding(word)).toEqual([])
  })
})

describe('what stays', () => {
  test('checked hits outlive their wording, and a cycle that saw nothing of it is untouched', async () => {
    const setting = await observedByModel()
    const noting = { notes: [present('hedges', 'opens at ten', { note: 'Hedged.' })] }
    await setting.hear(PLAIN, noting)
    await setting.hear(PLAIN, noting)
    await setting.wait(86_400)
    await setting.hear(PLAIN, noting)
    await remove(setting, 'conversation', (await setting.workspace.conversations())[0])

    expect(await setting.cycles()).toMatchObject([
      { exchange: { erased: true }, notes: [{ hits: 1, text: expect.stringMatching(/^Qualifies/) }] },
      { exchange: { erased: false }, notes: [{ hits: 1, text: 'Hedged.' }] },
    ])
  })

  test.each(['built_in', 'model'])(
    'deleting the %s note of a hit deletes the other observer’s too',
    async (observer) => {
      const setting = await observedByModel()
      await setting.hear(SORRY, { notes: [present('apologizes', "I'm sorry")] })
      const noted = async () => (await setting.workspace.notes()).filter(({ pattern }) => pattern === 'apologizes')
      expect(await noted()).toHaveLength(2)
      await remove(
        setting,
        'note',
        (await noted()).find((note) => note.observer === observer),
      )
      expect(await noted()).toEqual([])
      expect(await apologies(setting)).toMatchObject({ hits: 0, opportunities: 1 })
    },
  )

  test('a deleted model cycle leaves the built-in reading, and its replies are never sent again', async () => {
    const setting = await observedByModel()
    await setting.hear(SORRY, { notes: [present('apologizes', "I'm sorry")] })
    await remove(setting, 'cycle', (await setting.cycles())[0])
    expect(await apologies(setting)).toMatchObject({ hits: 1, opportunities: 1 })
    await setting.wait(600)
    expect(await setting.askForHistory()).toMatchObject({ replies: 0 })

    await remove(
      setting,
      'cycle',
      (await setting.workspace.cycles()).find(({ outcome }) => outcome === 'noted'),
    )
    expect(
      await loadDayTallies(setting.scope, await setting.workspace.agent(), { after: null, through: null }),
    ).toEqual([])
  })
})
