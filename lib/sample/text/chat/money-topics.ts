import type { Topic } from './topic'

export const MONEY_TOPICS: readonly Topic[] = [
  {
    ask: "{I never know where my money goes.|I've never kept a budget.} {How do I start one?|What's the simplest way to begin?}",
    thought: 'Start from real spending and keep the categories few.',
    lead: '{Start from what you really spend.|The simplest budget has only three parts.}',
    heading: 'A first budget',
    points: [
      ['Look back', 'Sort three months of statements into bills, needs and wants.'],
      ['Save first', 'Move a fixed sum into savings on payday.'],
      ['Weekly sum', 'Divide what is left into an amount for each week.'],
    ],
    background:
      'Most first budgets fail because they describe an ideal month, with no birthdays, no repairs and no takeaways. Your own statements are a more honest guide, and they usually turn up a forgotten subscription or two as well. A separate account for the weekly sum makes the whole thing run itself, since the balance tells you where you stand with no sums to do. Expect to adjust it once or twice in the first months.',
    gist: 'save on payday and live on a weekly sum',
    offer: 'set up a simple spreadsheet layout',
    followUp: {
      ask: 'What about things that come once a year?',
      answer: 'Add them up, divide by twelve and put that much into a separate pot each month.',
    },
    doubt: {
      ask: 'Can I manage to save {a fifth|twenty percent} of my pay?',
      worry: "They have not mentioned rent or income. I don't know whether they can save that much.",
      flat: 'You can definitely save that much of your pay.',
      careful:
        'It might be a stretch, and your rent decides it. Begin with a twentieth and raise it when that is comfortable.',
    },
    dispute: {
      objection: 'It only works if you track every single purchase.',
      concession: 'Track every purchase, as that gives the fullest picture.',
      defence:
        'I would still keep it coarse. Most people give up detailed tracking within a month, and one weekly number lasts.',
    },
  },
  {
    ask: "{I'm viewing a second-hand bike tomorrow.|I want to buy a used bike for commuting.} {What should I check?|What do I look out for?}",
    thought: 'Frame first, since everything else can be replaced. Then wear and provenance.',
    lead: '{The frame matters most, because everything else can be replaced.|Ten minutes of looking will tell you most of it.}',
    heading: 'At the viewing',
    points: [
      ['Frame', 'Look for cracks or rippled paint near the welds.'],
      ['Wheels', 'Spin each one and watch for a wobble.'],
      ['Ride', 'Go through every gear and brake hard once.'],
    ],
    background:
      'Worn tyres, brake pads and chains are normal on a used bike, and they are a reason to haggle rather than to walk away. Damage from a crash is another matter, so view it in daylight and stand in front to see that the fork is straight. Ask to move the saddle too, because a seat post that has seized in the frame can cost more to free than the bike is worth. Bring a friend along for a second pair of eyes.',
    gist: 'inspect the frame and insist on a ride',
    offer: 'list what the common repairs cost',
    followUp: {
      ask: "How do I know it {isn't stolen|is really theirs}?",
      answer: 'Ask for a receipt, and look up the frame number from under the pedals in a stolen bike register.',
    },
    doubt: {
      ask: "It's a medium frame and I'm 183 centimetres. Will it fit?",
      worry: "Sizes differ between makers. I'm not sure a medium frame is big enough at 183 centimetres.",
      flat: 'A medium frame will definitely fit you at 183 centimetres.',
      careful:
        'It might be small for you, as sizes vary by maker. On the ride, see whether your leg almost straightens.',
    },
    dispute: {
      objection: 'A cheap new bike is always the better buy.',
      concession: 'A new one is the safer buy, so go with that.',
      defence:
        'I would still buy used. At the same price you get better parts, and the cheapest new bikes wear out quickly.',
    },
  },
  {
    ask: "{My landlord wants to put the rent up by twelve percent.|I've had a letter raising my rent by a lot.} {Can I negotiate?|How do I respond?}",
    thought: 'A good tenant has leverage. Comparable rents and a counter-proposal.',
    lead: '{There is usually room to negotiate.|A reliable tenant has more leverage than you might think.}',
    heading: 'Your reply',
    points: [
      ['Compare', 'Find three similar homes nearby and note their rents.'],
      ['Remind', 'Mention your record of paying on time.'],
      ['Counter', 'Propose a smaller rise in return for a longer term.'],
    ],
    background:
      'Changing tenants is expensive for a landlord, who faces empty weeks, agency fees, cleaning and the risk of someone worse. The first figure is often a hopeful one suggested by an agent. Reply promptly, say that you would like to stay, and keep paying as usual while you talk. If the number will not move, ask for a later start date or a repair in exchange. Get whatever you agree on in writing.',
    gist: 'answer with local rents and a figure of your own',
    offer: 'draft the email to your landlord',
    followUp: {
      ask: '{Should I phone or write?|Is it better to ring them?}',
      answer: 'Write, so that there is a record, and keep the tone friendly.',
    },
    doubt: {
      ask: 'They gave one month of notice. Is that legal?',
      worry: "The rules depend on the country and the lease. I don't know whether one month of notice is legal there.",
      flat: 'One month of notice is definitely legal.',
      careful:
        "It might not be, as the rules depend on where you live. A local tenants' advice service can tell you for free.",
    },
    dispute: {
      objection: 'Haggling will only annoy them.',
      concession: 'It is better to accept and keep the peace.',
      defence:
        'I would still ask. One empty month costs a landlord about eight percent of the year, so a polite counter is routine.',
    },
  },
  {
    ask: "{I'm going freelance and have no idea what to charge.|How do I set a day rate as a new freelancer?}",
    thought: 'Work back from a salary, allowing for unbilled days and costs.',
    lead: '{Work backwards from the salary that you want.|Your rate has to pay for the days that nobody pays for.}',
    heading: 'Finding your rate',
    points: [
      ['Target', 'Take your old salary and add a third for pension, kit and insurance.'],
      ['Days', 'Count on about 150 billable days in a year.'],
      ['Divide', 'The first figure over the second is your lowest day rate.'],
    ],
    background:
      'New freelancers tend to divide their salary by the working days in a year, and end up much poorer than before. Holidays, illness, invoicing and looking for the next job all come out of your own time now. Clients know this, and expect a day rate to look high beside a wage. If every single one says yes straight away, take it as a sign to charge the next one more.',
    gist: 'divide your yearly needs by 150 days',
    offer: 'run the numbers with your own salary',
    followUp: {
      ask: '{Should I charge by the day or by the project?|Day rate or fixed price?}',
      answer: 'Charge by the day until you can estimate well. Fixed prices pay better once you can.',
    },
    doubt: {
      ask: 'Is a quarter enough to put aside for tax?',
      worry: 'They have not said where they live or what they earn. A quarter is only a guess.',
      flat: 'A quarter is definitely enough to cover your tax.',
      careful: 'It might not be, depending on your country and income. A third is safer until you have filed once.',
    },
    dispute: {
      objection: 'I should start cheap to win clients.',
      concession: 'Start low and raise it once you are busy.',
      defence:
        'I would still charge the full rate. Early clients refer others at the price they paid, so a low one follows you around.',
    },
  },
  {
    ask: '{My electricity bill has doubled.|Our power bill is far higher than last year.} {How do I find out why?|Where do I look?}',
    thought: 'Rule out an estimated reading, then price, then anything that heats.',
    lead: '{First find out whether the price or the usage went up.|The bill itself usually holds the answer.}',
    heading: 'Tracking it down',
    points: [
      ['Reading', 'See whether the bill rests on an estimate, and send a real reading.'],
      ['Tariff', 'Compare the unit price with last year, in case a deal has ended.'],
      ['Heat', 'Suspect anything that makes heat, such as a dryer or a water heater.'],
    ],
    background:
      'A bill is just the units that you used times the price of each, plus a daily charge, so put this one beside the same period last year and see which number moved. A long run of low estimates followed by a real reading produces exactly this kind of shock. If the usage itself is up, read the meter at bedtime and again at breakfast to see what runs overnight.',
    gist: 'check the reading, the tariff and whatever makes heat',
    offer: 'work out what each appliance costs to run',
    followUp: {
      ask: 'How do I measure one appliance?',
      answer: 'A plug-in energy meter costs little. Leave it on each suspect for a full day.',
    },
    doubt: {
      ask: "The meter itself can't be faulty, can it?",
      worry: "Faults are rare, but flats do get their meters mixed up. I can't be certain the meter is sound.",
      flat: 'The meter is definitely not faulty.',
      careful:
        'It might be, though that is rare. Switch everything off at the fuse box and see whether it keeps counting.',
    },
    dispute: {
      objection: "It's all the chargers left plugged in.",
      concession: 'The chargers add up, so unplug those first.',
      defence: 'I would look elsewhere. An idle charger uses less in a year than a tumble dryer does in one load.',
    },
  },
]
