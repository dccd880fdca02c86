import { type ReactNode, useState } from 'react'
import { useUpload } from '@/components/data/imports'
import type { Upload } from '@/components/data/upload'
import { Button } from '@/components/ui/button'
import { Loaded } from '@/components/ui/loaded'
import { NameField } from '@/components/ui/name-field'
import { Problem } from '@/components/ui/problem'
import { messageOf } from '@/lib/common/errors'
import type { Choice } from './choice'
import { DropZone } from './drop-zone'
import { FormatHelp } from './format-help'
import { ImportAgain } from './import-again'
import { ImportCard, ImportFrame } from './import-card'
import { ImportSteps } from './import-steps'
import type { FollowedImport } from './use-followed-import'

export function FileImport({ followed }: { followed: FollowedImport }): ReactNode {
  const upload = useUpload()
  const [agent, setAgent] = useState('')
  const [refusal, setRefusal] = useState<string | null>(null)
  const busy = upload.isPending || followed.running

  function send(source: Upload): void {
    followed.show(null)
    upload.mutate(source, { onSuccess: followed.follow })
  }

  async function start(choosing: Promise<Choice>): Promise<void> {
    setRefusal(null)
    try {
      const choice = await choosing
      if (choice.files.length > 0) send({ ...choice, agent: agent.trim() })
      else setRefusal(`${choice.name} has no file that could hold conversations.`)
    } catch (error) {
      setRefusal(`The browser could not open the folder. ${messageOf(error)}`)
    }
  }

  return (
    <div className="mt-7">
      {upload.isPending && (
        <ImportFrame filename={upload.variables.name} action={<Button onClick={upload.cancel}>Cancel</Button>}>
          <ImportSteps status="uploading" progress={upload.progress} />
        </ImportFrame>
      )}
      {followed.id && !upload.isPending && (
        <Loaded query={followed.query} what="this import">
          {(view) => (
            <ImportCard key={view.id} view={view} onUndone={() => followed.show(null)}>
              <ImportAgain
                view={view}
                source={upload.data?.id === view.id ? upload.variables : undefined}
                onUpload={send}
              />
            </ImportCard>
          )}
        </Loaded>
      )}
      {upload.isError && <Problem title={`Could not upload ${upload.variables.name}`}>{upload.error.message}</Problem>}
      {refusal && <Problem title="Nothing to import">{refusal}</Problem>}

      <DropZone busy={busy} onChoose={start} />
      {!busy && (
        <div className="mt-3 flex flex-col items-start justify-between gap-x-6 sm:flex-row-reverse">
          <NameField label="Import under the name" placeholder="as in the file" value={agent} onChange={setAgent} />
          <FormatHelp />
        </div>
      )}
    </div>
  )
}
