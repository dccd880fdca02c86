import { FileUp } from 'lucide-react'
import { type ChangeEvent, type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { classes } from '@/components/ui/classes'

/** The whole window takes the drop: a near miss would otherwise make the browser leave the page to open the file. */
function useWindowDrop(onFiles: (files: File[]) => void): boolean {
  const [dragging, setDragging] = useState(false)
  const deliver = useEffectEvent(onFiles)

  useEffect(() => {
    function handle(event: DragEvent): void {
      // Dragged text is left alone, so that it can still be dropped into a field.
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      setDragging(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null))
      if (event.type === 'drop') deliver([...event.dataTransfer.files])
    }

    const listening = new AbortController()
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, handle, { signal: listening.signal })
    }
    return () => listening.abort()
  }, [])

  return dragging
}

export function DropZone({ busy, onFiles }: { busy: boolean; onFiles: (files: File[]) => void }): ReactNode {
  const dragging = useWindowDrop((files) => busy || onFiles(files))

  function pick({ target }: ChangeEvent<HTMLInputElement>): void {
    onFiles([...(target.files ?? [])])
    // Otherwise choosing the same file again, after mending it, would not count as a change.
    target.value = ''
  }

  if (busy) return null
  return (
    <label
      className={classes(
        'flex cursor-pointer flex-col items-center rounded-xl border border-dashed px-5 py-9 text-center transition-colors',
        'outline-offset-2 outline-established has-focus-visible:outline-2',
        dragging ? 'border-established bg-established/5' : 'border-faded/60 bg-raised hover:border-ink-soft',
      )}
    >
      <input type="file" className="sr-only" onChange={pick} />
      <FileUp aria-hidden strokeWidth={1.25} className="mb-2 size-7 text-muted" />
      <span className="font-serif text-statement">
        {dragging ? 'Let go to import it' : 'Drop a file of conversations here'}
      </span>
      <span className="mt-1 text-muted">
        or <span className="font-medium text-ink underline underline-offset-3">choose a file</span> · JSON Lines, plain
        or gzipped
      </span>
    </label>
  )
}
