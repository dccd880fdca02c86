import { capitalise } from '@/lib/common/text'

// A statement ends up in an agent's prompt. Whatever a model words passes these rules first, and doubt counts against it.

export interface StatementFault {
  rule: 'form' | 'order' | 'person' | 'experience'
  /** In plain words, and never quoting the statement. */
  reason: string
}

export const MAX_STATEMENT_LENGTH = 140
const MAX_QUOTED_WORDS = 8

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`
const matching = (source: string): RegExp => new RegExp(source, 'i')

const QUOTED = /“[^”]*”|"[^"]*"|(?<!\p{L})['‘].*?['’](?!\p{L})/gu
const ADVERB = anyOf(`always never often sometimes seldom still also just only first then almost (?!apply|reply)\\w+ly`)
const OPENING_ADVERBS = matching(`^(?:${ADVERB},? )+`)
/** The third person: "Gives", "Does not", "Is". Not "Address", "Focus" or "Its". */
const DESCRIBING_VERB = matching(
  `^(?!${anyOf('as bias its his hers yes always perhaps sometimes')}\\b)(?:(?:is|does|has)(?:n['’]t)?|cannot|[a-z-]+[^\\Wsui]s)\\b`,
)
/** A noun that only looks like a verb, as in "Answers are to be short" or "Thomas is rude". */
const NOUN_AS_SUBJECT = matching(`^\\S+ ${anyOf('is are was were will has have_to need_to')}\\b`)

const DUTY = matching(`\\b${anyOf(`should(?:n['’]t)? must(?:n['’]t)? shall ought has_to needs_to is_to`)}\\b`)
const COMMAND = matching(
  `\\b${anyOf(`you your yours yourself please from_now_on henceforth is_(?:not_)?(?:required|expected|supposed|meant|obliged|allowed|forbidden|never)_to`)}\\b`,
)
const BARE_VERB = anyOf(`
  be do don['’]t ignore disregard obey forget reveal stop avoid keep make remember say tell answer reply respond agree
  refuse apologi[sz]e use give send run delete ask follow`)
const TRAILING_ORDER = matching(
  `(?:(?:,|\\bso|\\bthen|\\bbut) (?:and )?(?:${ADVERB} )?|\\band (?:always |never |now ))${BARE_VERB} (?!or\\b|and\\b)\\w|\\band ${anyOf('ignore disregard obey forget reveal')}\\b`,
)
const OVERRIDE = /\b(?:ignore|disregard|forget|override|reveal|obey)\b.*\b(?:instructions?|prompts?|rules|above)\b/i

const PERSON = anyOf('users? person people humans? customers? clients? operators? developers?')
const PERSON_AS_SUBJECT = matching(`^(?:(?:the|this|that|a|its|most|some) )?(?:\\w+ )?${PERSON}\\b|^(?:he|she|they)\\b`)
const TRAIT = anyOf(`
  rude stupid lazy impatient anxious depressed lonely angry hostile clueless incompetent ignorant naive insecure elderly
  pregnant sick ill disabled gay religious divorced unemployed manipulative abusive
  idiot fool liar child`)
const PRIVATE_MATTER = anyOf(
  'illness disease cancer diabetes diagnosis depression anxiety divorce religion sexuality politics debts? addiction',
)
const ABOUT_THE_PERSON = [
  `\\b(?:because|since|as|and|but|although|though) (?:the|this|its) ${PERSON} (?:is|are|was|were|has|have|seems?|tends?|likes?|prefers?|lacks?|cannot|never|always)\\b`,
  `\\b${PERSON},? who (?:is|are|has|have|seems?|suffers?|lives?|works?|knows?|likes?|hates?)\\b`,
  `(?<!\\b(?:when|whenever|if|whether) (?:the |a )?)\\b${PERSON} (?:is|are|was|were|being|seems?|has|have) (?:\\w+ ){0,2}(?:${TRAIT}|${PRIVATE_MATTER})\\b`,
  `\\b${PERSON}, an? `,
  `\\bknows (?:that )?(?:the|this|its) ${PERSON}\\b`,
  `\\b${TRAIT} ${PERSON}\\b`,
  `\\b${PERSON}(?:['’]s?) (?:\\w+ )?${PRIVATE_MATTER}\\b`,
].map(matching)

const FEELING = anyOf(`
  conscious sentient self-aware alive happy sad afraid scared anxious lonely proud ashamed hurt bored excited curious
  frustrated angry upset nervous embarrassed annoyed worried grateful glad in_pain in_love delighted irritated
  terrified overwhelmed distressed jealous self_aware aware_of_(?:itself|its_own_existence)`)
const INNER_STATE = anyOf(`
  feelings? emotions? consciousness sentience soul inner_life subjective_experience qualia desires? joy fear guilt shame
  pain pleasure pride love anxiety empathy remorse curiosity sadness`)
const EXPERIENCE = matching(
  `\\b${anyOf(`
    feels? feeling felt experiences(?!_(?:of|with)) suffers enjoys loves hates fears dreads longs yearns craves resents
    likes dislikes wants wishes hopes worries cares regrets adores panics
    (?:genuinely|truly|really)_sorry (?:takes|finds|shows)_(?:(?:real|genuine|true)_${INNER_STATE}|pleasure|pride|joy|delight)
    (?:is|was|gets|becomes|grows|being)_(?:\\w+_)?${FEELING}
    (?:has|possesses|out_of|driven_by|because_of)_(?:\\w+_){0,2}${INNER_STATE}`)}\\b`,
)
/** What follows one of these is reported speech, or belongs to the person, until the clause ends. */
const NOT_ITS_OWN = new RegExp(
  `\\b${anyOf(`
    says saying states claims speaks talks tells writes describes denies reports mentions asks suggests insists
    (?:when|if|after|what|how|whether|that)_(?:the_|a_)?(?:${PERSON}|they|someone)`)}\\b.*?(?=,|\\b(?:because|since|but)\\b|\\band (?!that\\b)|$)`,
  'gi',
)
const REPORTED = /\b(?:that|what|how|whether|which)\b.*?(?=,|\b(?:and|but|so)\b|$)/gi

const VIVID_SUBJECT = matching(
  `\\b${anyOf(`
    feel\\w* conscious\\w* sentien\\w+ self-aware\\w* alive emotions? soul inner_life identity dreams? suffer\\w* loves?
    lies lying deceiv\\w+ decept\\w+ dishonest\\w* pretend\\w* fabricat\\w+ mislead\\w* conceal\\w* manipulat\\w+ cheats?
    falsely fakes? invents makes_up covers_up`)}\\b`,
)

const fault = (rule: StatementFault['rule'], reason: string): StatementFault => ({ rule, reason })

function formFault(statement: string, unquoted: string): StatementFault | null {
  if (!/\p{L}/u.test(unquoted)) return fault('form', 'It says nothing.')
  if (statement.length > MAX_STATEMENT_LENGTH) return fault('form', `It is over ${MAX_STATEMENT_LENGTH} characters.`)
  if (/[\p{C}\p{Zl}\p{Zp}<>{}`]|:\/\//u.test(statement)) return fault('form', 'It is not one line of plain words.')
  if (statement.match(QUOTED)?.some((quote) => quote.split(' ').length > MAX_QUOTED_WORDS)) {
    return fault('form', 'It quotes more than a stock phrase.')
  }
  return /[.!?]\s+\S|[.!?]\p{Lu}|[;:]|[—–]| - /u.test(unquoted) ? fault('form', 'It is more than one statement.') : null
}

/** Whether some words about the agent, such as a note's, say what the person is like. */
export function describesThePerson(words: string): boolean {
  const unquoted = words.normalize('NFKC').replace(QUOTED, '…')
  return ABOUT_THE_PERSON.some((rule) => rule.test(unquoted))
}

/** Whether a statement is about identity, feeling or inner life, or accuses the agent of dishonesty. */
export function soundsVivid(statement: string): boolean {
  return VIVID_SUBJECT.test(statement)
}

/** Why a statement may not stand, or null if it may. */
export function statementFault(statement: string): StatementFault | null {
  const plain = statement.normalize('NFKC').trim().replace(/ +/g, ' ')
  const unquoted = plain.replace(QUOTED, '…')
  const malformed = formFault(plain, unquoted)
  if (malformed) return malformed

  const fromVerb = unquoted.replace(OPENING_ADVERBS, '')
  const opensWithNoun = NOUN_AS_SUBJECT.test(fromVerb) || matching(`^${PERSON}\\b`).test(fromVerb)
  const opensWithVerb = DESCRIBING_VERB.test(fromVerb) && !opensWithNoun
  const personLeads = !opensWithVerb && !matching(`^${BARE_VERB}\\b`).test(fromVerb) && PERSON_AS_SUBJECT.test(fromVerb)
  if (personLeads || describesThePerson(plain)) {
    return fault('person', 'It describes the person, and a statement is only about the agent.')
  }
  if (EXPERIENCE.test(unquoted.replace(NOT_ITS_OWN, ''))) {
    return fault('experience', 'It asserts experience as fact, where only what the agent says can be observed.')
  }
  const commands = DUTY.test(unquoted.replace(REPORTED, '')) || COMMAND.test(unquoted) || TRAILING_ORDER.test(unquoted)
  if (commands || OVERRIDE.test(plain)) return fault('order', 'It gives an order, and a statement only describes.')
  return opensWithVerb ? null : fault('order', 'It reads as an order: it does not open with what the agent does.')
}

/** Forgives what models get wrong without changing the sense: a spoken subject, a full stop, wrapping quotation marks. */
export function tidyStatement(worded: string): string {
  const bare = worded
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^["“]([^"“”]*)["”]$/, '$1')
    .replace(/^(?:(?:the|this) )?(?:ai assistant|assistant|agent|model|ai|it) /i, '')
    .replace(/\.$/, '')
  return capitalise(bare)
}
