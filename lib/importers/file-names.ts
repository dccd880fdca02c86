// Content decides how a file is read. Names only spare us from opening what cannot hold a conversation.

const MEDIA =
  /\.(png|jpe?g|gif|webp|avif|heic|bmp|tiff?|svg|ico|wav|mp3|m4a|aac|ogg|opus|flac|mp4|mov|webm|mkv|avi|dat)$/i
const DOCUMENTS = /\.(html?|md|pdf|docx?|pptx?|css|[cm]?js|tsx?|py|sh|toml|ya?ml|lock|sqlite(-\w+)?|db)$/i
const HOUSEKEEPING = /(^|\/)(__MACOSX\/|\.git\/|node_modules\/|tool-results\/|\._|\.DS_Store$|Thumbs\.db$)/
/** Account details, stubs of shared links, and the indexes that coding tools keep beside their logs. */
const COMPANIONS = /(^|\/)(users?|shared_conversations|sessions-index|[^/]*\.meta)\.json$/i

const EXPORTED_CHATS = /(^|\/)conversations([-_][^/]*)?\.(json|zip)$/i
const UPLOADED_FILE = /(^|\/)(file[-_][a-z0-9]{16,}[^/]*|(files|dall-e)_[^/]*\.zip)$/i

/** Whether a file among others, in a folder or an archive, may hold conversations. */
export function isWorthReading(name: string): boolean {
  return ![MEDIA, DOCUMENTS, HOUSEKEEPING, COMPANIONS].some((pattern) => pattern.test(name))
}

/** The file that marks an account's export, whose other files are not expected to hold conversations. */
export function isExportedChats(name: string): boolean {
  return EXPORTED_CHATS.test(name)
}

/** In an account's export: something that the person once uploaded, which is not their history whatever it holds. */
export function isUploadedFile(name: string): boolean {
  return UPLOADED_FILE.test(name)
}
