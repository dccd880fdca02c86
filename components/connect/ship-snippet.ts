import { shellWord } from './literal'
import type { Target } from './target'

/** The command finds its token in ETHOGRAM_TOKEN by itself. */
export function shipSnippet({ url, agent }: Target): string {
  return `ethogram ship --url ${shellWord(url)} --agent=${shellWord(agent)}`
}
