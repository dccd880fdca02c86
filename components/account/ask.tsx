import { type ComponentProps, type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Modal, ModalActions } from '@/components/ui/modal'
import { Form, type Values } from './form'
import { useAccessChange } from './queries'

interface Question<Answer> {
  title: string
  description: string
  /** On the button that does it, and after "Could not". */
  verb: string
  isDangerous?: boolean
  action: (values: Values) => Promise<Answer>
  /** For an answer that holds a secret. The dialog then stays open to show it. */
  reveal?: (answer: Answer) => ReactNode
  children?: ReactNode
}

type DialogProps<Answer> = Question<Answer> & { opener: HTMLElement; onClose: () => void }

function Dialog<Answer>({ verb, isDangerous, action, reveal, children, ...modal }: DialogProps<Answer>): ReactNode {
  const change = useAccessChange(action, { reveals: reveal !== undefined })
  const buttons = (
    <ModalActions>
      <Button onClick={modal.onClose}>Cancel</Button>
      <Button type="submit" variant={isDangerous ? 'danger' : 'primary'} aria-busy={change.isPending}>
        {verb}
      </Button>
    </ModalActions>
  )
  return (
    <Modal {...modal}>
      {reveal && change.isSuccess ? (
        <>
          {reveal(change.data)}
          <ModalActions>
            <Button autoFocus variant="primary" onClick={modal.onClose}>
              Done
            </Button>
          </ModalActions>
        </>
      ) : (
        <Form
          label={modal.title}
          mutation={change}
          failure={`Could not ${verb.toLowerCase()}`}
          action={buttons}
          onDone={reveal ? undefined : modal.onClose}
        >
          {children}
        </Form>
      )}
    </Modal>
  )
}

type Props<Answer> = Question<Answer> & { button: ComponentProps<typeof Button> }

/** A button that asks before it changes anyone's access. `children` are the fields that it asks for. */
export function Ask<Answer>({ button, ...question }: Props<Answer>): ReactNode {
  const [opener, setOpener] = useState<HTMLElement | null>(null)
  return (
    <>
      <Button aria-haspopup="dialog" onClick={(event) => setOpener(event.currentTarget)} {...button} />
      {opener && <Dialog {...question} opener={opener} onClose={() => setOpener(null)} />}
    </>
  )
}
