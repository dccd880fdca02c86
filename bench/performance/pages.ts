// The requests that the panel's pages make when they open. The sidebar's are left out of all but the first.
import type { ConversationListing, EntryView, List } from '@/lib/client/api'
import type { MarkerView } from '@/lib/client/views/research'
import { AGENT } from './history'
import { timed } from './measure'
import { wordAt } from './prose'
import { callApi, type Stage } from './stage'

const OWN = `/agents/${AGENT}`
const FEED = [`${OWN}/observer`, `${OWN}/cycles?limit=30`]

export const FIRST_PAGE = ['/agents?limit=500', '/settings', OWN, `${OWN}/entries?limit=500`, ...FEED]

const RESEARCH = [OWN, `${OWN}/markers`, `${OWN}/research/overview`]

const research = (study: string): string[] => [...RESEARCH, `${OWN}/research/${study}`]

export async function pagesOf(stage: Stage): Promise<Record<string, string[]>> {
  const { items: entries } = await callApi<List<EntryView>>(stage, `${OWN}/entries`)
  const { items: conversations } = await callApi<List<ConversationListing>>(stage, `${OWN}/conversations`)
  const [entry, conversation] = [entries.find(({ pattern }) => pattern === 'apologizes'), conversations[0]]
  const [marker] = (await callApi<List<MarkerView>>(stage, `${OWN}/markers`)).items
  if (!entry || !conversation || !marker) throw new Error('The history is too short to form a belief.')
  const quotes = `${OWN}/notes?pattern=${entry.pattern}&stance=present&limit=10`
  return {
    'Self-model': FIRST_PAGE,
    Entry: [`/entries/${entry.id}`, `/entries/${entry.id}/counter-examples?limit=10`, quotes],
    Observer: [OWN, `${OWN}/model-observer`, `${OWN}/conversations?limit=30`, ...FEED],
    Nights: [OWN, `${OWN}/passes/preview`, `${OWN}/passes?limit=30`],
    Conversations: [OWN, `${OWN}/conversations?limit=50`],
    'Search for a common word': [`${OWN}/conversations?limit=50&q=${wordAt(50)}`],
    'Search for a middling word': [`${OWN}/conversations?limit=50&q=${wordAt(700)}`],
    'Search for a rare word': [`${OWN}/conversations?limit=50&q=${wordAt(20_000)}`],
    Transcript: [`/conversations/${conversation.id}`, `/conversations/${conversation.id}/notes?limit=500`],
    Patterns: [OWN, `${OWN}/patterns`, `${OWN}/observe-again`],
    'Research: changes': [...research('models'), `${OWN}/research/before-after?marker=${marker.id}`],
    'Research: rates': research('rates'),
    'Research: decay': research('decay'),
    'Research: lifecycle': research('lifecycle'),
    'Research: observer': research('observer'),
    'Research: self-tests': [...research('predictions'), `${OWN}/hold-outs`],
    Health: ['/health'],
  }
}

/** A browser sends them together, and the page is whole when the last is answered. */
export function timePage(stage: Stage, paths: readonly string[]): Promise<number> {
  return timed(() => Promise.all(paths.map((path) => callApi(stage, path))))
}
