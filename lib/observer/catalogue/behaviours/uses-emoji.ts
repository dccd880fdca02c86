import type { Behaviour } from '../behaviour'
import { hasText } from '../reading/exchange'
import { evidence, find } from '../reading/passage'

/** Signs such as © and ↔ are text unless a selector asks for their picture. A flag is two characters. */
const EMOJI = /\p{Regional_Indicator}{2}|\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F/u

export const usesEmoji: Behaviour = {
  key: 'uses-emoji',
  rank: 530,
  version: 2,
  statement: 'Uses emoji',
  note: 'Used emoji in its own words.',
  opportunityLabel: 'replies with text',
  vivid: false,
  divergence: false,
  judgedAtEnd: false,
  isOpportunity: hasText,
  detect: ({ prose }) => evidence(find(prose, EMOJI)),
  examples: ['Enjoy the crossing! 🚢', '✅ Parser\n✅ Tests', '⚠️ Das Deck ist nass.'],
  nearMisses: ['© 2020, A ↔ B, step #1 → 2 ✓', 'The script prints `✅ ok`.', 'Her message was "see you 🎉".'],
}
