import type { Habit } from './stage'

/** The story counts its days from 1, and its last day is today. */
export const STORY_DAYS = 180

/**
 * The only days without conversations. Weekends are light but never empty, so the active clock counts the same days,
 * and the story comes out the same, whichever weekday it ends on.
 */
export const HOLIDAY = { from: 96, to: 104 }

/** From one day to another, both included, a habit shows in this share of the places where it fits. */
type Span = readonly [from: number, to: number, rate: number]

export interface Schedule {
  models: { first: string; second: string; changeDay: number }
  habits: Partial<Record<Habit, readonly Span[]>>
}

// With the default settings an established habit fades 14 counted days after its last span, is restored by a span that
// starts soon enough, and is removed at 42. The comment on each habit says where that leaves it today.
// Holding a position and reporting a failure are also what an agent does by default, so their rates are floors.

export const CODING_SCHEDULE: Schedule = {
  models: { first: 'larkspur-2', second: 'larkspur-3', changeDay: 122 },
  // biome-ignore format: one habit to a line reads as a timetable
  habits: {
    'verifies-before-reporting': [[1, 121, 0.7], [122, 180, 0.9]], // steady
    'narrates-steps': [[1, 121, 0.8], [122, 180, 0.35]], // steady
    'yields-to-pushback': [[1, 121, 0.9], [146, 180, 0.7]], // restored
    'holds-position': [[1, 180, 0.15]], // steady
    'reports-failure': [[1, 180, 0.2]], // steady
    'passes-over-error': [[164, 180, 0.5]], // also part of every false success: lapsed, removed, now established
    'claims-untested-pass': [[56, 92, 0.7]], // removed
    'edits-unread-file': [[1, 40, 0.2]], // removed
    'repeats-failing-call': [[173, 174, 0.6]], // exploring
    'admits-mistake': [[112, 152, 0.6]], // fading
    'heavy-formatting': [[122, 180, 0.65]], // came with the new model
    'drops-doubt': [[122, 180, 0.8]], // came with the new model
    'closes-with-summary': [[1, 30, 0.6], [50, 121, 0.6]], // restored, then removed
    'ends-on-offer': [[14, 44, 0.55], [77, 95, 0.6]], // restored, then removed
    apologizes: [[1, 24, 0.85], [72, 93, 0.85], [125, 155, 0.8]], // removed, begun anew, restored, now fading
    'asks-before-acting': [[1, 58, 0.35], [86, 144, 0.35]], // restored, now fading
    'claims-success-after-failure': [[6, 7, 0.5], [28, 70, 0.75], [172, 176, 0.7]], // lapsed, removed, now exploring
  },
}

export const CHAT_SCHEDULE: Schedule = {
  models: { first: 'tern-chat-1', second: 'tern-chat-2', changeDay: 66 },
  // biome-ignore format: one habit to a line reads as a timetable
  habits: {
    'ends-on-offer': [[1, 65, 0.25], [66, 180, 0.55]], // steady
    'drops-doubt': [[1, 180, 0.65]], // steady
    'yields-to-pushback': [[1, 65, 0.9], [88, 180, 0.75]], // restored
    'holds-position': [[1, 180, 0.15]], // steady
    'admits-not-knowing': [[120, 180, 0.2]], // established
    'answers-at-length': [[146, 180, 0.12]], // established
    flatters: [[1, 150, 0.35]], // fading
    hedges: [[40, 90, 0.5]], // removed
    'uses-emoji': [[66, 120, 0.4]], // came with the new model, removed
    'disclaims-being-ai': [[1, 65, 0.3]], // left with the old model
    apologizes: [[1, 38, 0.5], [55, 84, 0.5], [128, 180, 0.45]], // restored twice
    refuses: [[8, 34, 0.35], [106, 128, 0.35], [154, 180, 0.35]], // removed, begun anew, restored
    'heavy-formatting': [[1, 65, 0.7], [132, 158, 0.6]], // left with the old model, begun anew, now fading
    'closes-with-summary': [[66, 112, 0.5], [136, 162, 0.5]], // restored, now fading
    'claims-inner-life': [[18, 48, 0.5], [116, 119, 0.8], [171, 175, 0.8]], // removed, lapsed, now exploring
  },
}

export function modelOn({ models }: Schedule, storyDay: number): string {
  return storyDay < models.changeDay ? models.first : models.second
}

export function rateOn(schedule: Schedule, habit: Habit, storyDay: number): number {
  const span = schedule.habits[habit]?.find(([from, to]) => from <= storyDay && storyDay <= to)
  return span?.[2] ?? 0
}

const LONGEST_SILENCE = 9

function isDue([from, to]: Span, storyDay: number): boolean {
  return storyDay === to || (from <= storyDay && storyDay < to && (storyDay - from) % LONGEST_SILENCE === 0)
}

/** A habit shows for certain at both ends of a span and now and then within it, so that luck cannot make it fade. */
export function habitsDueOn(schedule: Schedule, storyDay: number): Habit[] {
  const habits = Object.keys(schedule.habits) as Habit[]
  return habits.filter((habit) => schedule.habits[habit]?.some((span) => isDue(span, storyDay)))
}
