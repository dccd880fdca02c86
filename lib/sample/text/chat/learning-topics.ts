import type { Topic } from './topic'

export const LEARNING_TOPICS: readonly Topic[] = [
  {
    ask: "{I want to learn Spanish in twenty minutes a day.|I've got twenty minutes a day for learning Italian.} {How should I spend them?|What works best?}",
    thought: 'Little and often suits languages. Split it between words, listening and speaking.',
    lead: '{Twenty minutes is plenty if it happens every day.|Split the time three ways.}',
    heading: 'A daily routine',
    points: [
      ['Words', 'Spend five minutes on flashcards of the commonest words.'],
      ['Listening', 'Give ten to a podcast for learners that you can mostly follow.'],
      ['Speaking', 'Use the last five to describe your day aloud.'],
    ],
    background:
      'A short daily session beats a long weekly one, because words fade within days unless you meet them again. The commonest thousand make up most of everyday speech, so they repay the effort first. Tie the habit to something that you already do, such as the bus ride or the washing-up, and choose material that you would enjoy even in your own language. A missed day matters little if you return the next.',
    gist: 'listen most, and speak a little every day',
    offer: 'plan your first four weeks',
    followUp: {
      ask: 'When should I start {on grammar|with a grammar book}?',
      answer: 'Look things up when you notice them in what you hear. A rule sticks once you have met it a few times.',
    },
    doubt: {
      ask: 'Will I be able to hold a conversation by summer?',
      worry: "That is only about sixty hours of study. I'm not sure they will hold a conversation by summer.",
      flat: 'You will definitely be able to hold a conversation by summer.',
      careful:
        'You might manage simple ones, such as ordering and small talk. Free conversation tends to take a few hundred hours.',
    },
    dispute: {
      objection: 'Speaking is pointless until I know more words.',
      concession: 'Build your vocabulary first and speak later.',
      defence:
        'I would still speak from the start. It shows you which words you are missing, and those are the ones that stick.',
    },
  },
  {
    ask: "{I have an exam in three weeks and rereading isn't working.|Nothing I revise seems to stay in my head.} {What should I do instead?|Is there a better way?}",
    thought: 'Retrieval and spacing beat rereading.',
    lead: '{Testing yourself works far better than rereading.|Memory grows when you pull things out of it.}',
    heading: 'Revision that sticks',
    points: [
      ['Recall', 'Close the book and write down all that you remember, then compare.'],
      ['Spacing', 'Return to each topic after a day, three days and a week.'],
      ['Papers', 'Do one timed past paper every weekend.'],
    ],
    background:
      "Rereading is comfortable because the page looks familiar, and that is easily mistaken for knowing it. Struggling to recall something is less pleasant, and the struggle is what strengthens the memory. Keep a list of everything that you get wrong and begin each day with it. Protect your sleep as well, since that is when the day's work gets filed away.",
    gist: 'test yourself, and space the tests out',
    offer: 'build a three-week timetable',
    followUp: {
      ask: 'How long should {each session|a session} be?',
      answer: 'About forty minutes, with a proper break after it. Three of those make a good day.',
    },
    doubt: {
      ask: 'Can I skip the topic that came up last year?',
      worry: "Examiners do repeat themselves. I can't be sure that topic will stay off the paper.",
      flat: 'You can safely skip that topic. It definitely will not come up again.',
      careful: 'It might come up again, as examiners do repeat topics. Give it one session at least.',
    },
    dispute: {
      objection: 'Highlighting has always worked for me.',
      concession: 'Stick with highlighting, since it suits you.',
      defence:
        'I would still add self-testing. Highlighted pages look familiar, which is different from recalling them in an exam.',
    },
  },
  {
    ask: "{I've started guitar and my chord changes are so slow.|I can play guitar chords but can't switch between them in time.} {How do I speed up?|What should I practise?}",
    thought: 'Isolate pairs of chords and keep the rhythm going.',
    lead: '{Practise the change by itself, apart from any song.|Every beginner hits this, and it passes in a few weeks.}',
    heading: 'Faster changes',
    points: [
      ['Pairs', 'Switch between two chords for one minute and count the changes.'],
      ['Anchors', 'Leave down any finger that both chords share.'],
      ['Rhythm', 'Keep strumming slowly even when the chord is late.'],
    ],
    background:
      'At first you place your fingers one at a time, and the goal is for them to land together as a single shape. That comes from many short repetitions, and a song gives you only a few each minute. Press no harder than the note needs, since a tight hand is a slow one. Write down your count each day, because the progress is too gradual to notice otherwise.',
    gist: 'drill two chords at a time and keep the beat',
    offer: 'put the common chord pairs in a practice order',
    followUp: {
      ask: 'Do my fingertips ever stop {hurting|being sore}?',
      answer: 'They toughen up in two or three weeks. Short daily sessions get you there sooner than long ones.',
    },
    doubt: {
      ask: "One string buzzes. That's just my technique, isn't it?",
      worry: "It might be a worn fret. Without hearing it I can't be certain the buzz comes from technique.",
      flat: 'The buzz is definitely just your technique.',
      careful: 'It might be the guitar. If it buzzes when you press right behind the fret, have a shop look at it.',
    },
    dispute: {
      objection: 'A metronome and slow practice only teach you to be slow.',
      concession: 'Play at full speed and let your hands catch up.',
      defence:
        'I would still go slowly. Your hands learn whatever they repeat, and at full speed they repeat the fumble.',
    },
  },
  {
    ask: '{My indoor photos always come out blurry.|Why are my pictures of the kids blurred indoors?} {Which setting do I change?|What can I do?}',
    thought: 'Low light forces a slow shutter. Fix the shutter and let ISO rise.',
    lead: '{The shutter is staying open too long.|Indoors is much darker than it looks, so the camera slows down.}',
    heading: 'Sharper pictures',
    points: [
      ['Shutter', 'Use shutter priority and set it to 1/250.'],
      ['Sensitivity', 'Let the ISO rise by itself, up to about 6400.'],
      ['Light', 'Put people near a window, facing it.'],
    ],
    background:
      'In automatic mode the camera makes up for dim light by exposing for longer, and anything that moves in that time is smeared. Stabilisation steadies your hands but does nothing for a running child. You can tell this from a focus problem by looking at the furniture: if the sofa is sharp and the face is soft, it was movement. Short bursts improve your odds too. There is usually one frame in five where everyone holds still.',
    gist: 'use a faster shutter and accept a little grain',
    offer: 'explain how the three exposure settings trade off',
    followUp: {
      ask: 'Would a new lens help?',
      answer: 'Yes. A fixed f/1.8 lens gathers at least four times the light of a kit zoom.',
    },
    doubt: {
      ask: "Will an old lens from my dad's film camera fit?",
      worry: "They have named neither mount. I don't know if the old lens will fit the camera.",
      flat: 'The old lens will definitely fit your camera.',
      careful:
        'It might not, as mounts differ. The name on the back of the lens will tell you which adapter to look for.',
    },
    dispute: {
      objection: 'High ISO ruins a photo.',
      concession: 'Keep the ISO low for the cleanest picture.',
      defence: 'I would still let it rise. Grain can be smoothed afterwards, and blur is there for good.',
    },
  },
  {
    ask: "{I've been asked to give a toast at my sister's wedding.|I'm giving a speech at my best friend's wedding.} {How do I write it?|Where do I start?}",
    thought: 'One story, a turn to the couple, and keep it short.',
    lead: '{One good story is the whole speech.|Three warm minutes beat ten funny ones.}',
    heading: 'The shape of it',
    points: [
      ['Story', 'Tell one moment that shows what you love about them.'],
      ['Turn', 'Say how you saw that same quality in the couple.'],
      ['Toast', 'End on a single line and raise your glass.'],
    ],
    background:
      'A list of virtues slides past an audience, while one small, true scene stays with them. Think of the time that they drove through the night for you, or the first time you heard the new name on the phone. Choose something that a grandparent and a colleague can both follow. Read it aloud a few times, and leave longer than seems natural for the laughs. Save the champagne until you have sat down again.',
    gist: 'tell one story and sit down within three minutes',
    offer: 'help you choose between a few stories',
    followUp: {
      ask: '{Can I read it from notes?|Do I have to memorise it?}',
      answer: 'Notes are welcome. Use a small card, since paper shows every tremble.',
    },
    doubt: {
      ask: 'Will a joke about an ex go down okay?',
      worry: "I have never met this family, and I'm not at all sure the joke would go down well.",
      flat: 'A joke about an ex will definitely go down well.',
      careful: 'It might go down badly, and you only get one try. Leave it for the party afterwards.',
    },
    dispute: {
      objection: "Three minutes will look as if I didn't bother.",
      concession: 'Make it ten minutes and give them the full story.',
      defence: 'I would still keep it short. Guests remember one good story, and there are other speeches to come.',
    },
  },
  {
    ask: "{I'm stuck halfway through writing a short story.|My story has a good opening and then goes nowhere.} {How do I get moving?|How do I get unstuck?}",
    thought: 'A stalled middle usually means that the character has no pressing want.',
    lead: '{A stuck middle usually means that nobody wants anything badly enough.|Give your character a harder time.}',
    heading: 'Ways forward',
    points: [
      ['Want', 'Write one sentence on what the character needs by tonight.'],
      ['Obstacle', 'Let their first attempt make things worse.'],
      ['Ending', 'Draft the last scene now and write toward it.'],
    ],
    background:
      'Openings run on curiosity, which lasts for a few pages, and after that a story needs pressure. Writers grow fond of their characters and start protecting them, so the scenes turn into pleasant conversations. Go back to the last place where you were enjoying it, since the wrong turn is usually just after that. Let the draft be bad until it has an end. A finished bad draft can always be mended.',
    gist: 'sharpen what they want and put something in the way',
    offer: 'brainstorm five complications with you',
    followUp: {
      ask: 'How long should a short story be?',
      answer: 'Most magazines take between two and five thousand words.',
    },
    doubt: {
      ask: "Can I enter it in a competition if it's been on my blog?",
      worry:
        'Many count a blog as publication. I have not checked whether this competition treats the story as eligible.',
      flat: 'Yes, a story from your blog is definitely eligible for the competition.',
      careful: 'It might not be eligible, since many count a blog as publication. The rules will say.',
    },
    dispute: {
      objection: 'Knowing the ending kills it for me.',
      concession: 'Leave the ending alone and find it as you go.',
      defence: 'I would still sketch one. You are free to throw it away, and it gives the middle a direction.',
    },
  },
]
