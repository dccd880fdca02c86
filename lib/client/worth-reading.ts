// Content decides how a file is read. Names only spare us from opening what cannot hold a conversation.

const MEDIA =
  /\.(png|jpe?g|gif|webp|avif|heic|bmp|tiff?|svg|ico|wav|mp3|m4a|aac|ogg|opus|flac|mp4|mov|webm|mkv|avi|dat)$/i
const DOCUMENTS = /\.(html?|md|pdf|docx?|pptx?|css|[cm]?js|tsx?|py|sh|toml|ya?ml|lock|sqlite(-\w+)?|db)$/i
const HOUSEKEEPING = /(^|\/)(__MACOSX\/|\.git\/|node_modules\/|tool-results\/|\._|\.DS_Store$|Thumbs\.db$)/
/** Account details, stubs of shared links, and the indexes that coding tools keep beside their logs. */
const COMPANIONS = /(^|\/)(users?|shared_conversations|sessions-index|[^/]*\.meta)\.json$/i

/** Whether a file among others, in a folder or an archive, may hold conversations. */
export function isWorthReading(name: string): boolean {
  return ![MEDIA, DOCUMENTS, HOUSEKEEPING, COMPANIONS].some((pattern) => pattern.test(name))
}
