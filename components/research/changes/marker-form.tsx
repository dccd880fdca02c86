import { type FormEvent, type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Modal, ModalActions } from '@/components/ui/modal'
import { Problem } from '@/components/ui/problem'
import { TextInput } from '@/components/ui/text-input'
import { usePlaceMarker } from './markers'

const FIELD = 'grid gap-1 font-medium'

interface Props {
  agent: string
  opener: HTMLElement
  onPlaced: (id: string) => void
  onClose: () => void
}

export function MarkerForm({ agent, opener, onPlaced, onClose }: Props): ReactNode {
  const place = usePlaceMarker(agent)
  const [label, setLabel] = useState('')
  const [day, setDay] = useState('')
  const [time, setTime] = useState('')

  function submit(event: FormEvent): void {
    event.preventDefault()
    place.mutate({ label, day: day || undefined, time: time || undefined }, { onSuccess: ({ id }) => onPlaced(id) })
  }

  return (
    <Modal
      title="Place a marker"
      description="Mark when something changed, to compare the replies before it with those after. Without a day, it marks this moment."
      opener={opener}
      onClose={onClose}
    >
      <form onSubmit={submit} className="mt-4">
        <div className="grid grid-cols-2 gap-3 [&_input]:font-normal">
          <label htmlFor="marker-label" className={`${FIELD} col-span-2`}>
            What changed
            <TextInput
              id="marker-label"
              required
              maxLength={80}
              placeholder="New system prompt"
              value={label}
              onChange={(event) => setLabel(event.target.value)}
            />
          </label>
          <label htmlFor="marker-day" className={FIELD}>
            Day
            <TextInput id="marker-day" type="date" value={day} onChange={(event) => setDay(event.target.value)} />
          </label>
          <label htmlFor="marker-time" className={FIELD}>
            Time, if it matters
            <TextInput id="marker-time" type="time" value={time} onChange={(event) => setTime(event.target.value)} />
          </label>
        </div>
        {place.error && <Problem title="Could not place the marker">{place.error.message}</Problem>}
        <ModalActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={place.isPending}>
            Place marker
          </Button>
        </ModalActions>
      </form>
    </Modal>
  )
}
