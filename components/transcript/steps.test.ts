import { describe, expect, it } from 'vitest'
import type { PartView } from '@/lib/client/api'
import { partsOf, stepsOf } from './steps'

function part(id: string, callId: string | null = null): PartView {
  return { id, kind: id.startsWith('call') ? 'tool_call' : 'tool_result', text: '', name: null, callId, isError: null }
}

function pairs(...parts: PartView[]): string[] {
  return stepsOf(parts).map((step) =>
    partsOf(step)
      .map(({ id }) => id)
      .join(' + '),
  )
}

describe('a tool result', () => {
  it('joins its call, in whatever order results arrive', () => {
    const paired = pairs(part('call 1', 'a'), part('call 2', 'b'), part('result 2', 'b'), part('result 1', 'a'))
    expect(paired).toEqual(['call 1 + result 1', 'call 2 + result 2'])
  })

  it('joins the latest call when an id is reused', () => {
    expect(pairs(part('call 1', 'a'), part('call 2', 'a'), part('result', 'a'))).toEqual(['call 1', 'call 2 + result'])
  })

  it('joins the earliest waiting call when it has no id', () => {
    expect(pairs(part('call 1'), part('call 2'), part('result'))).toEqual(['call 1 + result', 'call 2'])
  })

  it('stands alone when its call is missing', () => {
    expect(pairs(part('call', 'a'), part('result', 'b'))).toEqual(['call', 'result'])
  })
})
