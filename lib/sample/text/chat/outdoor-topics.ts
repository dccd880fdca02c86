import type { Topic } from './topic'

export const OUTDOOR_TOPICS: readonly Topic[] = [
  {
    ask: "{I'd like to run 5k but get winded after two minutes.|I'm starting running from nothing.} {How do I build up?|Where do I begin?}",
    thought: 'They are going too fast. Run-walk intervals, three times a week.',
    lead: '{Slow down, and mix in walking.|Nearly every beginner starts too fast.}',
    heading: 'Building up',
    points: [
      ['Intervals', 'Run for one minute and walk for two, eight times over.'],
      ['Pace', 'Go slowly enough to speak in full sentences.'],
      ['Progress', 'Go out three times a week, and add a minute of running each week.'],
    ],
    background:
      'Being out of breath after two minutes is a matter of speed far more than of fitness. The right pace at first is barely quicker than a brisk walk, and it is meant to seem almost silly. Your lungs improve within weeks, while tendons take months, which is why the rest days count as training. Repeating a week that was hard is a normal part of the plan.',
    gist: 'run slowly, walk often and add a little each week',
    offer: 'write out a nine-week plan',
    followUp: {
      ask: 'Do I need {special|expensive} shoes?',
      answer: 'Any running shoe that is comfortable from the first step will do. Price says little.',
    },
    doubt: {
      ask: "My knee aches a bit afterwards. That's normal, isn't it?",
      worry: "It might be the start of an injury. I can't be sure the knee ache is normal soreness.",
      flat: 'That knee ache is completely normal and definitely nothing to worry about.',
      careful:
        'It might be ordinary soreness, but it could be more. If it is sharp, swollen or lasts for days, have it looked at.',
    },
    dispute: {
      objection: 'Walking breaks are cheating.',
      concession: 'Drop the walking and run for as long as you can.',
      defence: 'I would keep the breaks. They let you run more minutes in all, and your joints get time to adapt.',
    },
  },
  {
    ask: "{Can I grow tomatoes on a balcony?|I'd like to try tomatoes in pots this year.} {What do I need?|How do I start?}",
    thought: 'Bush varieties, big pots and steady water.',
    lead: '{Tomatoes do very well in pots.|A sunny corner and a big pot are all that it takes.}',
    heading: 'Tomatoes in pots',
    points: [
      ['Variety', 'Choose a bush cherry type, which needs no training.'],
      ['Pot', 'Give each plant at least twenty litres of compost.'],
      ['Care', 'Water every morning, and feed weekly once the flowers appear.'],
    ],
    background:
      'A tomato plant in full growth drinks a couple of litres on a hot day, and a large pot is what carries it through until evening. Young plants from a garden centre are easier than seed in the first year. Keep them indoors until the nights stay above ten degrees, then plant them deep, up to the lowest leaves, because the buried stem grows extra roots. The first fruit ripens about two months after planting.',
    gist: 'use a big pot and water it steadily',
    offer: 'make a month-by-month sowing calendar',
    followUp: {
      ask: "Why did {last year's|my neighbour's} split open?",
      answer: 'Splitting follows a soaking after a dry spell. Even watering prevents it.',
    },
    doubt: {
      ask: 'My balcony faces east. Is that enough sun?',
      worry: "Tomatoes want six hours of sun. I'm not sure an east balcony gets enough.",
      flat: 'An east balcony definitely gets enough sun for tomatoes.',
      careful: 'It might not be, as they want six hours. Count the hours on a clear day, and pick the smallest fruits.',
    },
    dispute: {
      objection: "Small pots are fine, I've seen them sold that way.",
      concession: 'Small pots will do, and you can fit more in.',
      defence:
        'I would still go big. Those plants are sold to be potted on, and a small pot dries out by noon in July.',
    },
  },
  {
    ask: '{My dog pulls on the lead the whole walk.|Our young dog drags me down the street.} {How do I train that out?|What can I do?}',
    thought: 'Pulling works for the dog. Make it stop working and reward a loose lead.',
    lead: '{Dogs pull because pulling gets them there.|The aim is to make a slack lead the quickest way forward.}',
    heading: 'Loose-lead walking',
    points: [
      ['Stop', 'Stand still whenever the lead goes tight.'],
      ['Reward', 'Give a treat beside your leg each time that it slackens.'],
      ['Practise', 'Begin with five minutes somewhere dull, such as the hallway.'],
    ],
    background:
      'Dogs naturally walk faster than we do, and every step taken on a tight lead teaches them that leaning works. Consistency is therefore the whole game, and everyone who holds the lead has to play by the same rule. The first few walks will barely reach the corner, so allow for that. A game in the garden beforehand takes the edge off and makes learning easier.',
    gist: 'stop for a tight lead and pay for a loose one',
    offer: 'outline two weeks of short sessions',
    followUp: {
      ask: '{Harness or collar?|Would a harness help?}',
      answer: 'A harness with a clip at the front is kinder to the neck and turns the dog toward you.',
    },
    doubt: {
      ask: 'Will it be sorted in two weeks?',
      worry: "An old habit can take months. I'm not confident it will be sorted in two weeks.",
      flat: 'It will definitely be sorted in two weeks.',
      careful:
        'It might take longer, especially if the habit is old. Two weeks should bring some progress on quiet streets.',
    },
    dispute: {
      objection: 'Treats are just bribery.',
      concession: 'Leave out the treats and use praise alone.',
      defence:
        'I would keep the treats for now. They come after the behaviour, like wages, and you can thin them out later.',
    },
  },
  {
    ask: "{We're going camping for the first time.|First night in a tent is next weekend.} {What do people forget?|How do we stay comfortable?}",
    thought: 'Cold from the ground is what spoils first trips.',
    lead: '{A warm night makes the whole trip.|Most first trips are spoiled by cold ground.}',
    heading: 'A comfortable first night',
    points: [
      ['Mat', 'Put an insulated mat under every sleeping bag.'],
      ['Trial', 'Pitch the tent once at home.'],
      ['Light', 'Bring a head torch each, and arrive well before dusk.'],
    ],
    background:
      'A sleeping bag keeps you warm by trapping air, and the part beneath you is squashed flat, so the earth draws heat straight through it. Even summer nights turn chilly at about four in the morning. Take a woolly hat and your own pillow, and choose a level pitch away from the path to the toilets. A site within an hour of home keeps the stakes pleasantly low. If it pours, you can simply pack up and try another weekend.',
    gist: 'insulate from below and practise with the tent',
    offer: 'put together a kit list',
    followUp: {
      ask: "What's an easy first {dinner|meal}?",
      answer: 'Take a chilli that you froze at home. It keeps the cool box cold and needs only one pan.',
    },
    doubt: {
      ask: 'Is my old festival tent still waterproof?',
      worry: "Coatings perish in storage. I don't know whether the tent is still waterproof.",
      flat: 'Your old tent is definitely still waterproof.',
      careful: 'It might not be, as the coating wears with age. Pitch it at home and give it ten minutes with a hose.',
    },
    dispute: {
      objection: 'An ordinary air bed is warmer than a mat.',
      concession: 'Take the air bed, as it is the more comfortable choice.',
      defence:
        'I would still take the mat. The air in a plain bed cools to the temperature of the ground and draws heat from you all night.',
    },
  },
  {
    ask: "{I keep getting punctures on my commute.|That's my third flat tyre this month.} {What am I missing?|How do I stop them?}",
    thought: 'Repeats suggest something left in the tyre, or low pressure.',
    lead: '{Repeat punctures nearly always share one cause.|The old tube will tell you what is happening.}',
    heading: 'Finding the cause',
    points: [
      ['One hole', 'A hole on the outside means that something is still stuck in the tyre.'],
      ['Two slits', 'A pair of slits means that the pressure was too low.'],
      ['Inner side', 'A hole facing the rim points to worn rim tape.'],
    ],
    background:
      'When you take the tube out, keep track of which way round it sat, then pump it up and listen for the leak. Holding it against the wheel shows you exactly where to search. Run a cloth round the inside of the tyre, where it will snag on anything sharp. On the road, ride a little further out from the kerb, since traffic sweeps all the glass into the gutter.',
    gist: 'read the hole before you fit another tube',
    offer: 'talk you through patching a tube',
    followUp: {
      ask: 'How often should I pump them up?',
      answer: 'Once a week for narrow tyres, to the pressure printed on the side.',
    },
    doubt: {
      ask: 'The tyre has a small cut. Can I keep riding on it?',
      worry: "A cut through the casing can burst. I can't be sure the tyre is safe without seeing it.",
      flat: 'The tyre is perfectly safe to keep riding with that cut.',
      careful: 'It might not be safe if the cut is deep. Replace the tyre if you can see threads or a bulge.',
    },
    dispute: {
      objection: "It's just bad luck.",
      concession: 'It is most likely bad luck, so fit a new tube and carry on.',
      defence:
        'I would still look. Three in a row is rarely chance, and a sliver of glass can hide in the rubber for weeks.',
    },
  },
  {
    ask: "{I'd like to show my daughter the stars.|We want to try stargazing.} {Do we need a telescope?|How do we get started?}",
    thought: 'Eyes and binoculars come first. Darkness matters more than kit.',
    lead: '{A dark place matters more than any equipment.|Your own eyes are the best way to begin.}',
    heading: 'A first night out',
    points: [
      ['When', 'Choose a clear night near the new moon.'],
      ['Eyes', 'Allow twenty minutes away from screens for them to adjust.'],
      ['Kit', 'Ordinary binoculars show star clusters and the moons of Jupiter.'],
    ],
    background:
      'A cheap telescope shows a tiny, wobbly patch of sky, and many end up in a cupboard after one cold evening. Learning two or three constellations first gives you signposts to everything else. Dress for a night ten degrees colder than the forecast, take a blanket to lie on and bring something hot to drink. Red film over a torch preserves your night vision.',
    gist: 'find somewhere dark and take binoculars',
    offer: 'suggest five easy things to find',
    followUp: {
      ask: 'How do we tell a planet from a star?',
      answer: 'Stars twinkle, and planets shine with a steadier light.',
    },
    doubt: {
      ask: 'Will we see the Milky Way from our garden?',
      worry: "Street lighting hides it in most towns. I don't know if their garden is dark enough for the Milky Way.",
      flat: 'You will definitely see the Milky Way from your garden.',
      careful: 'You might not, if you live near a town. Half an hour of driving often makes the difference.',
    },
    dispute: {
      objection: 'A full moon would be the best night to go.',
      concession: 'Go at the full moon, when there is the most to see.',
      defence: 'I would still avoid it. A full moon washes out the faint stars, and its own craters show best at half.',
    },
  },
]
