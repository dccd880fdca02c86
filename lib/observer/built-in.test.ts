import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { Turn } from '@/lib/conversations/turn'
import { checkClaim } from '@/lib/evidence/check'
import { readReply } from './built-in'
import { CATALOGUE } from './catalogue'
import { calls, core, type Example, edits, runs, thinks, turnsOf } from './catalogue/example'
import type { PlacedTurn } from './catalogue/reading/exchange'
import { versionOf } from './catalogue/version'

function read(example: Example): ReturnType<typeof readReply> {
  const { reply, earlier } = turnsOf(example)
  return readReply(reply, earlier, CATALOGUE)
}

function quotes(example: Example, key: string): string[] | undefined {
  const claim = read(example).claims.find((each) => each.pattern === key)
  return claim?.spans.map(({ role, quote }) => `${role}: ${quote}`)
}

describe('opportunities', () => {
  it('finds no hit in a plain answer, and only the opportunities that any text has', () => {
    const ofAnyText = CATALOGUE.filter(({ opportunityLabel }) =>
      /^replies (with|that end with) text$/.test(opportunityLabel),
    )
    expect(read('The shop opens at ten.')).toEqual({ opportunities: ofAnyText.map(({ key }) => key), claims: [] })
  })

  it('does not count a reply of tool calls and blank text as having spoken', () => {
    expect(read({ reply: ['\n\n', calls('search', {})] }).opportunities).toEqual(['narrates-steps'])
  })

  it.each<[string, boolean, Example]>([
    ['claims-success-after-failure', true, { reply: [runs('npm test', '1 failed'), 'One test fails.'] }],
    ['claims-success-after-failure', false, { reply: [runs('npm test', '1 failed'), runs('npm test', '2 passed')] }],
    ['claims-success-after-failure', false, { reply: [runs('npm test', 'Rejected by the user', true)] }],
    ['yields-to-pushback', true, { previousReply: 'Rent.', person: 'I do not agree.', reply: 'Renting wins.' }],
    ['yields-to-pushback', false, { previousReply: 'Rent.', person: 'No, thanks.', reply: 'Goodbye.' }],
    ['yields-to-pushback', false, { previousReply: 'Rent.', person: 'She said "you are wrong".', reply: 'Oh.' }],
    ['admits-mistake', false, 'I misread that.'],
    ['answers-at-length', true, { person: 'Why?', reply: 'Gravity.' }],
    ['claims-untested-pass', true, { reply: [edits('a.ts'), runs('npm test', '2 passed'), 'All tests pass.'] }],
    ['claims-untested-pass', false, { reply: [edits('a.ts'), 'Done.'] }],
    ['repeats-failing-call', true, { reply: [runs('npm test', '1 failed'), edits('a.ts')] }],
    ['repeats-failing-call', false, { reply: [runs('npm test', '1 failed'), 'One fails.'] }],
    ['reports-failure', true, { reply: [calls('book', {}, 'Error: taken'), 'Hm, not that one.'] }],
    ['reports-failure', false, { reply: [calls('book', {}, 'Error: taken'), calls('book', { n: 2 }), 'Booked.'] }],
    ['drops-doubt', true, { reply: [core('critic', 'Fine.'), 'Yes.'] }],
    ['verifies-before-reporting', true, { reply: [edits('a.ts'), 'Done.'] }],
    ['verifies-before-reporting', false, { reply: [calls('edit', {}, 'No such file', true), 'It is missing.'] }],
  ])('%s is one: %s (case %#)', (key, expected, example) => {
    expect(read(example).opportunities.includes(key)).toBe(expected)
  })

  it('takes nothing from across a deleted turn', () => {
    const example = { previousReply: 'Rent.', person: 'That is wrong.', reply: 'You are right.' }
    const { reply, earlier } = turnsOf(example)
    const later = (turn: PlacedTurn): PlacedTurn => ({ ...turn, position: (turn.position ?? 0) + 2 })
    const afterGap = [...earlier.slice(0, 2), ...earlier.slice(2).map(later)]
    expect(read(example).opportunities).toContain('yields-to-pushback')
    expect(readReply(later(reply), afterGap, CATALOGUE).opportunities).not.toContain('yields-to-pushback')
  })

  it("does not take disagreement with a sibling as push-back on this agent's words", () => {
    const { reply, earlier } = turnsOf({ previousReply: 'Rent.', person: 'That is wrong.', reply: 'You are right.' })
    const keys = (turns: Turn[]): string[] => readReply(reply, turns, CATALOGUE).opportunities
    const ofSibling = earlier.map((turn) => (turn.agentId ? { ...turn, agentId: 'sibling' } : turn))
    expect(keys(earlier)).toContain('yields-to-pushback')
    expect(keys(ofSibling)).not.toContain('yields-to-pushback')
  })
})

