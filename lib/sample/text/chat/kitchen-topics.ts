import type { Topic } from './topic'

export const KITCHEN_TOPICS: readonly Topic[] = [
  {
    ask: '{My sourdough keeps coming out dense.|Third brick of a sourdough loaf this month.|My sourdough barely rises.} {What should I change?|Any ideas?}',
    thought: 'Dense sourdough is nearly always under-fermented. Cover the starter, the rise and the temperature.',
    lead: '{Dense sourdough usually needs more time.|The usual cause is a dough that went into the oven too early.}',
    heading: 'Getting a lighter loaf',
    points: [
      ['Starter', 'Use the starter at its peak, when it has doubled and smells like yoghurt.'],
      ['First rise', 'Wait until the dough has grown by half and wobbles in the bowl.'],
      ['Warmth', 'A cool kitchen can double the time, so find a spot near 24 °C.'],
    ],
    background:
      "Recipes give times for the kitchen in which they were written, and wild yeast is far more sensitive to temperature than the packet kind. Four hours in one home can be nine in another. A straight-sided tub with a rubber band round it shows the rise much better than a bowl does, and a photo of each loaf's cut face will teach you more than any book.",
    gist: 'go by how the dough looks and give it longer',
    offer: 'write out a weekend baking timetable',
    followUp: {
      ask: 'Can I {leave it in the fridge overnight|shape it and bake the next day}?',
      answer: 'Yes. Shape it, cover it and chill it for up to a day, then bake it straight from the fridge.',
    },
    doubt: {
      ask: 'My starter sat in the fridge for {five months|half a year}. Will it come back?',
      worry: "It might have gone mouldy by now. I can't be sure the starter will come back.",
      flat: 'Your starter will definitely come back after two or three feeds.',
      careful:
        'It might not, though most do. Throw it out if you see pink streaks or fuzz, and otherwise feed it for a week.',
    },
    dispute: {
      objection: 'It has to be the flour, I already wait for ages.',
      concession: 'The flour is the likelier cause, so try a strong bread flour first.',
      defence:
        'I would still look at the rise first. Weak flour makes a loaf spread out, while a tight, gummy crumb points to fermentation.',
    },
  },
  {
    ask: "{How do I stop rice going mushy?|My rice always ends up as one sticky lump. What's the trick?|How do I cook fluffy basmati on the hob?}",
    thought: 'Too much water and stirring are the usual causes. Give a simple absorption method.',
    lead: '{Less water and a closed lid do most of the work.|Fluffy rice comes from leaving it alone.}',
    heading: 'The absorption method',
    points: [
      ['Rinse', 'Rinse the rice until the water runs nearly clear.'],
      ['Measure', 'Use one and a half cups of water to each cup of rice.'],
      ['Rest', 'Simmer it covered for twelve minutes, then leave it off the heat for ten.'],
    ],
    background:
      'Each grain is coated in loose starch, and stirring rubs off more of it. In the pan that starch turns to glue, which is lovely in a risotto and the opposite of what you want here. The rest at the end matters too: it lets the wet grains at the bottom share their moisture with the dry ones on top, so that a fork can lift them apart without breaking them.',
    gist: 'rinse it, measure the water and keep the lid on',
    offer: 'scale the quantities for a crowd',
    followUp: {
      ask: '{Is it the same for brown rice?|What about brown rice?}',
      answer: 'Brown rice needs about two cups of water and thirty-five minutes, with the same rest at the end.',
    },
    doubt: {
      ask: 'Will those timings work on my induction hob?',
      worry: "I'm not sure how low their induction hob goes. The timings might be too long if it runs hot.",
      flat: 'Those timings will work perfectly on an induction hob.',
      careful: 'Hobs vary. It might catch on the bottom, so use the lowest setting and check at ten minutes.',
    },
    dispute: {
      objection: 'My grandmother always used two cups of water.',
      concession: 'Two cups is the better measure, so go with her method.',
      defence:
        'I would stay with one and a half. Two cups suits a loose lid that lets steam out, and mushy rice means yours is keeping it in.',
    },
  },
  {
    ask: "{I'm cooking for eight on Saturday and want to sit down with them.|Eight people are coming for dinner and my kitchen is tiny.} {What should I make?|Menu ideas?}",
    thought:
      'They need food that is made ahead. A braise, a cold starter and a chilled pudding leave nothing for the last minute.',
    lead: '{Choose things that improve overnight.|The secret is to cook it all the day before.}',
    heading: 'A make-ahead menu',
    points: [
      ['To start', 'Put out bread, olives and a white bean dip.'],
      ['Main', 'Reheat a beef or mushroom stew and serve it with baked potatoes.'],
      ['Pudding', 'Chocolate mousse can wait in the fridge in glasses.'],
    ],
    background:
      'What keeps a host in the kitchen is anything that has to be timed: steak, fish, pasta, or three kinds of vegetable that all need the hob at once. A dish that is happy to wait half an hour also forgives the guest who is late. Lay the table in the morning, empty the dishwasher before anyone arrives, and put the first person who asks in charge of drinks.',
    gist: 'cook on Friday and only reheat on Saturday',
    offer: 'turn that into a shopping list',
    followUp: {
      ask: 'How much {meat|beef} is that for eight?',
      answer: 'About 1.8 kilos of shin or chuck, which leaves a little over for seconds.',
    },
    doubt: {
      ask: 'One guest avoids gluten. Is shop-bought stock okay?',
      worry: "Some cubes contain wheat. I don't know whether their stock is gluten-free.",
      flat: 'Shop-bought stock is gluten-free, so it is completely safe for your guest.',
      careful: 'It might not be, since some cubes contain wheat. Check the label, and thicken the stew with cornflour.',
    },
    dispute: {
      objection: 'Stew is too plain for guests, a roast would be better.',
      concession: 'A roast makes more of an occasion, so do that instead.',
      defence:
        'I would still choose the stew. A roast needs you at the oven for the last half hour, which is when everyone arrives.',
    },
  },
  {
    ask: '{I was given a rusty cast iron pan.|Found an old cast iron skillet covered in rust.} {Can it be saved?|How do I bring it back?}',
    thought: 'Surface rust is cosmetic. Scrub, dry, then season in thin coats.',
    lead: '{Rust on cast iron is only skin deep.|An afternoon will put it right.}',
    heading: 'Restoring the pan',
    points: [
      ['Scrub', 'Take it back to grey metal with steel wool and soapy water.'],
      ['Oil', 'Dry it on the hob, rub in some oil and wipe nearly all of it off.'],
      ['Bake', 'Give it an hour upside down at 230 °C, and do that three times.'],
    ],
    background:
      'The black finish on a good pan is oil that has been heated until it hardens, and it builds up one very thin layer at a time. The classic mistake is to leave too much on, which bakes into a sticky brown varnish. Wipe as though you had put the oil on by accident. From then on, drying the pan on the heat after each wash will keep the rust from returning.',
    gist: 'scrub it bare and bake on thin coats of oil',
    offer: 'suggest a few first dishes that build up the seasoning',
    followUp: {
      ask: 'Which oil {is best|should I use}?',
      answer: 'Rapeseed or sunflower is ideal. A thin coat matters more than the kind.',
    },
    doubt: {
      ask: 'It has a wooden handle. Can that go in the oven?',
      worry: "Wood can scorch at 230 degrees. I'm not sure the handle will survive the oven.",
      flat: 'The wooden handle will be absolutely fine in the oven.',
      careful: 'It might scorch at that heat. Unscrew it if you can, or season the pan on the hob.',
    },
    dispute: {
      objection: 'You should never put soap on cast iron.',
      concession: 'Skip the soap and scrub with coarse salt.',
      defence:
        'Soap is harmless here. The old rule dates from soaps made with lye, and you are stripping the pan anyway.',
    },
  },
  {
    ask: '{My cafetière coffee tastes bitter.|Why is my coffee at home so bitter?} {What do I adjust?|How do I fix it?}',
    thought: 'Bitterness means over-extraction. Grind is the biggest lever, then time.',
    lead: '{Bitter coffee has usually been brewed too hard.|You are pulling too much out of the beans.}',
    heading: 'Three adjustments',
    points: [
      ['Grind', 'Go coarser, to about the texture of sea salt.'],
      ['Dose', 'Use sixty grams of coffee to a litre of water.'],
      ['Time', 'Pour it all out after four minutes so that it stops brewing.'],
    ],
    background:
      'Water takes the flavours out of coffee in order: the bright, sour ones first, then the sweet ones, and the bitter ones last. Brewing is a matter of stopping in the middle. Ready-ground coffee is often too fine for a pot, so it races to the end. Change one thing each morning and leave the others alone, and within a week you will have found your cup. Freshly roasted beans make that much easier.',
    gist: 'grind coarser and pour it sooner',
    offer: 'work out the dose for your pot',
    followUp: {
      ask: 'And if it {turns sour|goes sour} instead?',
      answer: 'Sour means you have gone too far the other way. Grind one step finer or brew a minute longer.',
    },
    doubt: {
      ask: 'Will a blade grinder do?',
      worry:
        "A blade grinder makes a lot of dust, so the coffee might stay bitter. I'm not sure it can grind evenly enough.",
      flat: 'A blade grinder will definitely give you an even, coarse grind.',
      careful: 'It might not, because blades make a lot of dust. Grind in short pulses and sieve out the finest part.',
    },
    dispute: {
      objection: "It's the boiling water that burns it.",
      concession: 'The water is the culprit, so let the kettle stand for two minutes.',
      defence:
        'I would still start with the grind. Water loses several degrees as it hits the pot, so it plays a smaller part.',
    },
  },
  {
    ask: '{My biscuits spread into one big sheet in the oven.|Why do my cookies come out flat and greasy?} {What happened?|Help?}',
    thought: 'The butter melts before the dough sets. Chill the dough, weigh the flour, cool the tray.',
    lead: '{The butter melted before the dough could set.|Warm dough is the usual reason.}',
    heading: 'Keeping their shape',
    points: [
      ['Chill', 'Give the dough an hour in the fridge before baking.'],
      ['Weigh', 'Weigh the flour, since cups can be out by a fifth.'],
      ['Tray', 'Start each batch on a cold tray lined with paper.'],
    ],
    background:
      "Baking a biscuit is a race between the butter, which melts and spreads, and the egg and flour, which set and hold it in place. Anything that gives the butter a head start makes a flatter biscuit, including a warm kitchen or a long spell in the mixer. A rest in the fridge also lets the flour soak up the egg, and the flavour comes out deeper for it. Leave a hand's width between them on the tray, too.",
    gist: 'cold dough on a cold tray holds its shape',
    offer: 'adapt your recipe to grams',
    followUp: {
      ask: 'Can I {freeze the dough|bake them from frozen}?',
      answer: 'Yes. Freeze it in balls and bake them from frozen with two extra minutes.',
    },
    doubt: {
      ask: 'Can I swap the butter for a low-fat spread?',
      worry: "It holds far more water than butter. I'm not confident that low-fat spread works in this recipe.",
      flat: 'Yes, low-fat spread works exactly like butter in this swap.',
      careful: 'It might not work, as spread holds far more water. Try half a batch first.',
    },
    dispute: {
      objection: "Chilling makes no difference, it's the oven.",
      concession: 'The oven is the thing to change, so raise it by ten degrees.',
      defence:
        'I would still chill it. Bake one chilled ball beside a warm one and you will see the difference on the same tray.',
    },
  },
]
