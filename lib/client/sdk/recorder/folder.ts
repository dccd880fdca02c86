import { node, sha256, unlessGone } from './node.js'

/** Where a run's events are meant to go. It is the first line of each file. */
export interface Destination {
  url: string
  agent: string
  run: string
}

/** A file is `open` while it may grow, `sealed` once a sender has taken it, and `refused` if it was set aside. */
export type Stage = 'open' | 'sealed' | 'refused'

export const PRIVATE_FOLDER = { recursive: true, mode: 0o700 }
export const PRIVATE_FILE = 0o600

const FILE_NAME = /^(\d{15}-[0-9a-f-]+)\.(open|sealed|refused)\.jsonl$/

export function chosenFolder(chosen?: string): string {
  const { join, resolve } = node.path()
  return resolve(chosen || process.env.ETHOGRAM_RECORDER_FOLDER || join(node.os().homedir(), '.ethogram', 'recorder'))
}

// Names are hashed, since they may hold anything, and must not outlast the events on this disk.
const keyOf = (...names: string[]): string => sha256(JSON.stringify(names)).slice(0, 20)

export const agentKey = ({ url, agent }: Destination): string => keyOf(url, agent)

export const runKey = ({ agent, run }: Destination): string => keyOf(agent, run)

/** Part of the name of each file of a run. */
export const fileKey = (destination: Destination): string => `${agentKey(destination)}-${runKey(destination)}`

export const fileKeyIn = (stem: string): string => stem.split('-').slice(1, 3).join('-')

export const pathOf = (folder: string, stem: string, stage: Stage): string =>
  node.path().join(folder, `${stem}.${stage}.jsonl`)

/** The names, without their endings, of the files at those stages. Oldest first. */
export function stemsIn(folder: string, stages: readonly Stage[], key = ''): string[] {
  const stems = (unlessGone(() => node.fs().readdirSync(folder)) ?? []).flatMap((name) => {
    const [, stem, stage] = FILE_NAME.exec(name) ?? []
    return stem?.includes(key) && stages.includes(stage as Stage) ? [stem] : []
  })
  return [...new Set(stems)].sort()
}
