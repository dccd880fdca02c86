import type { Provider } from '@/lib/client/views/models'

export interface Preset {
  label: string
  provider: Provider
  url: string
  contextTokens: number
  /** Where to find the name of a model. Names themselves go out of date. */
  naming: string
}

const LOCAL = { provider: 'openai-compatible', contextTokens: 4096 } as const
const HOSTED = { provider: 'openai-compatible', contextTokens: 32_000 } as const

const OTHER: Preset = { ...LOCAL, label: 'Other', url: '', naming: 'As the server names it.' }

export const PRESETS: Preset[] = [
  { ...LOCAL, label: 'Ollama', url: 'http://localhost:11434/v1', naming: 'A name that “ollama list” prints.' },
  { ...LOCAL, label: 'LM Studio', url: 'http://localhost:1234/v1', naming: 'The identifier of a loaded model.' },
  { ...LOCAL, label: 'llama.cpp', url: 'http://localhost:8080/v1', naming: 'Any name, if it serves one model.' },
  { ...HOSTED, label: 'OpenAI', url: 'https://api.openai.com/v1', naming: 'A model’s id in OpenAI’s API.' },
  { ...HOSTED, label: 'OpenRouter', url: 'https://openrouter.ai/api/v1', naming: 'In the form maker/model.' },
  {
    ...HOSTED,
    label: 'Anthropic',
    provider: 'anthropic',
    url: 'https://api.anthropic.com/v1',
    naming: 'A model’s id in Anthropic’s API.',
  },
  OTHER,
]

export function presetOf({ provider, url }: Pick<Preset, 'provider' | 'url'>): Preset {
  return (
    PRESETS.find((preset) => preset.provider === provider && (provider === 'anthropic' || preset.url === url)) ?? OTHER
  )
}
