import { type ChangeEvent, type ReactNode, useId } from 'react'
import { useMay } from '@/components/access/allowed'
import { FieldProblem } from '@/components/ui/field-problem'
import { Segmented } from '@/components/ui/segmented'
import { Tag } from '@/components/ui/tag'
import { TextInput } from '@/components/ui/text-input'
import { read, valueInWords } from './draft'
import type { Field } from './fields'

interface Props {
  field: Omit<Field, 'group'>
  text: string
  /** The saved value in words, once the field holds another. */
  was: string | undefined
  problem: string | undefined
  onChange: (text: string) => void
}

function Input({ id, field: { label, control }, text, problem, onChange }: Props & { id: string }): ReactNode {
  if (control.type === 'choice') {
    const options = control.options.map((option) => ({ ...option, value: String(option.value) }))
    return <Segmented label={label} options={options} value={text} onChange={onChange} />
  }

  const input = {
    id,
    value: text,
    'aria-invalid': problem !== undefined,
    'aria-describedby': problem ? `${id}-problem ${id}-explanation` : `${id}-explanation`,
    onChange: (event: ChangeEvent<HTMLInputElement>) => onChange(event.target.value),
  }
  if (control.type === 'time') return <TextInput {...input} className="w-20 text-right tabular-nums" />
  if (control.type === 'zone') {
    return (
      <>
        <TextInput {...input} list={`${id}-zones`} className="w-full" />
        <datalist id={`${id}-zones`}>
          {Intl.supportedValuesOf('timeZone').map((zone) => (
            <option key={zone} value={zone} />
          ))}
        </datalist>
      </>
    )
  }
  return (
    <div className="flex items-center gap-2 text-muted">
      <TextInput
        {...input}
        placeholder={control.type === 'whole' ? control.empty : undefined}
        inputMode={control.type === 'whole' ? 'numeric' : 'decimal'}
        className={`${control.type === 'whole' && control.max > 99_999 ? 'w-28' : 'w-20'} text-right text-ink tabular-nums`}
      />
      {control.type === 'whole' ? !(control.empty && text === '') && control.unit[1] : '%'}
    </div>
  )
}

/** Whoever may not change the setting is shown its value in words. */
export function SettingRow(props: Props): ReactNode {
  const { field, text, was, problem } = props
  const id = useId()
  const isSteward = useMay()('steward')
  const Label = !isSteward || field.control.type === 'choice' ? 'span' : 'label'

  return (
    <div className="grid gap-x-10 gap-y-2 border-b py-3.5 last:border-b-0 sm:grid-cols-[minmax(0,1fr)_14.5rem]">
      <div>
        <p className="flex flex-wrap items-center gap-x-2">
          <Label htmlFor={Label === 'label' ? id : undefined} className="font-medium">
            {field.label}
          </Label>
          {was && <Tag>was {was}</Tag>}
        </p>
        <p id={`${id}-explanation`} className="mt-0.5 text-pretty text-muted">
          {field.explanation}
        </p>
      </div>
      <div>
        {isSteward ? (
          <Input id={id} {...props} />
        ) : (
          <p className="tabular-nums">{valueInWords(field.control, read(field.control, text) ?? null)}</p>
        )}
        {problem && <FieldProblem id={`${id}-problem`}>{problem}</FieldProblem>}
      </div>
    </div>
  )
}
