import type { Topic } from './topic'

export const TRAVEL_TOPICS: readonly Topic[] = [
  {
    ask: '{Can I do ten days away with only a cabin bag?|I want to travel for two weeks with hand luggage only.} {How?|What do I pack?}',
    thought: 'Pack for a few days and wash. Shoes and liquids are the constraints.',
    lead: '{Pack for four days and do a wash.|It is easier than it sounds once you plan on doing laundry.}',
    heading: 'What goes in',
    points: [
      ['Clothes', 'Take four tops and two pairs of trousers that all go together.'],
      ['Shoes', 'Wear the bulky pair and pack one light pair.'],
      ['Liquids', 'Solid soap and shampoo save most of the space.'],
    ],
    background:
      'A bag for two weeks is the same size as a bag for five days, because the only difference is a visit to a washing machine. What fills a suitcase is the things packed just in case, and nearly all of those are on sale wherever you are going. Thin layers cover more kinds of weather than one thick jumper, and they dry overnight on the back of a chair. Lay everything out on the bed, then put a third back.',
    gist: 'take four days of clothes and wash them as you go',
    offer: 'write a packing list for the season',
    followUp: {
      ask: '{Roll or fold?|Is rolling really better than folding?}',
      answer: 'Roll soft things and fold anything with a collar. The difference in space is small.',
    },
    doubt: {
      ask: 'My bag is 55 centimetres tall. Will the airline allow it?',
      worry: "Budget fares often include only a small bag. I don't know whether their airline allows 55 centimetres.",
      flat: 'The airline will definitely allow a bag of 55 centimetres.',
      careful:
        'It might not on a budget fare, where only an under-seat bag is included. Your booking will give the size.',
    },
    dispute: {
      objection: 'Nobody wants to do laundry on holiday.',
      concession: 'Forget the laundry and check in a suitcase.',
      defence:
        'I would still plan one wash. It takes an hour, which is about what you would spend waiting for a checked bag.',
    },
  },
  {
    ask: "{I'm flying east across seven time zones.|I have a long flight east next week.} {How do I beat the jet lag?|Any way to soften the jet lag?}",
    thought: 'Eastward is the harder direction. Shift sleep early and use daylight.',
    lead: '{Daylight and an early start do the most.|Begin shifting your clock before you leave.}',
    heading: 'Resetting your clock',
    points: [
      ['Before', 'Go to bed an hour earlier on each of the last three nights.'],
      ['Light', 'Get outside in the early afternoon for the first few days.'],
      ['Naps', 'Keep any nap to twenty minutes.'],
    ],
    background:
      'Your body clock moves by only about an hour a day, so every hour that you shift at home is a day saved at the other end. Light is its strongest signal, and meals come second, so eat at local times from the moment that you land. Coffee is useful in the morning and a trap after lunch. If you wake at three, keep the lights low and stay away from your phone.',
    gist: 'shift early, get daylight and keep naps short',
    offer: 'lay out a sleep plan around your flight times',
    followUp: {
      ask: 'Is it {easier|any better} coming home?',
      answer:
        'Usually, yes. Flying west lengthens the day, and most people find it easier to stay up than to drop off early.',
    },
    doubt: {
      ask: 'Will I be sharp for a meeting the morning I land?',
      worry:
        "It will be the middle of the night by their body clock. I'm not confident they will be sharp for the meeting.",
      flat: 'You will definitely be sharp for that morning meeting.',
      careful:
        'You might not be, as your body will think it is about two at night. Move it to the afternoon if you can.',
    },
    dispute: {
      objection: 'Staying up all night beforehand works better.',
      concession: 'Stay up the night before and sleep on the plane.',
      defence:
        'I would still shift gradually. A sleepless night leaves your body clock where it was and adds exhaustion on top.',
    },
  },
  {
    ask: '{We have a six-hour drive with a four-year-old.|Long car journey with two small children on Friday.} {How do we survive it?|Any tips?}',
    thought: 'Timing, stops and a slow supply of novelty.',
    lead: '{Think of it as three short drives.|Plan it around the stops.}',
    heading: 'On the road',
    points: [
      ['Timing', 'Leave just before a nap is due.'],
      ['Stops', 'Pull over every two hours somewhere with room to run.'],
      ['Surprises', 'Hand out one small wrapped toy after each stop.'],
    ],
    background:
      'Small children have no sense of how long six hours is, so give them landmarks that they understand, such as lunch, the big bridge and then the sea. A playground just off the main road does more good than a service station. Keep snacks, wipes and a change of clothes within reach of the front seat, and save the screen for the last hour, when you need it most. Add an hour to the journey time, so that nobody is watching the clock.',
    gist: 'break the drive up and ration the surprises',
    offer: 'list some games that need no equipment',
    followUp: {
      ask: 'What helps with {car sickness|travel sickness}?',
      answer: 'Cool air, a view of the road ahead and stories to listen to. Books and screens make it worse.',
    },
    doubt: {
      ask: 'If we leave at three on Friday, will we miss the traffic?',
      worry: 'Roads fill up early before a weekend. I have not checked the Friday traffic on their route.',
      flat: 'Leave at three on Friday and you will definitely miss the traffic.',
      careful: 'You might not, as Fridays get busy early. A route planner can show the usual traffic for that hour.',
    },
    dispute: {
      objection: 'Stopping only drags it out.',
      concession: 'Drive straight through and get it over with.',
      defence:
        'I would still stop. Small children last about two hours in a seat, and a planned break is shorter than an emergency one.',
    },
  },
  {
    ask: "{I'm taking my first sleeper train.|We've booked a night train for the spring.} {What should I know?|How do I get some sleep on it?}",
    thought: 'Berth choice, what to bring, and the morning.',
    lead: '{A little preparation makes it a lovely way to travel.|The berth you choose makes most of the difference.}',
    heading: 'Sleeping on the rails',
    points: [
      ['Berth', 'Pick a compartment in the middle of the carriage, away from the wheels.'],
      ['Kit', 'Bring earplugs, an eye mask and a bottle of water.'],
      ['Bag', 'Keep night things in a small bag, as cases are hard to open inside.'],
    ],
    background:
      'Expect to sleep lightly the first time, as the train stops, starts and sometimes changes engines in the night. Most people find the rocking pleasant once they give up on following the journey. Dining cars are rarer than they were, so eat beforehand or bring a picnic. The attendant wakes you before your stop, and hotels will usually hold your bags until check-in.',
    gist: 'choose a middle berth and bring earplugs',
    offer: 'plan your first morning after you arrive',
    followUp: {
      ask: '{Top bunk or bottom?|Which bunk is best?}',
      answer: 'The top is more private and a little warmer. The bottom sways less and needs no ladder.',
    },
    doubt: {
      ask: 'Is twenty minutes enough for my connection in the morning?',
      worry: "Night trains often run late. I'm not sure twenty minutes is enough for the connection.",
      flat: 'Twenty minutes is definitely enough for your connection.',
      careful:
        'It might not be, since night trains often run late. An hour is safer, and gives you time for breakfast.',
    },
    dispute: {
      objection: 'A seat is just as good and half the price.',
      concession: 'A seat will do, so save the money.',
      defence:
        'I would still take the berth. After a night upright, most people lose the day that the train was meant to save.',
    },
  },
  {
    ask: "{We have two days in a city we've never seen.|I get one weekend in a new city.} {How do I plan it without rushing?|How much should I book?}",
    thought: 'Overplanning is the risk. One anchor a day, grouped by area.',
    lead: '{Choose one big thing for each day and leave the rest loose.|Plan less than you think you should.}',
    heading: 'A relaxed weekend',
    points: [
      ['Base', 'Stay central, even if the room is smaller.'],
      ['Mornings', 'Book the main sight for opening time, when it is emptiest.'],
      ['Afternoons', 'Wander one neighbourhood on foot.'],
    ],
    background:
      'The temptation is to treat a short trip as a list to get through, and then most of it is spent in queues and on the underground. What people remember afterwards tends to be the market that they stumbled on, or the long lunch. Mark a dozen places on a map beforehand and drop in on whichever happen to be near. Anything that you miss is a reason to go back. Comfortable shoes will do more for the trip than any guidebook.',
    gist: 'book one sight a day and walk the rest',
    offer: 'rough out the two days hour by hour',
    followUp: {
      ask: 'How do I find somewhere good to eat?',
      answer: 'Walk ten minutes away from the main square and look for a short menu and a full room.',
    },
    doubt: {
      ask: 'Will the museums be open on {Monday|the Monday} before we leave?',
      worry: "They have not named the city, and I don't know whether its museums open on Monday.",
      flat: 'Yes, the museums will definitely be open on Monday.',
      careful: 'They might not be, as Monday is a common closing day. Look up the one that you care about most.',
    },
    dispute: {
      objection: 'Staying out of town is much better value.',
      concession: 'Stay further out and spend the difference on dinner.',
      defence: 'I would still stay central. On a two-day trip, the rides in and out take up most of an afternoon.',
    },
  },
]
