import { Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Modal, ModalActions } from '@/components/deletion/modal'
import { Button } from '@/components/ui/button'
import { IconButton } from '@/components/ui/icon-button'
import { Problem } from '@/components/ui/problem'
import type { PatternListing } from '@/lib/client/patterns'
import { useDeletePattern } from './queries'

const CONSEQUENCES =
  'Its notes and entries go for every agent, and so does its line in every edition. The conversations stay. ' +
  'To stop looking for it and keep its record, mute it instead.'

export function DeletePattern({ listing: { pattern, statement } }: { listing: PatternListing }): ReactNode {
  const [opener, setOpener] = useState<HTMLElement | null>(null)
  const deletion = useDeletePattern(pattern)
  const close = (): void => setOpener(null)
  return (
    <>
      <IconButton label={`Delete ${statement}`} onClick={(event) => setOpener(event.currentTarget)}>
        <Trash2 aria-hidden />
      </IconButton>
      {opener && (
        <Modal title={`Delete “${statement}”?`} description={CONSEQUENCES} opener={opener} onClose={close}>
          {deletion.error && <Problem title="Nothing was deleted">{deletion.error.message}</Problem>}
          <ModalActions>
            <Button onClick={close}>Cancel</Button>
            <Button variant="danger" disabled={deletion.isPending} onClick={() => deletion.mutate()}>
              Delete pattern
            </Button>
          </ModalActions>
        </Modal>
      )}
    </>
  )
}
