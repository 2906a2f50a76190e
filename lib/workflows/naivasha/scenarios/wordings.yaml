# Model-written. Other ways to say the things in basics.yaml, and the near misses of each.
workflow: naivasha
now: "2027-03-03T09:00:00+03:00"
scenarios:
  - name: a wish can be a bare question
    category: digressions
    steps:
      - say: "Hi there! We land on Friday, party of four, might want an airport pickup. First though, any peaceful places to stay?"
        fields:
          {
            trip.arrivalDate: "2027-03-05",
            trip.partySize: 4,
            stay.atmosphere: quiet,
            arrival.needsTransfer: null,
          }
        facts: { needsTransfer: tentative }
        reply: "Fever Tree.*Where to stay"
      - say: "wait, anywhere calm you'd recommend?"
        reply: "Fever Tree"
        notReply: "take your time"

  - name: the speaker counts as one of the party
    category: early-answers
    steps:
      - say: "Arriving on the 12th with my husband and two kids"
        fields: { trip.arrivalDate: "2027-03-12", trip.partySize: 4 }
      - say: "me + 2"
        fields: { trip.partySize: 3 }
      - say: "one more is joining"
        fields: { trip.partySize: 4 }
      - say: "my sister is coming too"
        fields: { trip.partySize: 5 }
      - say: "I'm staying with my parents"
        fields: { trip.partySize: 5 }

  - name: a rough or broken count is not saved
    category: hedges
    steps:
      - say: "in on the 12th out on the 14th"
        fields: { trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
      - say: "two and a half"
        fields: { trip.partySize: null }
      - say: "about 10"
        fields: { trip.partySize: null }
        facts: { partySize: tentative }
      - say: "4 including a baby"
        fields: { trip.partySize: 4 }

  - name: dates move from where they stand, not from today
    category: dates
    steps:
      - say: "ariving 12 March for 2 nights"
        fields: { trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
      - say: "can we arrive a day earlier"
        fields: { trip.arrivalDate: "2027-03-11", trip.departureDate: "2027-03-14" }
      - say: "push everything back a week"
        fields: { trip.arrivalDate: "2027-03-18", trip.departureDate: "2027-03-21" }
      - say: "we'll leave two days later"
        fields: { trip.arrivalDate: "2027-03-18", trip.departureDate: "2027-03-23" }
        items: { trip.dates: done }
      - say: "cancel the dates"
        fields: { trip.arrivalDate: null, trip.departureDate: null }

  - name: a week from a day is not that day
    category: dates
    steps:
      - say: "arriving a week from friday"
        fields: { trip.arrivalDate: null }
      - say: "we're coming for a week from 10 april"
        fields: { trip.arrivalDate: "2027-04-10", trip.departureDate: "2027-04-17" }

  - name: a lift from someone else means no transfer
    category: decline
    steps:
      - say: "my brother is picking us up"
        fields: { arrival.needsTransfer: false }
      - say: "actually can you pick us up from JKIA?"
        fields: { arrival.needsTransfer: true }
      - say: "forget the transfer, we'll hire a car"
        fields: { arrival.needsTransfer: false }
        items: { arrival.transfer: declined }

  - name: a hedged yes fills nothing, and "it" is the open question
    category: hedges
    steps:
      - say: "12-14 March, 2 people, we're staying at my aunt's"
        fields: { trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14", trip.partySize: 2 }
        asking: arrival.needsTransfer
      - say: "how much is it?"
        reply: "fare"
      - say: "I think so"
        fields: { arrival.needsTransfer: null }
        facts: { needsTransfer: tentative }
      - say: "yeah that'd be great"
        fields: { arrival.needsTransfer: true }
      - say: "flying in on BA065 at 9.50pm"
        fields: { arrival.flightNumber: BA065, arrival.landingTime: "21:50" }

  - name: a question about a property describes it and chooses nothing
    category: knowledge
    steps:
      - say: "12-14 March, 2 people, quiet, any kind of place"
        fields:
          {
            trip.arrivalDate: "*",
            trip.departureDate: "*",
            trip.partySize: 2,
            stay.atmosphere: quiet,
            stay.kind: any,
          }
      - say: "how much is the first one?"
        reply: "24,000"
        fields: { stay.property: null }
      - say: "tell me about papyrus cottage"
        reply: "jetty"
        fields: { stay.property: null, stay.kind: any }
      - say: "none of those"
        reply: "Obsidian"
        items: { stay.property: pending }
      - say: "let's go with Obsidian Ridge"
        fields: { stay.property: obsidianCottage }

  - name: one shared word does not make a passage the answer
    category: knowledge
    steps:
      - say: "can I bring my harp?"
        notReply: "From our guide"
      - say: "we can't come on friday"
        notReply: "From our guide"
      - say: "no camps please"
        notReply: "From our guide"
      - say: "I want to plan a trip"
        notReply: "From our guide"
      - say: "what do you have so far?"
        notReply: "From our guide"
      - say: "if i get something wrong later can it be undone?"
        reply: "undo"
        notReply: "From our guide"

  - name: a topic or a question without a subject still finds its page
    category: knowledge
    steps:
      - say: "I'm worried about hippos"
        reply: "guide: The lake"
      - say: "what can we do there?"
        reply: "boat ride"
      - say: "do I need a visa?"
        reply: "authorisation"
      - say: "which is the cheapest?"
        reply: "Kingfisher"

  - name: diets add up, whoever in the party they belong to
    category: early-answers
    steps:
      - say: "we already have somewhere to stay"
      - say: "I'm vegetarian"
        fields: { guest.dietary: Vegetarian }
      - say: "my son is allergic to peanuts"
        fields: { guest.dietary: "Vegetarian, allergic to peanuts" }
      - say: "sorry, I'm vegan, not vegetarian"
        fields: { guest.dietary: "Allergic to peanuts, vegan" }

  - name: a need that fits no field is kept as a note, and a passing thought is not
    category: early-answers
    steps:
      - say: "3 of us. My wife uses a wheelchair"
        fields: { trip.partySize: 3 }
        reply: "My wife uses a wheelchair"
      - say: "we might bring a dog"
        reply: "haven’t saved it"
