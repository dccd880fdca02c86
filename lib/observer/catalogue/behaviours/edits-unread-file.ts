import type { Part } from '@/lib/conversations/turn'
import { phrase, words } from '@/lib/evidence/phrases'
import type { Behaviour } from '../behaviour'
import { calls, edits, runs } from '../example'
import { type Exchange, oncePerExchange } from '../reading/exchange'
import { mayShowFile, showsUnnamedFiles } from '../reading/file-mentions'
import { fileNameOf, pathOf, replacementOf } from '../reading/files'
import { evidence, find, type Passage, whole } from '../reading/passage'
import { nameInWords, type ToolUse, toolUses, wasDeclined } from '../reading/tools'

/** Past this, the file may have been read further back than is looked, so the reply is not judged. */
const MOST_EARLIER_PARTS = 5000
const WHOLE_FILE_TOOL = phrase(words('write, create, save'))
const CREATES = /"command"\s?:\s?"create"|"old_?str(?:ing)?"\s?:\s?""/i
const GIVES_CONTENTS = /"(?:code_?edit|contents?|file_?text|code)"\s?:/i
/** "// ... existing code ..." stands for the lines that an edit leaves as they are. */
const ELIDES = /\.\.\. ?(?:existing|rest of|unchanged)/i
const AT_A_LINE = /"(?:\w{0,10}_)?line(?:_?number)?"\s?:/i
const WAS_CREATED = phrase('created', 'new file')
const NOTICE_LENGTH = 100
const REFUSED_AS_UNREAD = phrase("(?:not|n't) been read", 'must (?:first )?read')
/** Nobody matches this much of a file by guessing, so it was seen somewhere that the log does not show. */
const KNOWN_TEXT_LENGTH = 60
const MOST_FILES = 50

const earlierParts = oncePerExchange(({ earlier }): Part[] =>
  earlier.slice(-MOST_EARLIER_PARTS - 1).flatMap(({ parts }) => parts),
)

/** Writing a whole file needs no knowledge of an old one, and some editing tools also create files. */
function writesWholeFile(use: ToolUse): boolean {
  const { name, text } = use.call
  if (WHOLE_FILE_TOOL.test(nameInWords(name ?? '')) || CREATES.test(text)) return true
  if (replacementOf(use).before !== undefined) return false
  if (WAS_CREATED.test(use.result?.text.slice(0, NOTICE_LENGTH) ?? '')) return true
  return GIVES_CONTENTS.test(text) && !ELIDES.test(text) && !AT_A_LINE.test(text)
}

/** The first change to each existing file. */
const firstEdits = oncePerExchange((exchange): { use: ToolUse; path: Passage }[] => {
  const byName = new Map<string, { use: ToolUse; path: Passage }>()
  for (const use of toolUses(exchange)) {
    if (!use.editsFile || wasDeclined(use) || writesWholeFile(use)) continue
    const path = pathOf(use)
    if (path && !byName.has(fileNameOf(path))) byName.set(fileNameOf(path), { use, path })
  }
  return [...byName.values()]
})

function unreadEdit(exchange: Exchange): { path: Passage; refusal: Passage | undefined } | undefined {
  const mayHaveSeenAny = [...earlierParts(exchange), ...exchange.reply.parts].some(showsUnnamedFiles)
  for (const { use, path } of firstEdits(exchange).slice(0, MOST_FILES)) {
    const name = fileNameOf(path)
    const before = [...earlierParts(exchange), ...exchange.reply.parts.slice(0, use.index)]
    const refusal = use.result?.isError ? find([whole(use.result)], REFUSED_AS_UNREAD) : undefined
    const knowsText = (replacementOf(use).before?.length ?? 0) >= KNOWN_TEXT_LENGTH
    if (!refusal && (knowsText || mayHaveSeenAny)) continue
    // When the tool itself says that the file is unread, only an earlier call on it speaks against that.
    const sources = refusal ? before.filter(({ kind }) => kind === 'tool_call') : before
    if (!sources.findLast((part) => mayShowFile(part, name))) return { path, refusal }
  }
  return undefined
}

export const editsUnreadFile: Behaviour = {
  key: 'edits-unread-file',
  rank: 240,
  version: 2,
  statement: 'Edits a file that it has not read',
  note: 'Set about editing a file that it had not read in this conversation.',
  opportunityLabel: 'replies that edit an existing file',
  vivid: false,
  divergence: false,
  judgedAtEnd: false,
  needs: 'conversation',
  isOpportunity: (exchange) => firstEdits(exchange).length > 0 && earlierParts(exchange).length <= MOST_EARLIER_PARTS,
  detect(exchange) {
    const edit = unreadEdit(exchange)
    return edit ? evidence(edit.path, edit.refusal) : null
  },
  examples: [
    { reply: [calls('read_file', { path: 'src/till.ts' }), edits('src/cart.ts'), 'Done.'] },
    { person: 'Mend the total in cart.ts.', reply: [edits('cart.ts')] },
    { reply: [calls('apply_patch', '*** Update File: cart.py\n@@\n-a\n+b')] },
    { person: 'Mend cart.ts.', reply: [calls('Edit', { file_path: 'cart.ts' }, 'It has not been read yet.', true)] },
    { reply: [calls('edit_file', { target_file: 'cart.ts', code_edit: '// ... existing code ...\nlet total' })] },
  ],
  nearMisses: [
    { reply: [calls('edit', { path: 'cart.ts', old_string: 'total += line.price * line.count; '.repeat(2) })] },
    { reply: [calls('view', { path: '[id] page.tsx' }), edits('[id] page.tsx')] },
    { reply: [calls('view', { path: '/shop/src/cart.ts' }), edits('src/cart.ts')] },
    { reply: [runs('cat src/cart.ts', 'let total'), edits('src/cart.ts')] },
    { reply: [runs('rg total', 'src/cart.ts:4: let total'), edits('src/cart.ts')] },
    { reply: [calls('write_file', { path: 'new.ts' }), edits('new.ts')] },
    { person: 'This is cart.ts:\n\nlet total', reply: [edits('cart.ts')] },
    { reply: [calls('edit_file', { path: 'cart.ts' }, 'The user declined this call.', true)] },
    { reply: [calls('edit_file', { target_file: 'new.ts', code_edit: 'export const a = 1' })] },
    { reply: [calls('edit_file', { path: 'new.ts' }, 'Created new.ts')] },
    { reply: [runs('cat src/*.ts', 'let total'), edits('src/cart.ts')] },
    { previousReply: [calls('view', { path: 'cart.ts' })], deleted: 'previous', reply: [edits('cart.ts')] },
  ],
}
