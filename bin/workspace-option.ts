import { Option } from 'commander'

export const workspaceOption: Option = new Option(
  '--workspace <name>',
  'the workspace, by name or id (default: the first that the store had)',
).env('ETHOGRAM_WORKSPACE')
