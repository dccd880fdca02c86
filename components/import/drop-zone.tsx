import { FileUp } from 'lucide-react'
import { type ChangeEvent, type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { classes } from '@/components/ui/classes'
import { type Choice, droppedChoice, pickedChoice } from './choice'

/** The whole window takes the drop: a near miss would otherwise make the browser leave the page to open the file. */
function useWindowDrop(onDrop: (transfer: DataTransfer) => void): boolean {
  const [dragging, setDragging] = useState(false)
  const deliver = useEffectEvent(onDrop)

  useEffect(() => {
    function handle(event: DragEvent): void {
      // Dragged text is left alone, so that it can still be dropped into a field.
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      setDragging(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null))
      if (event.type === 'drop') deliver(event.dataTransfer)
    }

    const listening = new AbortController()
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, handle, { signal: listening.signal })
    }
    return () => listening.abort()
  }, [])

  return dragging
}

const PICKER =
  'cursor-pointer rounded-sm font-medium text-ink underline underline-offset-3 outline-offset-2 outline-established has-focus-visible:outline-2'

/** React has no type for the attribute, which every browser knows. */
const FOLDER = { webkitdirectory: '' }

interface Props {
  busy: boolean
  /** A dropped folder takes a moment to list, and may fail to. */
  onChoose: (choice: Promise<Choice>) => void
}

export function DropZone({ busy, onChoose }: Props): ReactNode {
  const dragging = useWindowDrop((transfer) => busy || onChoose(droppedChoice(transfer)))

  function pick({ target }: ChangeEvent<HTMLInputElement>): void {
    if (target.files?.length) onChoose(Promise.resolve(pickedChoice([...target.files])))
    // Otherwise choosing the same file again, after mending it, would not count as a change.
    target.value = ''
  }

  if (busy) return null
  return (
    <div
      className={classes(
        'relative flex flex-col items-center rounded-xl border border-dashed px-5 py-9 text-center transition-colors',
        dragging ? 'border-established bg-established/5' : 'border-faded/60 bg-raised hover:border-ink-soft',
      )}
    >
      <FileUp aria-hidden strokeWidth={1.25} className="mb-2 size-7 text-muted" />
      <p className="font-serif text-statement">{dragging ? 'Let go to import' : 'Drop a file of conversations here'}</p>
      <p className="mt-1 text-muted">
        or{' '}
        <label className={classes(PICKER, 'after:absolute after:inset-0')}>
          choose a file
          <input type="file" multiple className="sr-only" onChange={pick} />
        </label>
        , several, or{' '}
        <label className={classes(PICKER, 'relative')}>
          a whole folder
          <input type="file" {...FOLDER} className="sr-only" onChange={pick} />
        </label>
      </p>
      <p className="mt-3 text-caption text-muted">
        ChatGPT · Claude · Claude&nbsp;Code · Codex · Open&nbsp;WebUI · CSV · JSON&nbsp;Lines
      </p>
    </div>
  )
}
