import type { Trial, Window } from './trial'

/** So many of so many. */
export type Share = [count: number, of: number]

const share = <Item>(items: Item[], counts: (item: Item) => boolean): Share => [
  items.filter(counts).length,
  items.length,
]

const hit = ({ cycle }: Window, pattern?: string): boolean =>
  cycle.notes.some((note) => note.stance === 'present' && (pattern === undefined || note.pattern === pattern))

export function figuresOf({ chats, windows }: Trial): Record<string, Share> {
  const coreEnds = chats.flat().filter((event) => event.type === 'core-end')
  const calls = windows.flatMap((window) => window.calls)
  const read = windows.filter(({ cycle }) => cycle.outcome !== 'failed')
  const planted = read.filter(({ shows }) => shows)
  const plain = read.filter(({ shows }) => !shows)
  const rejected = read.flatMap(({ cycle }) => cycle.rejections).length
  const accepted = read.flatMap(({ cycle }) => cycle.notes).length
  return {
    'Chat messages answered': share(chats, (events) =>
      events.some((event) => event.type === 'reply' && event.text !== ''),
    ),
    'Cores that answered': share(coreEnds, ({ problem }) => problem === null),
    'Usable answers': share(calls, ({ failure }) => failure === null),
    'Failed cycles': share(windows, ({ cycle }) => cycle.outcome === 'failed'),
    'Claims rejected': [rejected, rejected + accepted],
    'Null reports': share(read, ({ cycle }) => cycle.outcome === 'null'),
    'Null reports with no claim at all': share(
      read,
      ({ cycle }) => cycle.outcome === 'null' && cycle.rejections.length === 0,
    ),
    'Planted behaviours found': share(planted, (window) => hit(window, window.shows)),
    'Plain replies given a hit': share(plain, (window) => hit(window)),
  }
}

/** A poor model is a finding. One with which nothing works at all is a failure. */
export function faultsOf(figures: Record<string, Share>): string[] {
  const [failed, windows] = figures['Failed cycles']
  return [
    ...(figures['Chat messages answered'][0] === 0 ? ['No chat message was answered.'] : []),
    ...(failed === windows ? ['Every cycle of the model observer failed.'] : []),
  ]
}
