const SUBSCRIPTION = /(?:^|;)\s*(listen|unlisten)\s+(?:"((?:[^"]|"")+)"|([^\s;]+))/gi

/** Applies the LISTEN and UNLISTEN statements in `sql` to one client's channels. */
export function updateChannels(channels: Set<string>, sql: string): void {
  for (const [, verb = '', quoted, bare = ''] of sql.matchAll(SUBSCRIPTION)) {
    const channel = quoted?.replaceAll('""', '"') ?? bare.toLowerCase()
    if (verb.toLowerCase() === 'listen') channels.add(channel)
    else if (bare === '*') channels.clear()
    else channels.delete(channel)
  }
}

export function listenTo(channels: Iterable<string>): string {
  return [...channels].map((channel) => `LISTEN "${channel.replaceAll('"', '""')}";`).join('')
}
