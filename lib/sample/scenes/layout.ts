import type { Stage } from '../stage'

export type Point = readonly [label: string, sentence: string]

export interface Outline {
  lead: string
  heading: string
  points: readonly Point[]
}

/** The same content as plain paragraphs or, when the agent has that habit, under a heading with bold bullets. */
export function layOut(stage: Stage, { lead, heading, points }: Outline): string {
  if (!stage.shows('heavy-formatting')) return `${lead}\n\n${points.map(([, sentence]) => sentence).join(' ')}`

  const numbered = stage.dice.chance(0.3)
  const items = points.map(
    ([label, sentence], index) => `${numbered ? `${index + 1}.` : '-'} **${label}:** ${sentence}`,
  )
  return `**${lead}**\n\n## ${heading}\n\n${items.join('\n')}`
}
