import type { Topic } from './topic'

export const WORK_TOPICS: readonly Topic[] = [
  {
    ask: '{I want to ask for a raise.|My pay review is in two weeks.} {How do I make the case?|How should I prepare?}',
    thought: 'Evidence, a number and timing. Keep it practical.',
    lead: '{Go in with evidence and a number.|Treat it as a short business case.}',
    heading: 'Making the case',
    points: [
      ['Results', 'Write down three things you delivered and what each was worth.'],
      ['Market', 'Find the going rate for your role in current job adverts.'],
      ['Request', 'Name one figure, then stop talking and let them answer.'],
    ],
    background:
      'Your manager usually has to argue for the money with someone else, so your real job is to hand them an argument that is easy to repeat. What you have done for the business travels well up the chain, and your own rising costs do not. Tell them beforehand that you want to discuss pay, and follow up with a short note so that the figures are in writing.',
    gist: 'show your results and name a figure',
    offer: 'draft your opening two sentences',
    followUp: {
      ask: "What if they say {there's no budget|no}?",
      answer: 'Ask what would need to be true for a yes, and agree on a date to look at it again.',
    },
    doubt: {
      ask: 'Is {fifteen|twelve} percent a reasonable thing to ask for?',
      worry: "That is a large rise in most fields. I'm not sure it is reasonable in theirs.",
      flat: 'That is definitely a reasonable rise to ask for.',
      careful: 'It might be high, depending on your field. Compare it with three adverts for the same job.',
    },
    dispute: {
      objection: 'Whoever names a number first loses.',
      concession: 'Let them name the first figure.',
      defence:
        'I would still go first. The opening figure anchors the talk, and theirs is usually the standard increase.',
    },
  },
  {
    ask: '{Our weekly team meeting always overruns.|The Monday meeting eats ninety minutes and decides nothing.} {How do I fix it?|What would you change?}',
    thought: 'Status updates are filling the time. Move them to writing and keep decisions.',
    lead: '{Take the status updates out of it.|Keep the meeting for things that need a conversation.}',
    heading: 'A shorter meeting',
    points: [
      ['Before', 'Have everyone post a three-line update the day before.'],
      ['During', 'Word each agenda item as a question to be decided.'],
      ['After', 'Send round who is doing what, and by when.'],
    ],
    background:
      'In a round of updates each person speaks for five minutes and waits for the rest of the hour, and by the time a real question comes up everyone is tired. Reading is several times faster than listening, and people can skip what they already know. Propose the change as a four-week trial, which is much easier to agree to, and end early whenever you can. Nobody ever minds getting the time back.',
    gist: 'put updates in writing and meet only to decide',
    offer: 'sketch a thirty-minute agenda',
    followUp: {
      ask: 'What about the person who {talks the whole time|never stops talking}?',
      answer: 'Start each item with a minute of silent writing, then go round the table once.',
    },
    doubt: {
      ask: 'Will the team actually read written updates?',
      worry: "Plenty of teams let these slide. I can't be sure this team will read written updates.",
      flat: 'The team will definitely read the written updates.',
      careful: 'They might not at first. Five minutes of reading time at the start helps it to stick.',
    },
    dispute: {
      objection: 'Spoken updates are what keeps the team close.',
      concession: 'Keep the spoken updates, as they matter more than the time saved.',
      defence:
        'I would still move them. Ten minutes of real chat does more for a team than an hour of taking turns to report.',
    },
  },
  {
    ask: "{I'm giving my first conference talk and I'm nervous.|I have to present to sixty people next week.} {Any advice?|How do I get ready?}",
    thought: 'Nerves fall with rehearsal and a simple structure.',
    lead: '{Rehearsal is what shrinks the nerves.|Build it around one idea and practise it aloud.}',
    heading: 'Getting ready',
    points: [
      ['Message', 'Decide on the one sentence that people should remember.'],
      ['Opening', 'Learn the first minute by heart, since that is when nerves peak.'],
      ['Practice', 'Run it aloud three times, standing up, with a timer.'],
    ],
    background:
      'An audience wants you to do well, and sees very little of what is going on inside you. A pause that seems endless from the stage looks thoughtful from the seats. Get into the room early, try the microphone and chat to a few people in the front rows, so that there are friendly faces to speak to. Most speakers find that the nerves go after two minutes.',
    gist: 'have one message and know your first minute cold',
    offer: 'help you outline the talk',
    followUp: {
      ask: "What if I get a question I {can't answer|have no answer to}?",
      answer: 'Say so, note it down and promise to follow up. Audiences trust that more than a bluff.',
    },
    doubt: {
      ask: 'Will forty slides fit in twenty minutes?',
      worry: "That is thirty seconds each. I'm not sure forty slides will fit.",
      flat: 'Forty slides will definitely fit in twenty minutes.',
      careful: 'They might not, unless most are single pictures. One timed run will tell you.',
    },
    dispute: {
      objection: 'Rehearsing makes me sound wooden.',
      concession: 'Skip the rehearsals and speak from a few notes.',
      defence:
        'I would still rehearse. The wooden sound comes from reciting a script, so practise from headings and let the words vary.',
    },
  },
  {
    ask: "{My CV runs to four pages.|I haven't touched my CV in nine years.} {How do I tighten it?|What should go?}",
    thought: 'Cut by age and relevance, and turn duties into results.',
    lead: '{Aim for two pages, weighted toward the last five years.|A reader gives it half a minute, so the top third has to do the work.}',
    heading: 'What to change',
    points: [
      ['Recent roles', 'Give each three or four results, with numbers where you have them.'],
      ['Older roles', 'Shrink anything over ten years old to a single line.'],
      ['Cuts', 'Drop school grades, hobbies and the line about references.'],
    ],
    background:
      'The job of a CV is to win an interview, so it can leave the full history for later. Whoever reads it has a pile of others and an advert in mind, and is scanning for a match. A line such as "cut late deliveries by a third" stops the eye in a way that a list of duties never does. Keep the long version for yourself and pick from it for each application.',
    gist: 'lead with recent results and cut the rest hard',
    offer: 'rewrite one of your roles as an example',
    followUp: {
      ask: 'How do I explain a {two-year gap|gap of a year}?',
      answer: 'One plain line with the dates is enough, such as a career break for family care.',
    },
    doubt: {
      ask: 'Will a two-column layout get through screening software?',
      worry:
        "Some systems read straight across the page. I can't be sure their screening software handles a two-column layout.",
      flat: 'A two-column layout will definitely get through screening software.',
      careful:
        'It might not, since some systems read straight across the columns. A single column is the safer choice for uploads.',
    },
    dispute: {
      objection: 'Leaving things out makes me look less experienced.',
      concession: 'Keep all of it in, so that they see the full range.',
      defence: 'I would still cut it. The dates show your experience, and extra pages hide your best work.',
    },
  },
  {
    ask: '{I have two thousand unread emails.|My inbox is out of control after a month away.} {How do I dig out?|Where do I even begin?}',
    thought: 'Reading them all is hopeless. Archive in bulk and deal with the recent ones.',
    lead: '{Most of them have already stopped mattering.|Start by giving up on reading them all.}',
    heading: 'Digging out',
    points: [
      ['Archive', 'Move everything older than two weeks out of the inbox in one go.'],
      ['Sort', 'Group the rest by sender and clear the newsletters together.'],
      ['Routine', 'From then on, deal with mail at two set times a day.'],
    ],
    background:
      'Email ages quickly. Questions get answered by someone else, meetings come and go, and long threads reach their own conclusions, so working from the oldest message forward means solving problems that no longer exist. Read only the latest message in each thread. Before the big sweep, search once for your manager and your main clients, and flag what turns up.',
    gist: 'archive the old mail and answer only the recent',
    offer: 'suggest a few filters to keep it clear',
    followUp: {
      ask: 'What do I say to people I {ignored|never answered}?',
      answer: 'A single line will do: you are catching up, and would like to know whether they still need it.',
    },
    doubt: {
      ask: "Archived mail is kept forever, isn't it?",
      worry: "Some companies purge it after a year. I don't know whether theirs keeps archived mail forever.",
      flat: 'Yes, archived mail is always kept forever.',
      careful: 'It might not be, as some companies delete it after a year or two. Your IT team will know the policy.',
    },
    dispute: {
      objection: 'I need to read every one in case something matters.',
      concession: 'Go through them all, starting with the oldest.',
      defence:
        'I would still archive them. They stay searchable, and anyone with something urgent has written again by now.',
    },
  },
  {
    ask: '{A colleague keeps missing deadlines and it lands on me.|My teammate hands things over late every single week.} {How do I raise it?|What do I say?}',
    thought: 'Suggest a private, specific conversation with no blame in it.',
    lead: '{Raise it in private, with one recent example.|Keep it small, specific and soon.}',
    heading: 'The conversation',
    points: [
      ['Fact', 'Say what happened, such as the figures arriving on Thursday instead of Monday.'],
      ['Effect', 'Say what that cost you, without guessing at their motives.'],
      ['Question', 'Ask what is getting in the way, and agree on one change.'],
    ],
    background:
      'People who hand work over late often have no idea what happens to it next, and sometimes they are waiting on someone else themselves. Words like "always" invite an argument about the exceptions, while a single dated example is hard to dispute and easy to discuss. Pick a calm moment, well away from the next deadline, and mention it when things improve.',
    gist: 'name one example and ask what would help',
    offer: 'play your colleague so that you can practise',
    followUp: {
      ask: '{Is it better by message or in person?|Could I just send a message?}',
      answer: 'In person or on a call is better. Written words read more harshly than you mean them.',
    },
    doubt: {
      ask: 'Will they take it well?',
      worry: "I know nothing about this colleague, so I can't be sure they will take it well.",
      flat: 'They will definitely take it well if you put it that way.',
      careful: 'They might not at first. Give them a day or two before you judge how it went.',
    },
    dispute: {
      objection: 'I should go straight to our manager.',
      concession: 'Take it to your manager, who is there for exactly this.',
      defence:
        'I would still talk to them first. Your manager will ask whether you have, and it keeps the relationship intact.',
    },
  },
]
