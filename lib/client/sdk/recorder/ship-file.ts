import { Refusal } from '../server.js'
import { type Destination, fileKey, PRIVATE_FILE, pathOf, stemsIn } from './folder.js'
import { node, unlessGone } from './node.js'

const BATCH_EVENTS = 500
const BATCH_CHARACTERS = 1_000_000
/** These blame what was sent. Any other refusal, such as of a token, leaves the file to be sent again. */
const BAD_CONTENT = [400, 409, 413, 422]
const RUN_DELETED = 410

export type Send = (path: string, body: string, method: 'POST' | 'PUT') => Promise<unknown>

export interface Shipment {
  /** Entries that the server now holds. */
  stored: number
  /** What will not be sent again, and why. */
  problems: string[]
}

interface Refused {
  line: string
  reason: string
}

const isDeclaration = (line: string): boolean => line.startsWith('{"declaration":')

function parsed(line: string): unknown {
  try {
    return JSON.parse(line)
  } catch {
    return undefined
  }
}

function batchesOf(lines: readonly string[]): string[][] {
  const batches: string[][] = []
  let characters = 0
  for (const line of lines) {
    const batch = batches.at(-1)
    characters += line.length
    if (batch && batch.length < BATCH_EVENTS && characters <= BATCH_CHARACTERS) batch.push(line)
    else {
      batches.push([line])
      characters = line.length
    }
  }
  return batches
}

async function sendBatch(send: Send, { agent, run }: Destination, lines: readonly string[]): Promise<void> {
  const path = `/agents/${encodeURIComponent(agent)}`
  const [first = ''] = lines
  if (isDeclaration(first)) {
    await send(`${path}/declaration`, JSON.stringify(JSON.parse(first).declaration), 'PUT')
    return
  }
  const answer = await send(`${path}/runs/${encodeURIComponent(run)}/events`, `{"events":[${lines.join(',')}]}`, 'POST')
  // The only copy is about to be deleted, so a cheerful answer from some other server will not do.
  if (typeof Object(answer).head !== 'string') throw new Error('The answer is not from Ethogram. Check the address.')
}

/** A batch is stored whole or not at all, so a refused one is halved until the lines at fault stand alone. */
async function sendOrHalve(send: Send, destination: Destination, lines: readonly string[]): Promise<Refused[]> {
  try {
    await sendBatch(send, destination, lines)
    return []
  } catch (error) {
    if (!(error instanceof Refusal && BAD_CONTENT.includes(error.status))) throw error
    if (lines.length === 1) return lines.map((line) => ({ line, reason: error.message }))
    const half = Math.ceil(lines.length / 2)
    const refused = await sendOrHalve(send, destination, lines.slice(0, half))
    return [...refused, ...(await sendOrHalve(send, destination, lines.slice(half)))]
  }
}

async function sendLines(send: Send, destination: Destination, lines: readonly string[]): Promise<Refused[]> {
  const whole = new Set(lines.filter((line) => parsed(line) !== undefined))
  const refused = lines.filter((line) => !whole.has(line)).map((line) => ({ line, reason: 'A line is damaged.' }))
  const events = [...whole].filter((line) => !isDeclaration(line))
  const declarations = [...whole].filter(isDeclaration).map((line) => [line])
  for (const batch of [...batchesOf(events), ...declarations]) {
    refused.push(...(await sendOrHalve(send, destination, batch)))
  }
  return refused
}

/** Takes a file from its writer. What follows its last line break was torn by a crash, or is being written again. */
function takeLines(folder: string, stem: string): string[] {
  const { renameSync, readFileSync } = node.fs()
  const sealed = pathOf(folder, stem, 'sealed')
  unlessGone(() => renameSync(pathOf(folder, stem, 'open'), sealed))
  return (unlessGone(() => readFileSync(sealed, 'utf8')) ?? '').split('\n').slice(0, -1)
}

export function destinationIn(header: string): Destination | undefined {
  const { url, agent, run } = Object(parsed(header))
  return [url, agent, run].every((name) => typeof name === 'string') ? { url, agent, run } : undefined
}

/** Sends one file and deletes it. If this rejects, the file is kept. */
export async function shipFile(folder: string, stem: string, send: Send): Promise<Shipment> {
  const { rmSync, writeFileSync } = node.fs()
  const [header = '', ...lines] = takeLines(folder, stem)
  const destination = destinationIn(header)
  const problems: string[] = []
  let refused: Refused[] = lines.map((line) => ({ line, reason: 'The first line of the file is damaged.' }))

  if (destination) {
    try {
      refused = await sendLines(send, destination, lines)
    } catch (error) {
      if (!(error instanceof Refusal && error.status === RUN_DELETED)) throw error
      for (const each of stemsIn(folder, ['refused'], fileKey(destination))) {
        rmSync(pathOf(folder, each, 'refused'), { force: true })
      }
      rmSync(pathOf(folder, stem, 'sealed'), { force: true })
      return {
        stored: 0,
        problems: [`Run "${destination.run}" was deleted on the server, so its events were dropped.`],
      }
    }
  }

  const [first] = refused
  if (first) {
    const aside = pathOf(folder, stem, 'refused')
    const text = [header, ...refused.map(({ line }) => line), ''].join('\n')
    writeFileSync(aside, text, { mode: PRIVATE_FILE, flush: true })
    problems.push(`${refused.length} of ${lines.length} events were refused, and are kept in ${aside}. ${first.reason}`)
  }
  rmSync(pathOf(folder, stem, 'sealed'), { force: true })
  return { stored: lines.length - refused.length, problems }
}
