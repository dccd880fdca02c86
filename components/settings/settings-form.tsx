import { Check } from 'lucide-react'
import { type FormEvent, type ReactNode, useState } from 'react'
import type { PanelSettings } from '@/components/data/settings'
import { plural } from '@/components/format/numbers'
import { Button } from '@/components/ui/button'
import { Section } from '@/components/ui/section'
import { asTyped, type Draft, inWords, review } from './draft'
import { FIELDS, type Field, GROUPS, SETTING_KEYS, type SettingKey } from './fields'
import { type Proposal, SaveDialog } from './save-dialog'
import { SettingRow } from './setting-row'

const BAR =
  'sticky bottom-5 mx-auto mt-6 flex w-fit max-w-full items-center gap-1.5 rounded-xl border border-line-strong bg-raised shadow-float'

interface Props {
  saved: PanelSettings
  groups: Field['group'][]
  /** Follows "Saved." */
  outcome: string
}

export function SettingsForm({ saved, groups, outcome }: Props): ReactNode {
  const [draft, setDraft] = useState<Draft>({})
  const [proposal, setProposal] = useState<Proposal | null>(null)
  const [justSaved, setJustSaved] = useState(false)
  const { change, problems } = review(saved, draft)
  const changeCount = Object.keys(change).length
  const problemCount = Object.keys(problems).length

  function edit(key: SettingKey, text: string): void {
    setDraft({ ...draft, [key]: text })
    setJustSaved(false)
  }

  function propose(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault()
    const form = event.currentTarget
    if (problemCount > 0) form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus()
    else if (changeCount > 0) setProposal({ saved, change, opener: form.querySelector(':focus') })
  }

  function finish(): void {
    setProposal(null)
    setDraft({})
    setJustSaved(true)
  }

  return (
    <form onSubmit={propose}>
      {groups.map((group) => (
        <Section key={group} {...GROUPS[group]}>
          {SETTING_KEYS.filter((key) => FIELDS[key].group === group).map((key) => (
            <SettingRow
              key={key}
              field={FIELDS[key]}
              text={draft[key] ?? asTyped(key, saved[key])}
              was={key in change ? inWords(key, saved[key]) : undefined}
              problem={problems[key]}
              onChange={(text) => edit(key, text)}
            />
          ))}
        </Section>
      ))}

      {changeCount + problemCount > 0 && (
        <div className={`${BAR} py-1.5 pr-1.5 pl-4 [&>button]:shrink-0`}>
          <p className="mr-2 font-medium">
            {problemCount > 0 ? plural(problemCount, 'error') : plural(changeCount, 'change')}
          </p>
          <Button variant="quiet" onClick={() => setDraft({})}>
            Discard
          </Button>
          <Button type="submit" variant="primary">
            Preview and save
          </Button>
        </div>
      )}
      {justSaved && (
        <p role="status" className={`${BAR} px-4 py-2.5`}>
          <Check aria-hidden className="size-4 shrink-0 text-established" /> Saved. {outcome}
        </p>
      )}
      {proposal && <SaveDialog proposal={proposal} onSaved={finish} onClose={() => setProposal(null)} />}
    </form>
  )
}
