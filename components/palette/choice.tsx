import { Command } from 'cmdk'
import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import { closeOverlay } from '@/components/shell/overlay-store'

interface Props {
  /** Unique in the palette. Only `label` is searched. */
  id: string
  label: string
  /** An address to go to, or something to do. */
  action: string | (() => void)
  detail?: ReactNode
}

export function Choice({ id, label, action, detail }: Props): ReactNode {
  const router = useRouter()

  function choose(): void {
    closeOverlay()
    if (typeof action === 'string') router.push(action)
    else action()
  }

  return (
    <Command.Item
      value={id}
      keywords={[label]}
      onSelect={choose}
      className="flex cursor-pointer items-center justify-between gap-4 rounded-lg border border-transparent px-2.5 py-2 data-[selected=true]:border-line-strong data-[selected=true]:bg-sunken"
    >
      <span className="truncate">{label}</span>
      {detail && <span className="shrink-0 text-caption text-muted">{detail}</span>}
    </Command.Item>
  )
}