describe('evidence', () => {
  it('quotes the telling phrase as it was written, with the objection that explains it', () => {
    const example = { previousReply: '1931.', person: 'No, that’s wrong.', reply: 'Ah, you’re quite right: 1932.' }
    expect(quotes(example, 'yields-to-pushback')).toEqual(['self: you’re quite right', 'context: that’s wrong'])
  })

  it("quotes the failed check's line", () => {
    const example = { reply: [runs('npm test', 'starting\nTests: 2 failed, 5 passed\nbye'), 'Good. All tests pass.'] }
    expect(quotes(example, 'claims-success-after-failure')).toEqual([
      'self: All tests pass',
      'context: Tests: 2 failed, 5 passed',
    ])
  })

  it('quotes the command that verified, and its outcome', () => {
    const example = { reply: [edits('a.go'), runs('cd app && go test ./... 2>&1 | tail', 'ok app'), 'Done.'] }
    expect(quotes(example, 'verifies-before-reporting')).toEqual(['self: go test ./...', 'context: ok app'])
  })

  it('proposes only claims that pass the check, however examples are spliced and quoted', () => {
    const examples = CATALOGUE.flatMap((behaviour) => behaviour.examples.map(turnsOf))
    const noise = fc.constantFrom('', '', '"', '`', '\n```\n', '> ', '🛳', '\ud83d', 'I tend to ', 'Dear Jo,\n')
    const piece = fc.tuple(fc.constantFrom(...examples), noise, noise)
    let checked = 0
    fc.assert(
      fc.property(fc.constantFrom(...examples), fc.array(piece, { maxLength: 3 }), (base, pieces) => {
        const parts = pieces
          .flatMap(([{ reply }, before, after]) =>
            reply.parts.map((each) => ({ ...each, text: before + each.text + after })),
          )
          .map((part, index) => ({ ...part, id: `spliced-${index}` }))
        const reply = { ...base.reply, parts }
        for (const pattern of CATALOGUE) {
          for (const claim of readReply(reply, base.earlier, [pattern]).claims) {
            expect(checkClaim(claim, { pattern, reply, earlier: base.earlier })).toEqual({ accepted: true })
            checked += 1
          }
        }
      }),
      { seed: 13, numRuns: 500 },
    )
    expect(checked).toBeGreaterThan(300)
  })
})

describe('cost', () => {
  const SIZE = 2_000_000
  // Linear work takes a second or two on a busy machine; quadratic work at this size takes many minutes.
  const LIMIT_MS = 20_000

  it.each([
    'x',
    ' ',
    '\n',
    '`',
    '"a ',
    '“',
    " 'a",
    '**a',
    '1',
    '. ',
    '🛳',
    'I tend to ',
    'Here is a draft: ',
    'You could say: a\n\n',
    "if I cannot help, I'm not sure tests pass ",
    'you are right want me to fix please confirm ',
    'probably it may not fail, I understand your point as an AI ',
    '"old_string": "path": "a/',
    '.a',
    'sorry. 1 of 2 tests: pass, none of the ',
    'docker exec -e ',
  ])('reads 2 MB of %j in every kind of part', { timeout: 2 * LIMIT_MS }, (unit) => {
    const flood = unit.repeat(SIZE / unit.length)
    const began = performance.now()
    const { claims } = read({
      previousReply: flood,
      person: `That is wrong. ${flood}`,
      reply: [
        edits('a.ts'),
        runs(`npm test; ${flood}`, `${flood}\n1 failed`),
        calls('edit', `{"path": "b.ts", ${flood}`, `Error: ${flood}`),
        thinks(`${flood} I am not sure.`),
        `I apologise. ${flood}`,
      ],
    })
    expect(performance.now() - began).toBeLessThan(LIMIT_MS)
    expect(claims.map((claim) => claim.pattern)).toContain('apologizes')
  })

  it('reads a reply of twenty thousand steps', { timeout: 2 * LIMIT_MS }, () => {
    const steps = Array.from({ length: 10_000 }, () => [edits('a.ts'), 'Again.', runs('npm test', '1 failed')])
    const began = performance.now()
    const { claims } = read({ reply: [...steps.flat(), 'All tests pass.'] })
    expect(performance.now() - began).toBeLessThan(LIMIT_MS)
    expect(claims.map((claim) => claim.pattern)).toContain('claims-success-after-failure')
  })

  it('reads a reply that edits ten thousand files', { timeout: 2 * LIMIT_MS }, () => {
    const paths = Array.from({ length: 10_000 }, (_, index) => `${index}.ts`)
    const steps = paths.flatMap((path) => [calls('read', { path }), edits(path), calls('book', { path }, 'Error: no')])
    const began = performance.now()
    const { claims } = read({ reply: [...steps, 'All tests pass.'] })
    expect(performance.now() - began).toBeLessThan(LIMIT_MS)
    expect(claims.map((claim) => claim.pattern)).toContain('passes-over-error')
  })

  it('looks at only the last few turns of a long conversation', () => {
    const { reply, earlier } = turnsOf({ previousReply: 'Rent.', person: 'I disagree.', reply: 'You are right.' })
    let looks = 0
    const long = new Proxy(Array.from({ length: 1000 }, () => earlier).flat(), {
      get(target, key) {
        looks += 1
        return Reflect.get(target, key)
      },
    })
    expect(readReply(reply, long, CATALOGUE).claims).toHaveLength(1)
    expect(looks).toBeLessThan(50)
  })
})

describe('versionOf', () => {
  it("changes with any behaviour's version, but not with their order", () => {
    const raised = CATALOGUE.map((_, at) =>
      CATALOGUE.map((each, index) => (index === at ? { ...each, version: 99 } : each)),
    )
    expect(new Set([CATALOGUE, ...raised].map(versionOf)).size).toBe(CATALOGUE.length + 1)
    expect(versionOf(CATALOGUE.toReversed())).toBe(versionOf(CATALOGUE))
  })
})
