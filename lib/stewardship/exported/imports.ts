import { ofWorkspace, type Tables } from './table'

export const IMPORTS = {
  Import: { key: ['id'], owner: ofWorkspace },
  WatchedFolder: null,
  UploadChunk: null,
} satisfies Partial<Tables>
