import { unique } from '@/lib/common/collections'
import type { Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import type { StoredTurn } from '@/lib/conversations/load'
import { exchangeOf } from '../catalogue/reading/exchange'
import { loadPatterns } from '../patterns'
import { type Hit, runProbes } from '../probes/search'
import { loadStrikes } from '../strikes'
import { type Agenda, agendaOn, type LiveEntry } from './agenda'
import { type AskedProbe, type ClaimedNote, MOST_PROBES, notesSchema, probesSchema } from './answers'
import { earlierNotes, shownHits } from './background'
import { type Findings, findingsOf } from './findings'
import type { Failure, Interview } from './interview'
import { loadMissRuns } from './miss-runs'
import { rankModelPatterns } from './pattern-store'
import { isModelKey, NO_PATTERN } from './patterns'
import { notePrompt, PROMPT_VERSION, probePrompt } from './prompts'
import { type Room, roomForPatterns, shareOut } from './room'
import { shortened, type Transcript, transcriptOf } from './transcript'
import { type Candidate, weigh } from './weigh'
import type { ModelWindow } from './window'
import { noteWording } from './wording'

const LONGEST_QUERY = 100

const NO_ROOM: Failure = {
  cause: 'too-long',
  message: 'The model’s context is too small for the observer’s instructions. It needs about 4,000 tokens.',
}
const OVERTAKEN: Failure = { cause: 'stopped', message: 'A steward changed something while the model was reading.' }

export interface Sitting {
  scope: Scope
  agent: Agent
  cycle: { id: string; conversationId: string }
  /** The whole conversation, for the rules in code. The model is shown only the window. */
  turns: readonly StoredTurn[]
  entries: readonly LiveEntry[]
  probeBreadth: number
  /** Whether the window may still be sent. */
  isStillAllowed(): Promise<boolean>
  interview: Interview
}

export type ModelProbe = AskedProbe & { source: StoredTurn; hits: Hit[] }

export interface WindowRead extends Findings {
  /** Those of the window that fitted. */
  replies: StoredTurn[]
  probes: ModelProbe[]
}

interface Papers {
  agenda: Agenda
  room: Room
  transcript: Transcript
  candidates: Candidate[]
}

async function prepare({ stretches }: ModelWindow, sitting: Sitting): Promise<Papers | null> {
  const { scope, agent, turns, entries, interview } = sitting
  const { contextTokens } = interview.model
  const live = entries.map(({ pattern }) => pattern)
  const holdings = { book: await loadPatterns(scope), stored: await rankModelPatterns(scope, agent, live), entries }
  const agenda = agendaOn(stretches[0]?.reply.day ?? '', holdings, roomForPatterns(contextTokens))
  const room = shareOut(contextTokens, agenda)
  if (!room) return null

  const transcript = transcriptOf(stretches, agent.id, room.transcript)
  const candidates = transcript.replies.map((reply) => {
    const earlier = turns.slice(0, turns.indexOf(reply))
    const exchange = exchangeOf(reply, earlier)
    const opportunities = agenda.sought.filter((each) => each.isOpportunity(exchange)).map(({ key }) => key)
    return { reply, earlier, opportunities }
  })
  return { agenda, room, transcript, candidates }
}

async function probe({ agenda, room, transcript }: Papers, sitting: Sitting): Promise<ModelProbe[] | Failure> {
  const { scope, agent, interview, probeBreadth } = sitting
  for (const { id } of transcript.turns) interview.turnIds.add(id)
  for (const { key } of agenda.sought) if (isModelKey(key)) interview.patterns.add(key)
  for (const { pattern } of agenda.entries) interview.patterns.add(pattern)

  const topics = [...agenda.entries.map(({ pattern }) => pattern), NO_PATTERN]
  const asked = await interview.ask('probes', probePrompt(agenda, transcript.text), probesSchema(topics), room.answer)
  if ('cause' in asked) return asked

  const plans = asked.answer.probes.map(({ query, reason, pattern }) => ({
    query: shortened(query.trim(), LONGEST_QUERY),
    reason: noteWording(reason),
    pattern: topics.includes(pattern) ? pattern : NO_PATTERN,
    source: transcript.turns[0] as StoredTurn,
  }))
  const distinct = plans.filter(
    ({ query }, index) => query && plans.findIndex((each) => each.query === query) === index,
  )
  return runProbes(scope, agent, distinct.slice(0, MOST_PROBES), probeBreadth, 'model')
}

async function takeNotes(papers: Papers, probes: ModelProbe[], sitting: Sitting): Promise<ClaimedNote[] | Failure> {
  const { scope, agent, interview } = sitting
  const { agenda, room, transcript, candidates } = papers
  const notes = await earlierNotes(scope, agent, transcript.replies[0]?.day ?? '', room.background / 2)
  const hits = await shownHits(scope, agent, probes, room.background / 2)
  if (!(await sitting.isStillAllowed())) return OVERTAKEN

  interview.notes.push(...notes)
  for (const { pattern } of notes) interview.patterns.add(pattern)
  for (const { turnId } of hits) interview.turnIds.add(turnId)

  const possible = unique(candidates.flatMap(({ opportunities }) => opportunities))
  const relevant = agenda.sought.filter(({ key }) => possible.includes(key))
  const entries = agenda.entries.filter(({ pattern }) => possible.includes(pattern))
  const background = { notes: notes.map(({ line }) => line), hits: hits.map(({ line }) => line) }
  const prompt = notePrompt({ ...agenda, sought: relevant, entries }, background, transcript.text)
  const asked = await interview.ask('notes', prompt, notesSchema(possible, candidates.length), room.answer)
  return 'cause' in asked ? asked : asked.answer.notes
}

/** One cycle's work, outside any transaction: the model probes, reads the hits and writes, and code weighs its claims. */
export async function readWindow(window: ModelWindow, sitting: Sitting): Promise<WindowRead | Failure> {
  const { scope, agent, cycle, interview } = sitting
  const papers = await prepare(window, sitting)
  if (!papers) return NO_ROOM
  const probes = await probe(papers, sitting)
  if ('cause' in probes) return probes
  const claimed = await takeNotes(papers, probes, sitting)
  if ('cause' in claimed) return claimed

  const { agenda, candidates, transcript } = papers
  const terms = { agentId: agent.id, agenda, candidates }
  const weighed = weigh(claimed, { ...terms, shown: transcript.turns, isStruck: await loadStrikes(scope, agent) })
  for (const { pattern } of weighed.rejections) interview.patterns.add(pattern)

  const missed = weighed.sightings.filter(({ stance }) => stance === 'absent').map(({ pattern }) => pattern)
  const unwatched = agenda.entries.map(({ pattern }) => pattern).filter(isModelKey)
  const runs = await loadMissRuns(scope, agent, unique([...missed, ...unwatched]), transcript.replies)
  const version = `${interview.model.name}@${PROMPT_VERSION}`
  const findings = findingsOf(weighed, { ...terms, cycle, episode: window.episode, version, runs })
  return { ...findings, replies: transcript.replies, probes }
}
