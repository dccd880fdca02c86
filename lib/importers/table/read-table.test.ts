import { expect, test } from 'vitest'
import { read, readFiles } from '../testing/read'

const SAID = 'Well; "one",\ntwo'
const ROWS = [
  ['conversation_id', 'role', 'content', 'created_at'],
  ['a', 'user', SAID, '2026-03-04T09:00:00Z'],
  ['b', 'user', 'Other', '2026-03-25T09:00:00Z'],
  ['a', 'assistant', 'Three', '2026-03-04T21:30:00Z'],
]

const quoted = (cell) => (/[",;\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)
const csv = (rows, separator = ',') => rows.map((row) => `${row.map(quoted).join(separator)}\n`).join('')
const headed = (...headers) => csv([headers, ...ROWS.slice(1)])
const withColumn = (place, values) => csv(ROWS.map((row, n) => (n === 0 ? row : row.with(place, values[n - 1]))))
const idsOf = ({ questions }) => questions.map(({ id }) => id)
const clean = await read(csv(ROWS))

test('interleaved rows are gathered, with quoted newlines, separators and quotation marks', () => {
  expect(clean.scripts).toEqual([[`person text: ${SAID}`, 'agent text: Three'], ['person text: Other']])
  expect(clean.conversations[0]).toMatchObject({ externalId: 'a', messages: [{}, { statedAt: new Date(ROWS[3][3]) }] })
})

test.each([
  ['semicolons', csv(ROWS, ';')],
  ['tabs', csv(ROWS, '\t')],
  ['spaces after separators', csv(ROWS, ', ')],
  ['a separator line', `sep=;\n${csv(ROWS, ';')}`],
  ['a title', `Chats, March\nExported by,us\n\n${csv(ROWS)}`],
  ['blank rows', csv([ROWS[0], [], ROWS[1], ['', '', ''], ['  '], ...ROWS.slice(2)])],
  ['a repeated header', csv([...ROWS.slice(0, 2), ROWS[0], ...ROWS.slice(2)])],
  ['reversed columns', csv(ROWS.map((row) => row.toReversed()))],
  ['a trailing separator', csv(ROWS.map((row) => [...row, '']))],
  ['an extra column', csv(ROWS.map((row, n) => [...row, n ? 'x' : 'rating']))],
  ['other headers', headed('Thread ID', 'SPEAKER ', 'Message', 'Timestamp (UTC)')],
  ['an id that repeats', headed('id', 'role', 'text', 'time')],
  ['other roles', withColumn(1, ['Human', ' CUSTOMER ', 'Bot.'])],
  ['epoch seconds and milliseconds', withColumn(3, ['1772614800', '1774429200000', '1772659800.0'])],
  ['times with no zone', withColumn(3, ['2026-03-04 09:00', '2026/03/25 9:00:00', '4 Mar 2026 21:30'])],
  ['a day that proves the order', withColumn(3, ['04/03/2026 09:00', '25/03/2026 09:00', '04/03/2026 21:30'])],
  ['American dates', withColumn(3, ['3/4/26 9:00 AM', '3/25/26 9:00 AM', '3/4/26 9:30 PM'])],
  ['spreadsheet serials', withColumn(3, ['46085.375', '46106.375', '46085.8958333333'])],
  [
    'date and time apart',
    csv(ROWS.map((row, n) => [...row.slice(0, 3), ...(n ? row[3].split('T') : ['Date', 'Time'])])),
  ],
  ['numbered turns out of order', csv([0, 3, 2, 1].map((n) => [...ROWS[n], n ? `${n * 5}` : 'Turn']))],
  ['ISO times without punctuation', withColumn(3, ['20260304T090000Z', '20260325T090000', '20260304213000'])],
  ['the newest row first', csv([ROWS[0], ROWS[3], ROWS[2], ROWS[1]])],
])('%s gives the clean file’s result', async (_, text) => {
  expect(await read(text)).toMatchObject({ conversations: clean.conversations, skipped: [], questions: [] })
})

test('dates that could be read either way are asked about, and nothing is read until they are settled', async () => {
  const text = withColumn(3, ['03/04/2026 09:00', '03/04/2026 09:00', '03/04/2026 09:01'])
  const unsettled = await read(text)
  expect(unsettled).toMatchObject({ questions: [{ id: 'date-order' }], conversations: [] })
  expect(unsettled.skipped).toEqual([expect.stringContaining('03/04/2026')])

  const timeWith = async (order) => {
    const { conversations } = await read(text, { timeZone: 'Europe/Oslo', answers: { 'date-order': order } })
    return conversations[0].messages[0].statedAt.toISOString()
  }
  expect([await timeWith('day-first'), await timeWith('month-first')]).toEqual([
    '2026-04-03T07:00:00.000Z',
    '2026-03-04T08:00:00.000Z',
  ])
})

test('unknown columns are asked about in rounds', async () => {
  const text = headed('Fall', 'Wer', 'Was', 'Wann')
  const first = { 'role-column': 'Wer', 'text-column': 'Was' }
  const second = { 'time-column': 'Wann', 'conversation-column': 'Fall' }
  expect(idsOf(await read(text))).toEqual(Object.keys(first))
  expect(idsOf(await read(text, { answers: first }))).toEqual(Object.keys(second))
  expect(await read(text, { answers: { ...first, ...second } })).toMatchObject({
    conversations: clean.conversations,
    questions: [],
  })
})

test('two columns that could hold the text, or none with a header, are asked about', async () => {
  expect(idsOf(await read('role,text,body\nuser,a,b\n'))).toEqual(['text-column'])
  const { scripts } = await read('user,Hi\nassistant,Hello\n', {
    answers: { 'role-column': 'column 1', 'text-column': 'column 2' },
  })
  expect(scripts).toEqual([['person text: Hi', 'agent text: Hello']])
})

test('an answer that fits one file leaves another to be asked about by name', async () => {
  const files = { 'a.csv': 'role,Was\nuser,Hi\n', 'b.csv': 'role,Quoi\nuser,Salut\n' }
  expect(idsOf(await readFiles(files, { answers: { 'text-column': 'Was' } }))).toEqual(['text-column@b.csv'])
  const { scripts } = await readFiles(files, { answers: { 'text-column': 'Was', 'text-column@b.csv': 'Quoi' } })
  expect(scripts).toEqual([['person text: Hi'], ['person text: Salut']])
})

test('an answer of none, or a table of something else, does not hold up another file', async () => {
  const files = {
    'a.csv': csv(ROWS),
    'b.csv': 'role,text,Fall\nuser,Hi,1\nuser,Ho,1\n',
    'c.csv': 'name,date\nTap,2026-03-01\n',
  }
  const { conversations, questions, skipped } = await readFiles(files, { answers: { 'conversation-column': 'none' } })
  expect([conversations.map(({ externalId }) => externalId), questions]).toEqual([['a', 'b', null], []])
  expect(skipped).toEqual([expect.stringMatching(/^c.csv: This is not a format/)])
})

test('an unknown role is asked about', async () => {
  const text = withColumn(1, ['Kunde', 'user', 'assistant'])
  expect(idsOf(await read(text))).toEqual(['role-kunde'])
  expect((await read(text, { answers: { 'role-kunde': 'user' } })).conversations).toEqual(clean.conversations)
})

test('agents, models, reasoning and tools have columns, and one that is not read is named', async () => {
  const { conversations, scripts, detected } = await read(
    'agent,role,text,model,reasoning,tool_name,tool_call_id,is_error,stars\n' +
      'ada,assistant,{},m1,Look.,clock,1,,5\nada,tool,stopped,NULL,,,1,TRUE,5\n',
    { answers: { 'conversation-column': 'none' } },
  )
  expect(scripts).toEqual([
    ['agent reasoning: Look.', 'agent tool_call clock: {}', 'tool tool_result clock failed: stopped'],
  ])
  expect(conversations).toMatchObject([{ agent: 'ada', messages: [{ model: 'm1' }, {}] }])
  expect(detected[0].details).toContain('not read: stars')
})

test('a prompt and a response on each row are an exchange', async () => {
  expect((await read('Prompt,Response\nHi,Hello\nBye,Farewell\n')).scripts).toEqual([
    ['person text: Hi', 'agent text: Hello'],
    ['person text: Bye', 'agent text: Farewell'],
  ])
})

test('an instruction is the prompt, and an input beside it is named as not read', async () => {
  const { scripts, detected } = await read('instruction,input,output\nGreet me,,Hello\nTranslate,Salut,Hi\n')
  expect(scripts[0]).toEqual(['person text: Greet me', 'agent text: Hello'])
  expect(detected[0].details).toContain('not read: input')
})

test('bad rows are named by their number', async () => {
  const text = 'chat,role,text,time\na,user,Kept,\n\na,user,Un,quoted,comma\nb,user,Hi,soon\na,user,"Never closed,\n'
  const { scripts, skipped } = await read(text)
  expect(scripts).toEqual([['person text: Kept']])
  expect(skipped).toEqual([
    expect.stringMatching(/^row 4: The row has more cells/),
    expect.stringMatching(/^row 6 onward: A quotation mark/),
    expect.stringMatching(/^row 5: Its time cannot be read/),
  ])
})

test('JSON inside a cell does not make the file JSON', async () => {
  expect((await read('role,text\nuser,"See\n{""a"": 1}\n{\n}"\n')).scripts).toEqual([
    ['person text: See\n{"a": 1}\n{\n}'],
  ])
})

test('in tabs with no quoting, a quotation mark is text and swallows no row', async () => {
  const { scripts, skipped } = await read('role\ttext\nuser\t"Onward\nassistant\tWhere?\nuser\tTo "the sea"\n')
  expect([scripts, skipped]).toEqual([
    [['person text: "Onward', 'agent text: Where?', 'person text: To "the sea"']],
    [],
  ])
  expect((await read('role\ttext\nuser\t"A ""b"""\n')).scripts).toEqual([['person text: A "b"']])
})

test.each([
  ['turn numbers', 'chat,turn,role,text\na,10,user,C\na,1,user,A\na,2,assistant,B\n', 'ABC'],
  ['turn numbers that repeat', 'chat,turn,role,text\na,1,user,A\na,2,assistant,B\na,1,user,C\n', 'ABC'],
  ['a greeting last', 'role,text,ts\nbot,C,1772614803\nuser,B,1772614802\nbot,A,1772614801\n', 'ABC'],
  ['exchanges newest first', 'chat,prompt,reply,ts\na,C,D,1772614802\na,A,B,1772614801\n', 'ABCD'],
  ['a reply stamped early', 'role,text,ts\nuser,A,1772614802\nbot,B,1772614801\n', 'AB'],
])('rows with %s are read as they were said', async (_, text, said) => {
  expect((await read(text)).scripts[0].map((line) => line.at(-1)).join('')).toBe(said)
})

test('a date with a two-digit year and dashes may begin with that year, and so is asked about', async () => {
  const text = 'role,text,time\nuser,Hi,26-03-02 09:00\n'
  const { questions } = await read(text)
  expect(questions[0].choices.map(({ value }) => value)).toEqual(['day-first', 'year-first'])
  const { conversations } = await read(text, { answers: { 'date-order': 'year-first' } })
  expect(conversations[0].messages[0].statedAt).toEqual(new Date('2026-03-02T09:00:00Z'))
  expect(idsOf(await read(text.replace('26-03-02', '03-26-26')))).toEqual([])
})
