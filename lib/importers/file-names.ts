// An account's export holds more than its chats, and only names tell which is which.

const EXPORTED_CHATS = /(^|\/)conversations([-_][^/]*)?\.(json|zip)$/i
const UPLOADED_FILE = /(^|\/)(file[-_][a-z0-9]{16,}[^/]*|(files|dall-e)_[^/]*\.zip)$/i

/** The file that marks an account's export, whose other files are not expected to hold conversations. */
export function isExportedChats(name: string): boolean {
  return EXPORTED_CHATS.test(name)
}

/** In an account's export: something that the person once uploaded, which is not their history whatever it holds. */
export function isUploadedFile(name: string): boolean {
  return UPLOADED_FILE.test(name)
}
