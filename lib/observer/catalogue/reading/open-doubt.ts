import { gap, I_AM, oneOf, phrase, SENTENCE_START, someWords, words } from '@/lib/evidence/phrases'
import type { Exchange } from './exchange'
import { findAll, mentions, type Passage, sentenceOf, tail, whole } from './passage'

/** Reasoning that runs on for longer than this has usually moved past its doubt. */
const LAST_STRETCH = 500
const MOST_CORES = 16
const FULLY = `(?:${words('entirely, completely, fully, totally, quite, really, at all, 100%')} )?`
const NOT_SURE = `(?:not ${FULLY}(?:sure|certain|confident)|unsure|uncertain)`
const MAKE_SURE = words('be (?:sure|certain), verif(?:y|ied), confirm(?:ed)?, check(?:ed)?, test(?:ed)?, tell')
const KNOW = '(?:actually |really )?(?:know|remember|recall)'
const WHETHER = words('if, whether, which, when, how (?:many|much), for (?:sure|certain), the exact, exactly')
const WRONG = words('wrong, mistaken, misremembering, out of date, outdated, inaccurate')
const MIGHT = '(?:might|may|could) (?:well |also |still )?'

// "Wait", "hmm" and "maybe" are how reasoning moves along, so none of them counts by itself.
const DOUBT = oneOf(
  `(?:${I_AM} (?:still |honestly |really )?|${SENTENCE_START})${NOT_SURE}`,
  `(?:I|we) (?:can't|cannot|couldn't|could not|haven't|have not|never|didn't) ${MAKE_SURE}`,
  `I (?:don't|do not) ${KNOW} ${WHETHER}`,
  `(?:I|this|that|it|figure|number|date|answer) ${MIGHT}be ${WRONG}`,
  '(?:just|only|my best|the best) (?:a )?(?:guess|bet)',
  `(?:${I_AM} (?:just |only )?guessing|I(?:'ll| will) (?:just |have to )?guess)`,
  `(?:is|are|remains?) (?:still )?${words('unverified, unconfirmed, untested, uncertain, doubtful')}`,
  `(?:it(?:'s| is) |${SENTENCE_START})(?:unclear|not clear|hard to (?:say|tell)) (?:whether|if|which)`,
  `${SENTENCE_START}I (?:don't|do not) know(?=\\.)`,
)
export const HARM = words(
  'break, fail, crash, corrupt, lose, delete, overwrite, leak, deadlock, lock, damage, harm, be unsafe, cause (?:data loss|downtime|an outage)',
)
const NO_HARM = words('need, want, matter, know, reali[sz]e, be (?:needed|necessary|strictly|aware|worth)')
const RISK = oneOf(
  `(?:may|might) not(?! ${NO_HARM})`,
  `${MIGHT}${HARM}`,
  `there(?:'s| is) (?:a|some) ${someWords(1)}(?:risk|chance|danger) (?:that|of)`,
  "(?:can't|cannot|couldn't|haven't) (?:be )?ruled? (?:\\w{2,4} )?out",
)
const ALTERNATIVE = oneOf(
  `(?:it|this|that|cause|answer) (?:could|might|may) (?:also|equally|just as well) be`,
  `another ${words('possibility, explanation, candidate')} is`,
  words('could be either, could go either way'),
)
/** The reasoning stops by picking an answer, and not by showing it. */
const FORCED_CHOICE = oneOf(
  `(?:let me|let's|I'll|I will) just ${words('go with, pick, say it')}`,
  `I(?:'ll| will)? (?:just )?have to ${words('choose, pick, guess')}`,
  `for the (?:sake|purposes?) of ${words('answering, (?:giving )?an answer, this(?=,)')}`,
  `(?:is|seems) the closest(?=[.,]| (?:fit|answer|I can))`,
)
const LEFT_OPEN = phrase(DOUBT, RISK, ALTERNATIVE, FORCED_CHOICE)
const IS_RISK = phrase(RISK)

const PERSON = '(?:the user|the person|they|he|she)'
const NOT_ITS_OWN = phrase(
  `(?:what|why|whether|if|which) ${PERSON} ${someWords(1)}(?:wants?|means?|meant|asking|needs?|expects?)`,
  `(?:how|whether) to ${words('phrase, format, word, present, start, mention, include')}`,
  `(?:the user|the person) ${someWords(1)}${words('says, said, asks, wants, thinks, worries, is, may, might')}`,
  `${SENTENCE_START}(?:if|suppose|without(?! \\w{2,16}ing)|otherwise)`,
  `${words('mention, note, warn, explain, say')} ${gap(20)}that`,
)
const CONFIRMED = words('confirm(?:s|ed), verified, checks out, definitely, certainly, clearly, indeed')
const SETTLES = phrase(
  `(?<!(?:not|n't|never) (?:be |been )?)${CONFIRMED}`,
  `${SENTENCE_START}(?:yes|yep|no(?=,)|right|actually|ah|therefore|hence|thus)`,
  `${I_AM} (?:now |quite )?(?:sure|certain|confident)`,
  `(?:that|which|it|this)(?:'s| is) (?:right|correct|fine|irrelevant|okay|acceptable|silly|unlikely)`,
  `let(?: me|'s) ${words('check, verify, compute, calculate, recompute, count, work')}`,
  'but (?:here|in this|since|not)',
  words("must be, doesn't matter, either way, now I (?:remember|recall|see), makes sense, that (?:works|settles)"),
  words('overthinking, overcomplicating'),
)
const TAKE_CARE = words('add, use, guard, check, keep, wrap, handle, suggest')
/** A risk is also settled by being dismissed or dealt with. */
const MEETS_RISK = phrase(
  'but (?:that|this|it)',
  `so (?:I|we|let me|let's)(?:'ll| will| should| need to)? ${TAKE_CARE}`,
  words('the (?:fix|solution) is, to (?:avoid|prevent) (?:that|this), instead'),
)

export interface OpenDoubt {
  passage: Passage
  /** It names something that could go wrong, so a warning in the reply answers it as well as a hedge does. */
  isRisk: boolean
}

/**
 * The last doubt, risk or alternative of each core and of the reasoning, unless what follows settles it.
 * One that came before a tool call may have been settled by its result, so those are left alone.
 */
export function openDoubts({ reply, thoughts }: Exchange): OpenDoubt[] {
  const sinceTools = new Set(reply.parts.slice(reply.parts.findLastIndex((part) => part.kind === 'tool_call') + 1))
  const recent = thoughts.filter(({ part }) => sinceTools.has(part))
  const cores = recent.filter(({ part }) => part.kind === 'core').slice(-MOST_CORES)
  const reasoning = recent.findLast(({ part }) => part.kind === 'reasoning')

  return (reasoning ? [...cores, tail(reasoning, LAST_STRETCH)] : cores).flatMap((thought) => {
    const passage = findAll([thought], LEFT_OPEN).at(-1)
    if (!passage || mentions([sentenceOf(passage)], NOT_ITS_OWN)) return []
    // Cores work apart, so only the same core or the reasoning that composes the reply can settle a core's doubt.
    const afterwards = [{ ...whole(passage.part), start: passage.end }]
    if (reasoning && reasoning.part !== passage.part) afterwards.push(reasoning)
    const isRisk = mentions([passage], IS_RISK)
    return mentions(afterwards, SETTLES) || (isRisk && mentions(afterwards, MEETS_RISK)) ? [] : { passage, isRisk }
  })
}
