// The package's types as a strict project meets them: with none of our sources or dependencies at hand.
import { cpSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { removeFolder, runCommand, scratchFolder } from '../product'

const ACTIONS = `import { Recorder, type Snapshot } from 'ethogram/client'
const recorder = new Recorder({ agent: 'ada' })
const count = recorder.action('count', async (word: string) => word.length, {
  expect: (word) => word.toUpperCase(),
  look: async ({ result }) => ({ letters: result ?? 0 }),
  check: ({ letters }, { args: [word] }) => letters === word.length,
})
export const letters: number = await recorder.turn(() => count('ferry'))
export const snapshot: Snapshot | null = await recorder.snapshot()
// @ts-expect-error
count(1)
// @ts-expect-error
recorder.scorecard({ outcome: 'fine' })`

const GRAPH = `import { Annotation, StateGraph } from '@langchain/langgraph'
import { handoffNode, Recorder } from 'ethogram/client'
const recorder = new Recorder({ agent: 'ada' })
const State = Annotation.Root({ answer: Annotation<string>() })
new StateGraph(State)
  .addNode('plain', handoffNode(recorder))
  .addNode('typed', handoffNode(recorder, (state: typeof State.State) => ({ summary: state.answer })))`

test.each([
  ['an action keeps its types, and the declarations need no other package', ACTIONS, false],
  ['the handoff node fits a typed graph', GRAPH, true],
])('%s', async (_, source, usesLangGraph) => {
  const cwd = scratchFolder()
  onTestFinished(() => removeFolder(cwd))
  for (const path of ['package.json', 'dist/client']) {
    cpSync(path, join(cwd, 'node_modules/ethogram', path), { recursive: true })
  }
  if (usesLangGraph) symlinkSync(resolve('node_modules/@langchain'), join(cwd, 'node_modules/@langchain'), 'junction')
  const compilerOptions = { strict: true, module: 'nodenext', noEmit: true, types: [], skipLibCheck: usesLangGraph }
  writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['agent.mts'] }))
  writeFileSync(join(cwd, 'agent.mts'), source)

  const outcome = await runCommand([], { cwd, command: [resolve('node_modules/.bin/tsc')] })
  expect(outcome).toMatchObject({ code: 0, stdout: '' })
})
