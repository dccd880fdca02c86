import { expect, test } from 'vitest'
import { addDays, dayOf } from '@/lib/common/days'
import { readNative } from '@/lib/importers/native'
import { type HistoryOptions, type SampleConversation, sampleHistory } from './history'
import { isWeekend } from './timing'

const OPTIONS: HistoryOptions = {
  names: ['Ada', 'Bo'],
  now: new Date('2026-06-03T19:00:00Z'),
  timeZone: 'America/Chicago',
}

const history = [...sampleHistory(OPTIONS)]
const messages = history.flatMap((conversation) => conversation.messages)

function timesOf(conversations: SampleConversation[]): Date[] {
  return conversations.flatMap((each) => each.messages.map((message) => new Date(message.created_at ?? '')))
}

test('the same options give the same history, and another seed gives another', () => {
  expect([...sampleHistory(OPTIONS)]).toEqual(history)
  expect([...sampleHistory({ ...OPTIONS, seed: 2 })].slice(0, 5)).not.toEqual(history.slice(0, 5))
})

test('every conversation is in the native format, under an id of its own', () => {
  const read = history.map((conversation) => readNative(conversation, { timeZone: 'UTC' }))
  expect(new Set(read.map(({ externalId }) => externalId)).size).toBe(history.length)
  expect(new Set(read.map(({ agent }) => agent))).toEqual(new Set(['Ada', 'Bo']))
})

test('it is small enough to import in seconds', () => {
  expect(messages.length).toBeGreaterThan(10_000)
  expect(messages.length).toBeLessThan(14_000)
})

test('no slot or choice is left in the text', () => {
  const texts = messages.flatMap(({ content, reasoning_content = '', cores = [], tool_calls = [] }) => [
    content,
    reasoning_content,
    ...cores.map((core) => core.content),
    ...tool_calls.map((call) => call.function.arguments),
  ])
  expect(texts.filter((text) => /\{\w+\}|\{[^{}]*\|[^{}]*\}/.test(text))).toEqual([])
})

test.each([
  ['2026-06-07T10:05:00Z', 'Pacific/Kiritimati'],
  ['2026-03-29T01:30:00Z', 'Europe/Oslo'],
  ['2026-06-03T07:00:00Z', 'Asia/Kolkata'],
  ['2026-06-04T10:59:00Z', 'Pacific/Pago_Pago'],
])('at %s in %s it spans 180 days, with something recent and nothing to come', (instant, timeZone) => {
  const now = new Date(instant)
  const times = timesOf([...sampleHistory({ ...OPTIONS, now, timeZone })]).sort((a, b) => +a - +b)
  const days = times.map((time) => dayOf(time, timeZone))
  const today = dayOf(now, timeZone)

  expect(days[0]).toBe(addDays(today, -179))
  expect([addDays(today, -1), today]).toContain(days.at(-1))
  expect(times.filter((time) => time > now)).toEqual([])
})

test('people keep local working hours, ease off at weekends and take one holiday', () => {
  const { timeZone } = OPTIONS
  const clock = new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short' })
  const times = timesOf(history)
  const days = times.map((time) => dayOf(time, timeZone))

  expect(times.map((time) => clock.format(time)).filter((time) => time < '08:30' || time > '19:00')).toEqual([])
  expect(days.filter(isWeekend).length / days.length).toBeLessThan(0.15)
  expect(new Set(days).size).toBe(171)
})

test('the siblings share a few conversations, and each changes model once', () => {
  const shared = history.filter((each) => each.agent === 'Ada' && each.messages.some(({ name }) => name === 'Bo'))
  expect(shared).toHaveLength(7)

  for (const name of OPTIONS.names) {
    const models = history.filter(({ agent }) => agent === name).map(({ model }) => model)
    expect(models.filter((model, index) => index > 0 && model !== models[index - 1])).toHaveLength(1)
  }
})
