import { apiUrl, post, refusal, type SearchValues, unreachable, workspaceHeaders } from './http'

export interface ChosenFile {
  file: File
  /** Its path from the file or folder that was chosen. */
  path: string
}

export interface Upload {
  name: string
  files: ChosenFile[]
  /** Overrides the agents named in the files. */
  agent?: string
  /** Lets deleted conversations back in. */
  restore?: boolean
}

export type Started = { id: string }

interface Sending {
  signal: AbortSignal
  /** From 0 to 1. */
  onProgress: (share: number) => void
}

/** Uses XMLHttpRequest because `fetch` cannot report how much of a body has been sent. */
function send(path: string, parameters: SearchValues, file: File, { signal, onProgress }: Sending): Promise<Started> {
  signal.throwIfAborted()
  const request = new XMLHttpRequest()
  const abort = (): void => request.abort()
  signal.addEventListener('abort', abort)

  return new Promise<Started>((resolve, reject) => {
    request.open('POST', apiUrl(path, parameters))
    request.setRequestHeader('content-type', 'application/octet-stream')
    for (const [name, value] of Object.entries(workspaceHeaders())) request.setRequestHeader(name, value)
    request.responseType = 'json'
    request.upload.addEventListener('progress', ({ loaded, total }) => onProgress(total > 0 ? loaded / total : 0))
    request.addEventListener('error', () => reject(unreachable()))
    request.addEventListener('abort', () => reject(signal.reason))
    request.addEventListener('load', () => {
      if (request.status < 300) resolve(request.response)
      else reject(refusal(request.status, request.response))
    })
    request.send(file)
  }).finally(() => signal.removeEventListener('abort', abort))
}

async function sendAll(id: string, files: ChosenFile[], { signal, onProgress }: Sending): Promise<void> {
  const total = files.reduce((sum, { file }) => sum + file.size, 1)
  let sent = 0
  for (const { file, path } of files) {
    const sending = { signal, onProgress: (share: number) => onProgress((sent + share * file.size) / total) }
    await send(`/imports/${id}/files`, { filename: path }, file, sending)
    sent += file.size
  }
}

/** Sends the files as one import. If that fails or is aborted, nothing of them is kept. */
export async function upload({ name, files, agent, restore }: Upload, sending: Sending): Promise<Started> {
  const { id } = await post<Started>('/imports/drafts', {}, { filename: name, agent, restore })
  // The request outlives a page that is being closed.
  const cancel = (): Promise<unknown> =>
    fetch(apiUrl(`/imports/${id}/cancel`), { method: 'POST', headers: workspaceHeaders(), keepalive: true }).catch(
      () => {},
    )
  window.addEventListener('pagehide', cancel)
  try {
    await sendAll(id, files, sending)
    sending.signal.throwIfAborted()
  } catch (error) {
    await cancel()
    throw error
  } finally {
    window.removeEventListener('pagehide', cancel)
  }
  return post<Started>(`/imports/${id}/start`)
}
