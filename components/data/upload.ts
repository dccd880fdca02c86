import { apiUrl, refusal, unreachable } from './http'

export interface Upload {
  file: File
  /** Overrides the agents named in the file. */
  agent?: string
  /** Lets deleted conversations back in. */
  restore?: boolean
}

/** Uses XMLHttpRequest because `fetch` cannot report how much of a body has been sent. */
export function upload({ file, agent, restore }: Upload, onProgress: (share: number) => void): Promise<{ id: string }> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest()
    request.open('POST', apiUrl('/imports', { filename: file.name, agent, restore }))
    request.setRequestHeader('content-type', 'application/octet-stream')
    request.responseType = 'json'

    request.upload.addEventListener('progress', ({ loaded, total }) => onProgress(total > 0 ? loaded / total : 0))
    request.addEventListener('error', () => reject(unreachable()))
    request.addEventListener('load', () => {
      if (request.status === 202) resolve(request.response)
      else reject(refusal(request.status, request.response))
    })
    request.send(file)
  })
}
