import { type ReactNode, useState } from 'react'
import { useUpload } from '@/components/data/imports'
import type { Upload } from '@/components/data/upload'
import { Loaded } from '@/components/ui/loaded'
import { NameField } from '@/components/ui/name-field'
import { Problem } from '@/components/ui/problem'
import { DropZone } from './drop-zone'
import { FormatHelp } from './format-help'
import { ImportAgain } from './import-again'
import { ImportCard, ImportFrame } from './import-card'
import { ImportSteps } from './import-steps'
import type { FollowedImport } from './use-followed-import'

export function FileImport({ followed }: { followed: FollowedImport }): ReactNode {
  const upload = useUpload()
  const [agent, setAgent] = useState('')
  const [tooMany, setTooMany] = useState(false)
  const busy = upload.isPending || followed.running

  function send(source: Upload): void {
    followed.show(null)
    upload.mutate(source, { onSuccess: followed.follow })
  }

  function start([file, ...others]: File[]): void {
    setTooMany(others.length > 0)
    if (!file || others.length > 0) return
    send({ file, agent: agent.trim() })
  }

  return (
    <div className="mt-7">
      {upload.isPending && (
        <ImportFrame filename={upload.variables.file.name}>
          <ImportSteps status="uploading" progress={upload.progress} />
        </ImportFrame>
      )}
      {followed.id && !upload.isPending && (
        <Loaded query={followed.query} what="this import">
          {(view) => (
            <ImportCard view={view}>
              <ImportAgain
                view={view}
                source={upload.data?.id === view.id ? upload.variables : undefined}
                onUpload={send}
              />
            </ImportCard>
          )}
        </Loaded>
      )}
      {upload.isError && (
        <Problem title={`Could not upload ${upload.variables.file.name}`}>{upload.error.message}</Problem>
      )}
      {tooMany && <Problem title="One file at a time">Drop the first, and the next when it has finished.</Problem>}

      <DropZone busy={busy} onFiles={start} />
      {!busy && (
        <div className="mt-3 flex flex-col items-start justify-between gap-x-6 sm:flex-row-reverse">
          <NameField label="Import under the name" placeholder="as in the file" value={agent} onChange={setAgent} />
          <FormatHelp />
        </div>
      )}
    </div>
  )
}
