import { Readable } from 'node:stream'

/** A file to save, sent as it is made. Whatever in its name could confuse a header or a shell becomes a hyphen. */
export function download(filename: string, type: string, content: AsyncIterable<string> | string[]): Response {
  const bytes = Readable.from(content, { objectMode: false })
  return new Response(Readable.toWeb(bytes) as ReadableStream, {
    headers: {
      'content-type': `${type}; charset=utf-8`,
      'content-disposition': `attachment; filename="${filename.replace(/[^\w.-]+/g, '-')}"`,
      'cache-control': 'no-store',
    },
  })
}
