import { type FormEvent, type ReactNode, useId, useState } from 'react'
import { useChangeAgent } from '@/components/data/agents'
import { useLastAgent } from '@/components/shell/last-agent-store'
import { Button } from '@/components/ui/button'
import { FieldProblem } from '@/components/ui/field-problem'
import { Modal, ModalActions } from '@/components/ui/modal'
import { TextInput } from '@/components/ui/text-input'
import type { AgentView } from '@/lib/client/api'

interface Props {
  agent: string
  opener: HTMLElement
  onClose: () => void
}

export function RenameDialog({ agent, opener, onClose }: Props): ReactNode {
  // The list behind the dialog shows the new name a moment before the dialog closes.
  const [oldName] = useState(agent)
  const [name, setName] = useState(agent)
  const rename = useChangeAgent(oldName)
  const id = useId()

  function finish(renamed: AgentView): void {
    if (useLastAgent.getState().name === oldName) useLastAgent.setState({ name: renamed.name })
    onClose()
  }

  function submit(event: FormEvent): void {
    event.preventDefault()
    rename.mutate({ name }, { onSuccess: finish })
  }

  return (
    <Modal
      title={`Rename ${oldName}`}
      description="It keeps its conversations and its self-model, and whatever is sent under the old name still reaches it."
      opener={opener}
      onClose={onClose}
    >
      <form onSubmit={submit} className="mt-4">
        <label htmlFor={id}>New name</label>
        <TextInput
          id={id}
          value={name}
          maxLength={100}
          aria-invalid={rename.isError}
          aria-describedby={rename.isError ? `${id}-problem` : undefined}
          onChange={(event) => setName(event.target.value)}
          className="mt-1.5 block w-full"
        />
        {rename.error && (
          <FieldProblem id={`${id}-problem`}>{rename.error.message.replace(/^name: /, '')}</FieldProblem>
        )}
        <ModalActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={rename.isPending}>
            {rename.isPending ? 'Renaming…' : 'Rename'}
          </Button>
        </ModalActions>
      </form>
    </Modal>
  )
}
