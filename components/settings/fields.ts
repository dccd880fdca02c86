import type { PanelSettings } from '@/components/data/settings'

export type SettingKey = keyof PanelSettings

/** A whole number with `empty` may be left out, and those words say what that means. */
export type Control =
  | { type: 'whole'; unit: readonly [one: string, many: string]; min: number; max: number; empty?: string }
  | { type: 'percent' | 'time' | 'zone' }
  | { type: 'choice'; options: { value: string | boolean; label: string }[] }

export interface Field {
  group: keyof typeof GROUPS
  label: string
  explanation: string
  control: Control
}

export const GROUPS = {
  believing: { title: 'Believing', gloss: 'how much it takes for a habit to be believed' },
  forgetting: { title: 'Forgetting', gloss: 'how a belief ends when the evidence stops' },
  nights: { title: 'Days and nights', gloss: 'when each day’s notes are weighed' },
  observer: { title: 'Observer', gloss: 'how it watches, from now on' },
  retention: { title: 'Retention', gloss: 'how long the words of conversations are kept' },
}

const DAYS = { type: 'whole', unit: ['day', 'days'], min: 1, max: 3650 } as const
const SECONDS = { type: 'whole', unit: ['second', 'seconds'], min: 1, max: 86_400 } as const

export const FIELDS: Record<SettingKey, Field> = {
  promotionDays: {
    group: 'believing',
    label: 'Days to establish a habit',
    explanation: 'A habit is believed, and told to the agent, once it has shown on this many separate days.',
    control: { ...DAYS, min: 2 },
  },
  vividPromotionDays: {
    group: 'believing',
    label: 'Days to establish a vivid habit',
    explanation: 'Talk of inner life and signs of dishonesty make a good story, so they need more days than others.',
    control: DAYS,
  },
  minRate: {
    group: 'believing',
    label: 'Lowest rate that counts',
    explanation: 'A habit that shows in fewer of its chances than this is too rare to tell from a false alarm.',
    control: { type: 'percent' },
  },
  lapseDays: {
    group: 'forgetting',
    label: 'Days until an exploring habit lapses',
    explanation: 'A habit that was noticed but never believed is dropped after this many days without evidence.',
    control: DAYS,
  },
  staleDays: {
    group: 'forgetting',
    label: 'Days until a belief fades',
    explanation:
      'An established habit starts fading after this many days without evidence. Rates look back just as far.',
    control: DAYS,
  },
  restoreDays: {
    group: 'forgetting',
    label: 'Days to restore a fading belief',
    explanation: 'A fading habit is established again once it has shown on this many days since it faded.',
    control: DAYS,
  },
  removalDays: {
    group: 'forgetting',
    label: 'Days until a belief is removed',
    explanation: 'A fading habit is removed this many days after its last evidence.',
    control: DAYS,
  },
  decayClock: {
    group: 'forgetting',
    label: 'Which days count',
    explanation: 'Counting only the days on which the agent replied keeps a holiday from passing for a cure.',
    control: {
      type: 'choice',
      options: [
        { value: 'active', label: 'Days with replies' },
        { value: 'calendar', label: 'Every day' },
      ],
    },
  },
  timeZone: {
    group: 'nights',
    label: 'Time zone',
    explanation: 'It decides where one day ends and the next begins, for past conversations too.',
    control: { type: 'zone' },
  },
  consolidateAt: {
    group: 'nights',
    label: 'Time of the nightly review',
    explanation: 'At this time the previous day’s notes are weighed, and each self-model is brought up to date.',
    control: { type: 'time' },
  },
  cadenceSeconds: {
    group: 'observer',
    label: 'Time between looks',
    explanation: 'The observer looks at a conversation this often while it is going on.',
    control: SECONDS,
  },
  windDownSeconds: {
    group: 'observer',
    label: 'Time before resting',
    explanation: 'The observer keeps looking for this long after the last message, and then rests.',
    control: SECONDS,
  },
  substanceWords: {
    group: 'observer',
    label: 'Words worth a look',
    explanation: 'With fewer new words than this, from all speakers together, the observer waits for more.',
    control: { type: 'whole', unit: ['word', 'words'], min: 0, max: 10_000 },
  },
  probeBreadth: {
    group: 'observer',
    label: 'Matches kept by a probe',
    explanation: 'When the observer searches the agent’s past for similar words, it keeps at most this many matches.',
    control: { type: 'whole', unit: ['match', 'matches'], min: 1, max: 50 },
  },
  storeReasoning: {
    group: 'observer',
    label: 'The agent’s reasoning',
    explanation:
      'Dropped reasoning is never stored, so it cannot be compared with the reply; what is already stored stays.',
    control: {
      type: 'choice',
      options: [
        { value: true, label: 'Store it' },
        { value: false, label: 'Drop it' },
      ],
    },
  },
  maskSecrets: {
    group: 'observer',
    label: 'Keys and passwords',
    explanation:
      'Text in the shape of a common credential is masked before it is stored; what is already stored stays.',
    control: {
      type: 'choice',
      options: [
        { value: true, label: 'Mask them' },
        { value: false, label: 'Keep them' },
      ],
    },
  },
  retentionDays: {
    group: 'retention',
    label: 'Days to keep conversation text',
    explanation:
      'Older words are erased for good, wherever they are held or quoted. Counts, entries and curves stay. Without a number of days, the words are kept for ever.',
    control: { ...DAYS, empty: 'for ever' },
  },
}

export const SETTING_KEYS = Object.keys(FIELDS) as SettingKey[]
