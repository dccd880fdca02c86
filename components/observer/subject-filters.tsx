import type { ReactNode } from 'react'
import { useAgentSummary } from '@/components/data/agents'
import { useModelObserver } from '@/components/data/model-observer'
import { useObservedConversations } from '@/components/data/observer'
import { useEntries } from '@/components/data/self-model'
import { useCalendar } from '@/components/format/use-calendar'
import { FilterSelect, type Option } from '@/components/ui/filter-select'

const RECENT_CONVERSATIONS = 30
const OPENING_LENGTH = 60

interface Props {
  agent: string
  value: string | null
  onChange: (value: string | null) => void
}

/** A link may name something that is not on offer. It still has to show as chosen, so that it can be cleared. */
function including(value: string | null, label: string, options: Option[]): Option[] {
  return value === null || options.some((option) => option.value === value) ? options : [{ value, label }, ...options]
}

export function PatternFilter({ agent, value, onChange }: Props): ReactNode {
  const entries = useEntries(agent).data ?? []
  const sightings = useAgentSummary(agent).data?.unreviewed.filter(({ hits }) => hits > 0) ?? []
  const statements = new Map([...entries, ...sightings].map(({ pattern, statement }) => [pattern, statement]))
  const known = [...statements].map(([pattern, label]) => ({ value: pattern, label }))
  const options = including(value, value ?? '', known).toSorted((a, b) => a.label.localeCompare(b.label))
  return <FilterSelect label="Pattern" all="All patterns" options={options} value={value} onChange={onChange} />
}

export function ConversationFilter({ agent, value, onChange }: Props): ReactNode {
  const calendar = useCalendar()
  const conversations = useObservedConversations(agent, RECENT_CONVERSATIONS).data ?? []
  const recent = conversations.map(({ id, endedAt, opening }) => ({
    value: id,
    label: `${calendar.dateAndTime(endedAt)} · ${[...opening].slice(0, OPENING_LENGTH).join('')}`,
  }))
  const options = including(value, 'One conversation', recent)
  return (
    <FilterSelect label="Conversation" all="All conversations" options={options} value={value} onChange={onChange} />
  )
}

export const OBSERVERS = ['built_in', 'model'] as const

const OBSERVER_OPTIONS = [
  { value: 'built_in', label: 'Built-in observer' },
  { value: 'model', label: 'Model observer' },
]

/** Offered only where there are two. */
export function ObserverFilter({ agent, value, onChange }: Props): ReactNode {
  const model = useModelObserver(agent).data?.model
  if (!model && value === null) return null
  return (
    <FilterSelect label="Observer" all="Both observers" options={OBSERVER_OPTIONS} value={value} onChange={onChange} />
  )
}
