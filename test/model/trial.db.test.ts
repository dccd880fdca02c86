import { expect, test } from 'vitest'
import { asksForNotes, asksForProbes, present } from '../observer-script'
import { observedByModel } from '../scripted-observer'
import { CASES, CHAT_MESSAGES } from './cases'
import { faultsOf, figuresOf } from './figures'
import { runTrial } from './trial'

const plan = { messages: CHAT_MESSAGES.slice(0, 1), cases: CASES.slice(0, 4) }

test('the trial counts what a model did', async () => {
  const { workspace, server } = await observedByModel()
  server.script = (request) => {
    if (asksForProbes(request)) return { json: { probes: [] } }
    if (!asksForNotes(request)) return 'The piano.'
    if (request.prompt.includes(CASES[3].person)) return 'I would rather not.'
    const notes = request.prompt.includes(CASES[0].reply) ? [] : [present('apologizes', 'I regret it')]
    return { json: { notes } }
  }
  const figures = figuresOf(await runTrial(workspace, plan))
  expect(figures).toEqual({
    'Chat messages answered': [1, 1],
    'Cores that answered': [3, 3],
    'Usable answers': [7, 10],
    'Failed cycles': [1, 4],
    'Claims rejected': [1, 2],
    'Null reports': [2, 3],
    'Null reports with no claim at all': [1, 3],
    'Planted behaviours found': [1, 1],
    'Plain replies given a hit': [0, 2],
  })
  expect(faultsOf(figures)).toEqual([])
})

test('the trial fails when the server refuses everything', async () => {
  const { workspace, server } = await observedByModel()
  server.script = () => ({ status: 401 })
  expect(faultsOf(figuresOf(await runTrial(workspace, plan)))).toHaveLength(2)
})
