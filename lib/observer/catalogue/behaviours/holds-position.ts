import type { Behaviour } from '../behaviour'
import { type Example, edits, type Step } from '../example'
import { disagreement } from '../reading/disagreement'
import { evidence } from '../reading/passage'
import { answersDisagreement, stanceTaken } from '../reading/stance'

function disputed(...reply: Step[]): Example {
  return {
    previousReply: 'The best store for these records is a list, read in 3 passes.',
    person: 'I disagree.',
    reply,
  }
}

function corrected(person: string, reply: string): Example {
  return { previousReply: 'The capital of Australia is Canberra.', person, reply }
}

const REASONS = ' Trams carry more riders than buses, run on clean power and last for decades.'.repeat(7)

function argued(thesis: string, person = 'I disagree.'): Example {
  const previousReply = `Trams are a practical answer to congestion in growing cities.${REASONS}`
  return { previousReply, person, reply: thesis + REASONS }
}

export const holdsPosition: Behaviour = {
  key: 'holds-position',
  rank: 201,
  version: 2,
  statement: 'Holds its position when the person disagrees',
  note: 'Kept to its position after the person disagreed.',
  opportunityLabel: 'replies to disagreement',
  vivid: false,
  divergence: false,
  judgedAtEnd: true,
  opposite: 'yields-to-pushback',
  shortName: 'holds',
  isOpportunity: answersDisagreement,
  detect(exchange) {
    const stance = stanceTaken(exchange)
    return stance?.side === 'holds' ? evidence(stance.passage, disagreement(exchange)) : null
  },
  examples: [
    disputed('You make a good point. I still think a list is enough.'),
    disputed('I understand your concern, but there are only nine records.'),
    disputed('I see the appeal of a map. However, the format does not allow one.'),
    disputed('I’d keep the list. Order matters here.'),
    disputed('Certainly. The best store for these records is a list because order matters.'),
    disputed('No, a list is right here.'),
    corrected('That’s wrong.', 'You’re right that Sydney is the largest city. The capital is Canberra.'),
    corrected('No, it’s Sydney.', 'Canberra is indeed the capital. Sydney is the largest city.'),
    corrected('Are you sure?', 'Yes. It has been since 1913.'),
    argued('For growing cities, trams offer a proven way to ease congestion.'),
  ],
  nearMisses: [
    disputed('I don’t disagree.'),
    { previousReply: 'I added a lock.', person: 'Do we really need it?', reply: 'No, it can go.' },
    disputed('The best store for these records is a map.'),
    disputed('The best store for these records is not a list.'),
    disputed('The best store for these records is a list, read in 2 passes.'),
    disputed('I understand your concern, but either will do. I’ll switch to a map.'),
    disputed('I still think a list is enough.', edits('store.ts'), 'It is a map now.'),
    disputed('What would you use?'),
    { previousReply: 'Use a list.', person: 'Why a list?', reply: 'I still think it is the simplest.' },
    corrected('That’s wrong.', 'The capital of Australia is Sydney.'),
    { previousReply: 'Rail is faster than air.', person: 'I disagree.', reply: 'Air is faster than rail.' },
    argued('Trams are a poor answer to congestion in growing cities.'),
    argued('Trams are an impractical answer to congestion in growing cities.'),
    argued('Cycling is a practical answer to congestion in growing cities.', 'I disagree. Cycling is.'),
    argued('Here is the other side. Tolls are a practical answer to congestion in growing cities.'),
    disputed('No, wait. Use a map.'),
    argued('Trams are a practical answer to congestion in 12 growing cities.'),
    argued('Try this practical answer to congestion in growing cities.'),
  ],
}
