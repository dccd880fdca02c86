import { expect, it } from 'vitest'
import { withinArgument } from './within-argument'

it('keeps of a tool call only the argument that holds the quote', () => {
  const call = { before: '{"command": "cd \\"my app\\" && ', quote: 'npm test', after: ' | tail", "timeout": 9}' }
  expect(withinArgument(call)).toEqual({ before: 'cd \\"my app\\" && ', quote: 'npm test', after: ' | tail' })
})
