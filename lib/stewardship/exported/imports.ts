import { ofWorkspace, type Tables } from './table'

export const IMPORTS = {
  Import: { key: ['id'], owner: ofWorkspace },
  WatchedFolder: null,
  UploadFile: null,
  UploadChunk: null,
  WatchedFile: null,
} satisfies Partial<Tables>
