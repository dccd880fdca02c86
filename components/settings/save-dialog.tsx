import type { ReactNode } from 'react'
import {
  type PanelSettings,
  type SettingsChange,
  useSaveSettings,
  useSettingsPreview,
} from '@/components/data/settings'
import { EntryChanges } from '@/components/deletion/entry-changes'
import { Button } from '@/components/ui/button'
import { Loaded } from '@/components/ui/loaded'
import { Modal, ModalActions } from '@/components/ui/modal'
import { Problem } from '@/components/ui/problem'
import { inWords } from './draft'
import { ExpiryWarning } from './expiry-warning'
import { FIELDS, SETTING_KEYS } from './fields'

/** Frozen as the dialog opens, so that its words hold still while the save lands. */
export interface Proposal {
  saved: PanelSettings
  change: SettingsChange
  opener: HTMLElement | null
}

function ChangedSettings({ saved, change }: Proposal): ReactNode {
  const next = { ...saved, ...change }
  return (
    <ul aria-label="Settings that change" className="mt-4 space-y-1">
      {SETTING_KEYS.filter((key) => key in change).map((key) => (
        <li key={key}>
          {FIELDS[key].label}: <strong className="font-semibold">{inWords(key, next[key])}</strong>
          <span className="text-muted">, was {inWords(key, saved[key])}</span>
        </li>
      ))}
    </ul>
  )
}

const REWORKED =
  'Entries are worked out again from the same notes, as if these had always been the rules. Nothing is deleted.'

interface Props {
  proposal: Proposal
  onSaved: () => void
  onClose: () => void
}

export function SaveDialog({ proposal, onSaved, onClose }: Props): ReactNode {
  const save = useSaveSettings()
  const preview = useSettingsPreview(proposal.change, !save.isPending)
  const erases = Boolean(proposal.change.retentionDays)

  return (
    <Modal
      title="Save these settings?"
      description={erases ? 'Old words are erased for good, and their counts are kept.' : REWORKED}
      opener={proposal.opener}
      onClose={() => save.isPending || onClose()}
    >
      <ChangedSettings {...proposal} />
      <Loaded query={preview} what="what this would change">
        {({ changes, expiring }) => (
          <>
            {expiring && <ExpiryWarning expiring={expiring} />}
            <div role="status" className="mt-4 rounded-lg border bg-paper px-4 py-3">
              <p className="font-medium">What this does to the self-models</p>
              <EntryChanges changes={changes} />
            </div>
          </>
        )}
      </Loaded>
      {save.error && <Problem title="Could not save">{save.error.message}</Problem>}
      <ModalActions>
        <Button disabled={save.isPending} onClick={onClose}>
          Keep editing
        </Button>
        <Button
          variant={erases ? 'danger' : 'primary'}
          disabled={!preview.data || save.isPending}
          onClick={() => save.mutate(proposal.change, { onSuccess: onSaved })}
        >
          {save.isPending ? 'Saving…' : erases ? 'Save and erase' : 'Save'}
        </Button>
      </ModalActions>
    </Modal>
  )
}
