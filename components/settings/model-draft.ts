import type { ConnectionChange, ConnectionView, ModelLimits, Provider } from '@/lib/client/views/models'
import { adviceFor, read } from './draft'
import type { Field } from './fields'

export type LimitKey = keyof ModelLimits

const TOKENS = { type: 'whole', unit: ['token', 'tokens'] } as const

export const LIMIT_FIELDS: Record<LimitKey, Omit<Field, 'group'>> = {
  dailyTokens: {
    label: 'Daily budget',
    explanation: 'For chat and observer together. A call that could overrun it is not made.',
    control: { ...TOKENS, min: 0, max: 1_000_000_000 },
  },
  contextTokens: {
    label: 'Context size',
    explanation: 'What the model holds of prompt and answer together. Longer conversations are trimmed to fit.',
    control: { ...TOKENS, min: 2048, max: 10_000_000 },
  },
  timeoutSeconds: {
    label: 'Time to wait for an answer',
    explanation: 'A model that is silent for this long has failed. Raise it for one that runs on a slow machine.',
    control: { type: 'whole', unit: ['second', 'seconds'], min: 1, max: 300 },
  },
  observes: {
    label: 'Model observer',
    explanation:
      'It sends live conversations to the model, to find what rules cannot. Imports are sent only when you ask.',
    control: {
      type: 'choice',
      options: [
        { value: true, label: 'On' },
        { value: false, label: 'Off' },
      ],
    },
  },
  substanceWords: {
    label: 'Words worth a call',
    explanation: 'With fewer new words than this, the model observer waits for more and spends nothing.',
    control: { type: 'whole', unit: ['word', 'words'], min: 0, max: 10_000 },
  },
}

export const LIMIT_KEYS = Object.keys(LIMIT_FIELDS) as LimitKey[]

export type ServerKey = 'url' | 'key' | 'model' | 'observerModel'

/** The whole form as typed. An empty key keeps the saved one, unless `removesKey`. */
export interface ModelDraft extends Record<LimitKey | ServerKey, string> {
  provider: Provider
  removesKey: boolean
}

export type ModelProblems = Partial<Record<LimitKey | ServerKey, string>>

export function draftOf({ server, limits }: ConnectionView): ModelDraft {
  const typed = Object.fromEntries(LIMIT_KEYS.map((key) => [key, String(limits[key])])) as Record<LimitKey, string>
  const { provider = 'openai-compatible', url = '', model = '', observerModel } = server ?? {}
  return { ...typed, provider, url, model, observerModel: observerModel ?? '', key: '', removesKey: false }
}

export function keepsKey({ server }: ConnectionView, { provider, url, removesKey }: ModelDraft): boolean {
  return Boolean(
    server?.hasKey && !removesKey && server.provider === provider && server.url === url.trim().replace(/\/+$/, ''),
  )
}

export function reviewModel(
  saved: ConnectionView,
  draft: ModelDraft,
): { change: ConnectionChange; problems: ModelProblems } {
  const limits: Partial<ModelLimits> = {}
  const problems: ModelProblems = {}
  for (const key of LIMIT_KEYS) {
    const value = read(LIMIT_FIELDS[key].control, draft[key].trim())
    if (value === undefined) problems[key] = adviceFor(LIMIT_FIELDS[key].control)
    else Object.assign(limits, { [key]: value })
  }
  const [url, model] = [draft.url.trim(), draft.model.trim()]
  if (saved.fromEnvironment || (!saved.server && !url && !model)) return { change: { limits }, problems }

  if (!/^https?:\/\/./i.test(url)) problems.url = 'Give an address such as http://localhost:11434/v1.'
  if (!model) problems.model = 'Give the name of a model.'
  const key = draft.key.trim() || (keepsKey(saved, draft) ? undefined : null)
  const server = { provider: draft.provider, url, model, observerModel: draft.observerModel.trim() || null, key }
  return { change: { server, limits }, problems }
}
