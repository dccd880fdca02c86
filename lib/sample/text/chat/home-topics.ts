import type { Topic } from './topic'

export const HOME_TOPICS: readonly Topic[] = [
  {
    ask: "{The radiator in the bedroom is cold at the top and warm at the bottom.|One radiator only heats up along the bottom.} {What's going on?|Can I fix that myself?}",
    thought: 'Cold at the top means trapped air. Bleeding it is a safe job for anyone.',
    lead: '{That is trapped air, and it takes five minutes to let out.|It needs bleeding, which is an easy job.}',
    heading: 'Bleeding a radiator',
    points: [
      ['Cool down', 'Turn the heating off and wait half an hour.'],
      ['Open', 'Hold a cloth under the valve and give the key a quarter turn.'],
      ['Close', 'Shut it as soon as the hiss turns into a dribble.'],
    ],
    background:
      'Air finds its way into the pipes over the year and collects at the highest point that it can reach, where it keeps the hot water out. The valve is the small square pin at one of the top corners, and any hardware shop sells the key for very little. The first drops are often black, which is normal but hard on a pale carpet, so put an old towel down as well.',
    gist: 'let the air out and the top will warm up',
    offer: 'explain how to top up the boiler pressure afterwards',
    followUp: {
      ask: 'How often {does it need doing|should I do that}?',
      answer: 'Once a year, at the start of autumn, is plenty for most homes.',
    },
    doubt: {
      ask: 'Will the boiler pressure be okay afterwards?',
      worry: "Bleeding lets water out of a sealed system. I can't be sure the boiler pressure will stay above one bar.",
      flat: 'The boiler pressure will be absolutely fine after bleeding.',
      careful:
        'It might drop if the system is sealed. Look at the gauge afterwards, and top it up if it reads under one bar.',
    },
    dispute: {
      objection: "My neighbour says that it's sludge.",
      concession: 'Sludge is the likely cause, so book a flush.',
      defence: 'I would still bleed it first. Sludge sinks and makes the bottom cold, and yours is cold at the top.',
    },
  },
  {
    ask: '{The leaves on my monstera are going yellow.|My big houseplant keeps getting yellow leaves.} {What does it need?|Is it dying?}',
    thought: 'Yellow lower leaves usually mean wet roots. Watering, drainage, light.',
    lead: '{Too much water is the most common cause.|It is most likely sitting in wet soil.}',
    heading: 'Nursing it back',
    points: [
      ['Water', 'Wait until the top five centimetres of soil are dry.'],
      ['Drainage', 'Empty the saucer so that the pot never stands in water.'],
      ['Light', 'Move it near a bright window, out of the midday sun.'],
    ],
    background:
      'Roots need air as much as water, and in soil that never dries they slowly suffocate. The plant responds by giving up its oldest leaves first. It drinks far less in the darker months, so a routine that suited it in summer can drown it by autumn. Lifting the pot is a handy test, because a dry one is surprisingly light, and you soon learn the difference. New growth is the sign that it has worked.',
    gist: 'water it less and give it more light',
    offer: 'put together a watering plan for the winter',
    followUp: {
      ask: 'Should I cut off the yellow {ones|leaves}?',
      answer: 'Yes, snip them at the base of the stalk. They never turn green again.',
    },
    doubt: {
      ask: 'Will it recover without repotting?',
      worry: "The roots might already be rotting. I'm not confident that it will recover without repotting.",
      flat: 'It will definitely recover without repotting.',
      careful:
        'It might not, if the roots have begun to rot. Slide it out of the pot: firm, pale roots are a good sign.',
    },
    dispute: {
      objection: 'Yellow means thirsty, surely.',
      concession: 'It is probably thirsty, so give it a good soak.',
      defence:
        'I would still hold back. A thirsty plant curls and goes crisp, while soft yellow leaves come from wet roots.',
    },
  },
  {
    ask: "{I'm painting a bedroom for the first time.|We want to repaint the living room this weekend.} {What order do I do things in?|Where do I start?}",
    thought: 'A beginner needs the order of work: prepare, top down, two coats.',
    lead: '{Work from the top down, and spend longest on the preparation.|Most of a good finish happens before the tin is open.}',
    heading: 'Order of work',
    points: [
      ['Prepare', 'Wash the walls, fill the holes and sand them flat.'],
      ['Ceiling', 'Paint the ceiling first so that splashes get covered later.'],
      ['Walls', 'Brush the edges, then roll while they are still wet.'],
    ],
    background:
      'New paint shows up every bump that the old colour was hiding, so hold a lamp close to the wall and mark what you find with a pencil. Two thin coats look better than one thick one, and the first always looks patchy, so hold your nerve. Skirting boards and doors come last. Between coats, wrap the roller tightly in a bag and it will stay wet until morning.',
    gist: 'prepare well, then go ceiling, walls and woodwork',
    offer: 'estimate how much paint the room needs',
    followUp: {
      ask: 'How long {between coats|before the second coat}?',
      answer: 'About four hours for ordinary emulsion, and longer in a cold or damp room.',
    },
    doubt: {
      ask: 'The walls are dark green. Will two coats of white cover it?',
      worry: "I'm not sure two coats of white will cover dark green. Cheap paint often takes four.",
      flat: 'Two coats of white will definitely cover the dark green.',
      careful: 'Two might not be enough. A coat of grey primer first is cheaper than a third and fourth coat.',
    },
    dispute: {
      objection: 'Washing the walls is a waste of time.',
      concession: 'You can skip the washing and just dust them.',
      defence:
        'I would still wash them. Paint peels from grease, and there is always some around switches and door frames.',
    },
  },
  {
    ask: '{The wifi is hopeless in my back room.|Video calls keep dropping in the spare room.} {What can I do?|How do I get a better signal there?}',
    thought: 'Start with the free fixes, placement and band, before suggesting a purchase.',
    lead: '{Try moving the router before you buy anything.|Where the router stands matters more than what it cost.}',
    heading: 'Improving the signal',
    points: [
      ['Position', 'Put the router high up and in the open, near the middle of the home.'],
      ['Band', 'Use the 2.4 GHz network in far rooms, as it passes through walls better.'],
      ['Extend', 'If that falls short, add a mesh point halfway there.'],
    ],
    background:
      'Wifi is a radio signal, and it weakens with every wall that it crosses. Brick, mirrors, fish tanks and anything metal take the biggest bites, and routers tend to end up on the floor behind the television, which is about the worst place in the house. Moving one by a couple of metres, so that the signal goes through a doorway, can transform a distant room.',
    gist: 'move the router first and buy a mesh point second',
    offer: 'walk you through measuring the signal in each room',
    followUp: {
      ask: 'What speed do I need for {video calls|calls}?',
      answer: 'About 3 megabits each way. A steady connection matters more than a fast one.',
    },
    doubt: {
      ask: 'Would powerline adapters work in an old house?',
      worry:
        "I don't know whether powerline adapters will cope with their wiring. The rooms might be on separate circuits.",
      flat: 'Powerline adapters will definitely work with the wiring in an old house.',
      careful: 'They might not, as old wiring can slow them badly. Buy from somewhere that takes returns.',
    },
    dispute: {
      objection: 'I just need a faster broadband plan.',
      concession: 'A faster plan is the simplest answer, so upgrade that.',
      defence:
        'I would keep the plan you have. If calls are smooth beside the router, the line is fast enough and the walls are the trouble.',
    },
  },
  {
    ask: "{There's black mould on my bathroom ceiling again.|Mould keeps coming back above the shower.} {How do I get rid of it for good?|What stops it?}",
    thought: 'Cleaning removes it, but only drying the room keeps it away.',
    lead: '{It comes back for as long as the room stays damp.|Cleaning is half the job, and drying the room is the other half.}',
    heading: 'Keeping mould away',
    points: [
      ['Clean', 'Wipe it off with mould remover, wearing gloves, with the window open.'],
      ['Ventilate', 'Run the fan for twenty minutes after every shower.'],
      ['Repaint', 'Once it is dry, use a paint made for bathrooms.'],
    ],
    background:
      'A hot shower puts a surprising amount of water into the air, and it settles on the coldest surface in the room, which is usually the ceiling by an outside wall. The spores are always around and need only a damp patch to get going. Pulling a squeegee over the tiles sends much of that water down the drain, and a closed door keeps the rest out of the bedrooms.',
    gist: 'clean it once and keep the air moving',
    offer: 'draft a note to your landlord about the fan',
    followUp: {
      ask: 'How can I tell if the fan {works|is any good}?',
      answer: 'Hold a sheet of toilet paper against it while it runs. A healthy fan holds the sheet up by itself.',
    },
    doubt: {
      ask: "There's a flat above mine. It's only condensation, isn't it?",
      worry: "It might be a leak from upstairs. Without seeing the stain I can't be sure it is condensation.",
      flat: 'It is definitely only condensation, and no leak from the flat above.',
      careful:
        'It might be a leak. A brown ring, or a patch that stays wet on days without a shower, would point upstairs.',
    },
    dispute: {
      objection: 'Painting straight over it works just as well.',
      concession: 'A good coat of paint will deal with it, so go straight to that.',
      defence: 'I would still clean it first. Living mould grows through fresh paint within a few months.',
    },
  },
  {
    ask: "{We move house in four weeks and I haven't started.|I'm moving next month and feel swamped.} {How should I plan it?|What comes first?}",
    thought: 'Break it up by week, with bookings first because those run out.',
    lead: '{Four weeks is enough if the bookings come first.|Take it a week at a time.}',
    heading: 'A four-week plan',
    points: [
      ['This week', 'Book the van and tell the broadband company.'],
      ['Middle weeks', 'Give away what you never use, then pack one room at a time.'],
      ['Last days', 'Keep a box aside with the kettle, bedding and chargers.'],
    ],
    background:
      'Vans and broadband engineers are the two things that run out, especially at weekends and at the end of a month. Everything else is only effort. Label each box on its side with the room that it is going to, since the tops vanish once they are stacked. On the day, photograph the meters at both ends and make up the bed before you unpack anything else. You will be glad of it by the evening.',
    gist: 'book now, pack by room and keep one box to hand',
    offer: 'make a checklist of everyone who needs the new address',
    followUp: {
      ask: 'How many boxes for a two-bedroom flat?',
      answer: 'Forty to fifty is typical. Get small ones for books, or nobody will be able to lift them.',
    },
    doubt: {
      ask: 'Will everything fit in one {medium van|van load}?',
      worry: 'They have not said how much furniture they own. That everything will fit is only a guess.',
      flat: 'Everything will definitely fit in one van.',
      careful: 'It might not, and the furniture decides it. Send the hire firm a list of the big pieces.',
    },
    dispute: {
      objection: 'Packing early just means living out of boxes.',
      concession: 'Leave the packing until the final week, then.',
      defence:
        'I would still start early, with the things that you use least. Packing always takes about twice as long as people expect.',
    },
  },
]
