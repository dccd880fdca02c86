import { Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Upload } from '@/components/data/upload'
import { Button } from '@/components/ui/button'
import type { ImportView } from '@/lib/client/api'

interface Props {
  view: ImportView
  /** The server keeps no file, so this is known only on the page that sent it. */
  source: Upload | undefined
  onUpload: (source: Upload) => void
}

/** Deleted conversations come back only when a steward asks. This is where to ask. */
export function ImportAgain({ view: { status, deleted, watched }, source, onUpload }: Props): ReactNode {
  if (status !== 'done' || deleted === 0) return null
  if (watched) return <p className="mt-1 text-muted">To bring back what was deleted, import the folder.</p>
  if (!source) return <p className="mt-1 text-muted">To bring back what was deleted, choose the same files again.</p>
  return (
    <Button className="mt-3" onClick={() => onUpload({ ...source, restore: true })}>
      <Undo2 aria-hidden /> {deleted === 1 ? 'Import it again' : 'Import them again'}
    </Button>
  )
}
