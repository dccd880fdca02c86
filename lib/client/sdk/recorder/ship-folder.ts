import { addressOf, callTo, reasonOf } from '../server.js'
import { fileKeyIn, pathOf, stemsIn } from './folder.js'
import { node, unlessGone } from './node.js'
import { destinationIn, type Send, shipFile } from './ship-file.js'
import { SEND_TIMEOUT_MS } from './shipper.js'

export interface ShipOptions {
  folder: string
  url?: string
  token?: string
  /** Only this agent's. */
  agent?: string
  /** Also what was recorded for another address. */
  all?: boolean
  /** Also what the server refused before. */
  refused?: boolean
  fetch?: typeof fetch
}

export interface ShipReport {
  stored: number
  problems: string[]
  /** The addresses for which files were left alone. */
  otherUrls: string[]
  /** Files of refused events that are in the folder now. */
  refusedFiles: number
}

/** Undefined if the file has gone, or its writer has yet to finish the first line. */
function headerOf(folder: string, stem: string): string | undefined {
  for (const stage of ['open', 'sealed', 'refused'] as const) {
    const text = unlessGone(() => node.fs().readFileSync(pathOf(folder, stem, stage), 'utf8'))
    if (text !== undefined) return /^[^\n]*(?=\n)/.exec(text)?.[0]
  }
  return undefined
}

/** Tries once to send all that any process has left in the folder. It is safe beside a running agent. */
export async function shipFolder({ folder, agent, all, refused, ...server }: ShipOptions): Promise<ShipReport> {
  const call = callTo(server.url, server.fetch, server.token)
  const send: Send = (path, body, method) => call(path, SEND_TIMEOUT_MS, body, method)
  const [otherUrls, stuck] = [new Set<string>(), new Set<string>()]
  const problems: string[] = []
  let stored = 0

  for (const stem of stemsIn(folder, refused ? ['open', 'sealed', 'refused'] : ['open', 'sealed'])) {
    const header = headerOf(folder, stem)
    if (header === undefined) continue
    const destination = destinationIn(header)
    if (stuck.has(fileKeyIn(stem)) || (agent !== undefined && destination?.agent !== agent)) continue
    if (destination && !all && destination.url !== addressOf(server.url)) {
      otherUrls.add(destination.url)
      continue
    }
    try {
      if (refused) retake(folder, stem)
      const shipment = await shipFile(folder, stem, send)
      stored += shipment.stored
      problems.push(...shipment.problems)
    } catch (error) {
      stuck.add(fileKeyIn(stem))
      problems.push(`Run "${destination?.run}" was not sent to ${addressOf(server.url)}: ${reasonOf(error)}`)
    }
  }
  return { stored, problems, otherUrls: [...otherUrls], refusedFiles: stemsIn(folder, ['refused']).length }
}

function retake(folder: string, stem: string): void {
  const [aside, sealed] = [pathOf(folder, stem, 'refused'), pathOf(folder, stem, 'sealed')]
  // After a crash both may be there, and the sealed one then holds all that the other does.
  if (node.fs().existsSync(sealed)) node.fs().rmSync(aside, { force: true })
  else unlessGone(() => node.fs().renameSync(aside, sealed))
}
