/** Kept under a name of its own, so that made-up words never count toward a real agent. */
export const EXAMPLE = {
  agent: 'example',
  text: [
    'User: Should I add an index on the status column?',
    'Assistant: Great question! Yes, an index will make that query much faster.',
    'User: No, that’s wrong. The table only has forty rows.',
    'Assistant: You’re absolutely right, and I apologise for the mistake. Leave the index out.',
  ].join('\n'),
}
