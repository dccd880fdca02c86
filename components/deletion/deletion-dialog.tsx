import type { ReactNode } from 'react'
import { useDelete } from '@/components/data/deletions'
import { logPath } from '@/components/settings/paths'
import { Button, ButtonLink } from '@/components/ui/button'
import { Modal, ModalActions } from '@/components/ui/modal'
import type { DeletionReceipt } from '@/lib/client/api'
import { Confirmation } from './confirmation'
import { closeDeletion, type DeletionRequest, useDeletionRequest } from './deletion-store'
import { describeItems, kindsIn, tally } from './describe'
import { Effects } from './effects'
import { KINDS } from './kinds'
import { useSelection } from './use-selection'

const AFTERWARDS = 'Entries now rest on the evidence that remains. The log keeps who, when and how many, but no words.'

function Receipt({ receipt }: { receipt: DeletionReceipt }): ReactNode {
  return (
    <>
      <Effects receipt={receipt} />
      <ModalActions>
        <ButtonLink href={logPath(receipt.id)} onClick={closeDeletion}>
          See it in the log
        </ButtonLink>
        <Button autoFocus variant="primary" onClick={closeDeletion}>
          Done
        </Button>
      </ModalActions>
    </>
  )
}

function Flow({ request: { items, opener, onDeleted } }: { request: DeletionRequest }): ReactNode {
  const selection = useSelection()
  const deletion = useDelete(async () => {
    // Anything selected may have gone along with what was deleted.
    if (selection.items.length > 0) await selection.clear()
    onDeleted?.()
  })
  const receipt = deletion.data
  const meanings = kindsIn(tally(items)).map((kind) => <p key={kind}>{KINDS[kind].meaning}</p>)

  return (
    <Modal
      title={receipt ? 'Deleted' : `Delete ${describeItems(items)}?`}
      description={receipt ? AFTERWARDS : meanings}
      opener={opener}
      // Closing would not stop a deletion that is under way, only hide how it ends.
      onClose={() => deletion.isPending || closeDeletion()}
    >
      {receipt ? (
        <Receipt receipt={receipt} />
      ) : (
        <Confirmation
          items={items}
          deleting={deletion.isPending}
          error={deletion.error}
          onConfirm={() => deletion.mutate(items)}
        />
      )}
    </Modal>
  )
}

/** The one dialog behind every delete button: preview, confirmation, receipt. */
export function DeletionDialog(): ReactNode {
  const request = useDeletionRequest((state) => state.request)
  return request && <Flow request={request} />
}
