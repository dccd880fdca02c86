import { useRouter, useSearchParams } from 'next/navigation'
import { type ReactNode, useEffect, useRef } from 'react'
import { useAgents } from '@/components/data/agents'
import { Button } from '@/components/ui/button'
import { FilterSelect, type Option } from '@/components/ui/filter-select'
import { researchPath } from './paths'
import { useOverview } from './queries'
import { useResearchFilter } from './use-filter'

interface DayProps {
  label: string
  value: string | null
  onChange: (day: string | null) => void
}

/** Uncontrolled, because a year passes through 0002 and 0020 as it is typed, and those should filter nothing. */
function DayFilter({ label, value, onChange }: DayProps): ReactNode {
  const input = useRef<HTMLInputElement>(null)
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = value ?? ''
  }, [value])
  return (
    <label className="flex items-center gap-1.5 text-caption text-muted">
      {label}
      <input
        ref={input}
        type="date"
        min="1970-01-01"
        max="9999-12-31"
        onChange={({ target }) => !target.validity.rangeUnderflow && onChange(target.value || null)}
        className="h-8.5 rounded-lg border bg-sunken px-2 font-medium text-ink-soft"
      />
    </label>
  )
}

function AgentFilter({ agent }: { agent: string }): ReactNode {
  const router = useRouter()
  const search = useSearchParams()
  const others = (useAgents().data ?? []).filter(({ name }) => name !== agent)
  if (others.length === 0) return null
  const options = others.map(({ name }) => ({ value: name, label: name }))
  const go = (name: string | null): void => router.push(`${researchPath(name ?? agent)}?${search}`)
  return <FilterSelect label="Agent" all={agent} options={options} value={null} onChange={go} />
}

export function Filters({ agent }: { agent: string }): ReactNode {
  const [{ pattern, from, to }, setFilter] = useResearchFilter()
  const patterns = useOverview(agent).data?.patterns ?? []
  const options: Option[] = patterns.map((each) => ({ value: each.pattern, label: each.statement }))
  options.sort((first, second) => first.label.localeCompare(second.label))
  // A link may name a pattern that has since gone. It still has to show as chosen, so that it can be cleared.
  if (pattern && !options.some(({ value }) => value === pattern)) options.push({ value: pattern, label: pattern })

  return (
    <search aria-label="Filters" className="mt-5 flex flex-wrap items-center gap-2">
      <AgentFilter agent={agent} />
      <FilterSelect
        label="Pattern"
        all="All patterns"
        options={options}
        value={pattern}
        onChange={(pattern) => setFilter({ pattern })}
      />
      <DayFilter label="From" value={from} onChange={(from) => setFilter({ from })} />
      <DayFilter label="To" value={to} onChange={(to) => setFilter({ to })} />
      {(pattern || from || to) && (
        <Button variant="quiet" onClick={() => setFilter(null)}>
          Clear
        </Button>
      )}
    </search>
  )
}
