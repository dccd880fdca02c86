import { createHash } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as nextTick } from 'node:timers/promises'
import canonicalize from 'canonicalize'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { Recorder } from './recorder'
import { answering, Bench, down, hanging } from './testing/bench'

const digestOf = (action, input) => createHash('sha256').update(canonicalize({ action, input })).digest('hex')

function unwritable({ root }) {
  writeFileSync(join(root, 'a file'), '')
  return { folder: join(root, 'a file', 'recorder') }
}

const MODES = {
  on: () => ({}),
  off: () => ({ enabled: false }),
  unwritable,
  down: () => ({ fetch: down }),
  refusing: () => ({ fetch: answering(400) }),
  hanging: () => ({ fetch: hanging }),
}

const steps = fc.array(
  fc.record({ data: fc.jsonValue({ maxDepth: 3 }), isAsync: fc.boolean(), fails: fc.boolean(), blind: fc.boolean() }),
  { minLength: 1, maxLength: 6 },
)

/** Each choice depends on all that came back before it, so any meddling would change every later digest. */
async function play(script, recorder) {
  const seen = []
  let memory = ''
  for (const { data, isAsync, fails, blind } of script) {
    const name = ['deploy', 'probe', 'roll_back'][(memory.charCodeAt(0) || 0) % 3]
    function act(input) {
      seen.push(digestOf(name, input))
      input.memory = 'changed by the action'
      if (fails) throw new Error(seen.at(-1))
      return seen.at(-1)
    }
    const bare = isAsync ? async (input) => act(input) : act
    const look = async () => (blind ? JSON.parse('{') : 1)
    const action = recorder?.action(name, bare, { expect: 'It works', look, check: () => !fails }) ?? bare
    const decide = (turn) => {
      turn?.proposed('planner', [name])
      return action({ data, memory })
    }
    try {
      const result = recorder ? recorder.turn(decide) : decide()
      memory = `${await result} ${result instanceof Promise}`
    } catch (error) {
      memory = `${error.message} failed`
    }
    await nextTick()
  }
  return seen
}

test('14.3 recorder on, off or failing gives identical action digests', async () => {
  const property = fc.asyncProperty(steps, async (script) => {
    const unwrapped = await play(script)
    for (const [mode, optionsFor] of Object.entries(MODES)) {
      const [bench, told] = [new Bench(), []]
      const recorder = bench.recorder({ ...optionsFor(bench), batchMs: 0, onAction: ({ digest }) => told.push(digest) })
      expect(await play(script, recorder), mode).toEqual(unwrapped)
      expect(told, mode).toEqual(unwrapped)

      const works = mode === 'on' || mode === 'off'
      expect(await recorder.flush(works ? 30_000 : 1), mode).toBe(works)
      const recorded = bench.payloads('DISPATCH_ATTEMPTED').map(({ actionDigest }) => actionDigest)
      if (mode !== 'refusing') expect(recorded, mode).toEqual(mode === 'off' || mode === 'unwritable' ? [] : unwrapped)
    }
  })
  await fc.assert(property, { seed: 143, numRuns: 25 })
})

test('14.5.1 the recorder does not change action selection, even in a race', async () => {
  async function finishingOrder(recorder) {
    const order = []
    const race = (name, hops, look) =>
      recorder.turn(async (turn) => {
        turn.proposed('planner', Object.freeze([name]))
        const act = async () => {
          for (let hop = 0; hop < hops; hop += 1) await null
        }
        await recorder.action(name, act, { expect: 'It works', look })()
        order.push(name)
      })
    await Promise.all([race('c', 2, () => 1), race('a', 0, () => new Promise(() => {})), race('b', 1, async () => 1)])
    return order
  }
  for (const optionsFor of Object.values(MODES)) {
    const bench = new Bench()
    expect(await finishingOrder(bench.recorder(optionsFor(bench)))).toEqual(['a', 'b', 'c'])
  }
})

test('14.5.3 the recorder and the snapshot hold no means to act', async () => {
  const bench = new Bench()
  const order = { schema: 'ethogram-snapshot/1', head: 'head', lease: { action: 'deploy' }, retry: 'deploy' }
  const recorder = bench.recorder({ fetch: async () => Response.json(order) })
  const deploy = vi.fn(() => JSON.parse('{'))
  expect(recorder.action('deploy', deploy, { expect: 'It works' })).toThrow()
  expect(bench.payloads('SEMANTIC_VERDICT_ISSUED')).toMatchObject([{ verdict: 'contradicted' }])
  expect(bench.payloads('MOTOR_LEASE_ISSUED')).toEqual([])

  expect(await recorder.flush()).toBe(true)
  expect(await recorder.snapshot()).toStrictEqual(order)
  expect(deploy).toHaveBeenCalledOnce()
  // Whoever holds the recorder cannot get at an action through it.
  expect(Reflect.ownKeys(recorder)).toEqual(['run'])
  expect(Object.getOwnPropertyNames(Recorder.prototype).sort().join(' ')).toBe(
    'action body constructor declare flush handoff scorecard session settled snapshot turn',
  )
})
