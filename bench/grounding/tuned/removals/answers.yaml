# Model-written and model-labelled, without sight of the product.
workflow: removals
given:
  home.from: Leicester
  home.to: Sheffield
  home.postcode: S10 2TN
  home.type: terrace
  home.bedrooms: 3
  home.awkward: A large mirror
  move.day: "2027-04-16"
  move.start: "08:00"
  move.services: [packing]
  move.storage: true
  move.weeks: 4
  move.budget: { amount: 1400, currency: GBP }
  customer.name: Owen Farrell-Price
  customer.email: owen.fp@example.com
answers:
  - { asked: home.from, say: "Swindon", want: { home.from: Swindon } }
  - { asked: home.from, say: "we're in Milton Keynes at the moment", want: { home.from: Milton Keynes } }
  - {
      asked: home.from,
      say: "Going from Derby up to Carlisle",
      want: { home.from: Derby, home.to: Carlisle },
    }
  - { asked: home.from, say: "reading, been here 12 years", want: { home.from: "~reading" } }
  - { asked: home.to, say: "whitley bay", want: { home.to: "~whitley bay" } }
  - { asked: home.to, say: "We've bought a place in Ludlow to be nearer my dad", want: { home.to: Ludlow } }
  - {
      asked: home.to,
      say: "Stoke-on-Trent, ST4 7QB",
      want: { home.to: Stoke-on-Trent, home.postcode: ST4 7QB },
    }
  - { asked: home.postcode, say: "s7 1fe", want: { home.postcode: S7 1FE } }
  - { asked: home.postcode, say: "It's S11 8YA, number 42", want: { home.postcode: S11 8YA } }
  - { asked: home.postcode, say: "S356DR according to the estate agent", want: { home.postcode: S35 6DR } }
  - { asked: home.type, say: "its a semi", want: { home.type: semi } }
  - { asked: home.type, say: "A two bed bungalow", want: { home.type: bungalow, home.bedrooms: 2 } }
  - { asked: home.type, say: "flat on the third floor, no lift sorry", want: { home.type: upperFlat } }
  - { asked: home.type, say: "victorian terrace with very narrow stairs", want: { home.type: terrace } }
  - { asked: home.type, say: "detatched", want: { home.type: detached } }
  - { asked: home.bedrooms, say: "four", want: { home.bedrooms: 4 } }
  - { asked: home.bedrooms, say: "3 but one is really a box room", want: { home.bedrooms: 3 } }
  - { asked: home.bedrooms, say: "just the one", want: { home.bedrooms: 1 } }
  - { asked: home.bedrooms, say: "It's got 5, and 2 bathrooms", want: { home.bedrooms: 5 } }
  - { asked: home.awkward, say: "an upright piano", want: { home.awkward: "~piano" } }
  - {
      asked: home.awkward,
      say: "Yes, my nan's grandfather clock, it's worth about £3000 so go gently",
      want: { home.awkward: "~grandfather clock" },
    }
  - {
      asked: home.awkward,
      say: "theres a 6ft fish tank in one of the bedrooms",
      want: { home.awkward: "~fish tank" },
    }
  - {
      asked: home.awkward,
      say: "does an american fridge freezer count? got one of those",
      want: { home.awkward: "~fridge" },
    }
  - { asked: move.day, say: "23/4", want: { move.day: "2027-04-23" } }
  - { asked: move.day, say: "We get the keys on Friday 19th March so then", want: { move.day: "2027-03-19" } }
  - { asked: move.day, say: "two weeks today, eek", want: { move.day: "2027-03-17" } }
  - {
      asked: move.day,
      say: "could you do the first of May at 9am?",
      want: { move.day: "2027-05-01", move.start: "09:00" },
    }
  - { asked: move.start, say: "7:30", want: { move.start: "07:30" } }
  - {
      asked: move.start,
      say: "make it quarter past nine, after the school run",
      want: { move.start: "09:15" },
    }
  - { asked: move.start, say: "We have to be out by 1pm so 8am please", want: { move.start: "08:00" } }
  - { asked: move.start, say: "midday suits", want: { move.start: "12:00" } }
  - { asked: move.services, say: "packing and cleaning", want: { move.services: [packing, cleaning] } }
  - {
      asked: move.services,
      say: "Just boxes, we'll do the packing ourselves",
      want: { move.services: [boxes] },
    }
  - {
      asked: move.services,
      say: "the wardrobes need dismantling and there's a load of rubbish in the shed to go",
      want: { move.services: [dismantling, rubbish] },
    }
  - {
      asked: move.services,
      say: "everything except the cleaning",
      want: { move.services: [packing, boxes, dismantling, rubbish] },
    }
  - { asked: move.storage, say: "nah it's all going straight there", want: { move.storage: false } }
  - {
      asked: move.storage,
      say: "Yes, for six weeks while the builders are in",
      want: { move.storage: true, move.weeks: 6 },
    }
  - { asked: move.storage, say: "we will, the new place has no garage", want: { move.storage: true } }
  - { asked: move.storage, say: "No thanks", want: { move.storage: false } }
  - { asked: move.weeks, say: "8", want: { move.weeks: 8 } }
  - { asked: move.weeks, say: "only a fortnight", want: { move.weeks: 2 } }
  - {
      asked: move.weeks,
      say: "Let's say twelve, the kitchen won't be ready before that",
      want: { move.weeks: 12 },
    }
  - { asked: move.budget, say: "£1,800", want: { move.budget: { amount: 1800, currency: GBP } } }
  - { asked: move.budget, say: "two grand tops", want: { move.budget: { amount: 2000, currency: GBP } } }
  - {
      asked: move.budget,
      say: "I don't want to go over 950 quid",
      want: { move.budget: { amount: 950, currency: GBP } },
    }
  - {
      asked: move.budget,
      say: "work is giving us 2.5k for it so that",
      want: { move.budget: { amount: 2500, currency: GBP } },
    }
  - { asked: customer.name, say: "Mine please, Fiona MacLeod", want: { customer.name: Fiona MacLeod } }
  - { asked: customer.name, say: "kwame boateng", want: { customer.name: "~kwame boateng" } }
  - {
      asked: customer.name,
      say: "Make it out to Agnieszka Wrona, agnieszka.w@example.org",
      want: { customer.name: Agnieszka Wrona, customer.email: agnieszka.w@example.org },
    }
  - {
      asked: customer.email,
      say: "thefarrells@example.net",
      want: { customer.email: thefarrells@example.net },
    }
  - {
      asked: customer.email,
      say: "send it to my work one, o.price@example.co.uk.",
      want: { customer.email: o.price@example.co.uk },
    }
  - {
      asked: customer.email,
      say: "Can you use owen_82@example.com? I never check the other",
      want: { customer.email: owen_82@example.com },
    }
  # Not answers
  - { asked: home.from, say: "do you lot cover Scotland?" }
  - { asked: home.to, say: "God I hate moving" }
  - { asked: home.bedrooms, say: "do you mean the old house or the new one" }
  - { asked: home.awkward, say: "let me have a walk round and get back to you" }
  - { asked: move.day, say: "still waiting on the solicitor, she's off until Monday" }
  - { asked: move.storage, say: "No idea yet" }
  - { asked: move.budget, say: "Is it true you charge £50 just to come and look?" }
  - { asked: customer.name, say: "hang on, kettle's boiling" }
