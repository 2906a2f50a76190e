# Ways of saying things that look like something else. Model-written and model-labelled.
workflow: naivasha
now: "2027-03-03T09:00:00+03:00"
scenarios:
  - name: a cut is no removal
    steps:
      - { say: "we've cut it to 4 people", fields: { trip.partySize: 4 } }
  - name: a number that picks counts nothing
    steps:
      - &dates {
          say: "12 to 14 March",
          fields: { trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" },
        }
      - &party { say: "3 of us", fields: { trip.partySize: 3 } }
      - &wishes { say: "a quiet lodge", fields: { stay.atmosphere: quiet, stay.kind: lodge } }
      - { say: "go with number two", fields: { trip.partySize: 3 } }
  - name: indifference is no question
    steps:
      - *dates
      - *party
      - { say: "doesnt matter", fields: { stay.atmosphere: any } }
      - { say: "couldn't care less", fields: { stay.kind: any } }
  - name: a total after those who join
    steps:
      - *party
      - { say: "Tom and his wife are joining, which makes five of us", savedOrAsked: { trip.partySize: 5 } }
  - name: give me is a request
    steps:
      - *dates
      - *party
      - { say: "forget cottages. Give me a lodge", fields: { stay.kind: lodge } }
  - name: a denial can follow its subject
    steps:
      - { say: "A cottage would not suit us. We would like a camp.", fields: { stay.kind: camp } }
  - name: not caring about a thing does not ask for it
    steps:
      - { say: "We don't care about wifi, but we want a lake view", fields: { stay.amenities: [lakeView] } }
  - name: a habit is no plan
    steps:
      - { say: "my wife goes there for work", fields: { trip.purpose: null } }
  - name: a wish for the holiday past is no date
    steps:
      - {
          say: "Hope you had a good Christmas! We're getting there on Friday",
          fields: { trip.arrivalDate: "2027-03-05" },
        }
  - name: not until names the field by its verb
    steps:
      - { say: "we can't get to you until Saturday", fields: { trip.arrivalDate: "2027-03-06" } }
      - { say: "we're not leaving until Monday", fields: { trip.departureDate: "2027-03-08" } }
  - name: the dot of a month also ends the sentence
    steps:
      - {
          say: "2 ppl 8-10 apr. maybe need transfer",
          fields: { trip.partySize: 2, trip.arrivalDate: "2027-04-08", trip.departureDate: "2027-04-10" },
          facts: { needsTransfer: tentative },
        }
  - name: an opening no denies nothing
    steps:
      - *dates
      - { say: "oops no arriving 11 mar", fields: { trip.arrivalDate: "2027-03-11" } }
  - name: can we do a date is a request
    steps:
      - *dates
      - {
          say: "Can we do the 22nd until the 25th instead?",
          fields: { trip.arrivalDate: "2027-03-22", trip.departureDate: "2027-03-25" },
        }
  - name: asking about undo undoes nothing
    steps:
      - *party
      - { say: "Will I be able to undo changes later on?", fields: { trip.partySize: 3 } }
  - name: a polite retraction
    steps:
      - *party
      - { say: "Can you forget the number of people I gave you?", fields: { trip.partySize: null } }
  - name: that is the open question
    steps:
      - *dates
      - {
          say: "Half the family hasn't replied, so I'll have to come back to you on that",
          items: { trip.party: deferred },
        }
  - name: praise for the offers is no hearsay
    steps:
      - *dates
      - *party
      - *wishes
      - { say: "Ooh they all look lovely, let's go with the first one", fields: { stay.property: "*" } }
  - name: never mind denies nothing
    steps:
      - *dates
      - *party
      - *wishes
      - &property { say: "the first one", fields: { stay.property: "*" } }
      - { say: "ooh ya", fields: { arrival.needsTransfer: true } }
      - { say: "nvm renting a car", fields: { arrival.needsTransfer: false } }
  - name: deciding against, and back on
    steps:
      - *dates
      - *party
      - *wishes
      - *property
      - { say: "we decided against the transfer", fields: { arrival.needsTransfer: false } }
      - { say: "actually the transfer is back on", fields: { arrival.needsTransfer: true } }
  - name: a lent car
    steps:
      - { say: "my brother is lending us his car", fields: { arrival.needsTransfer: false } }
  - name: a companion passes on the plan
    steps:
      - *dates
      - *party
      - *wishes
      - *property
      - { say: "for sure", fields: { arrival.needsTransfer: true } }
      - {
          say: "He says it's KL 565 and we land at 9:55pm",
          fields: { arrival.flightNumber: KL565, arrival.landingTime: "21:55" },
        }
  - name: shorthand is no name
    steps:
      - *dates
      - *party
      - *wishes
      - *property
      - { say: "naah", fields: { arrival.needsTransfer: false } }
      - { say: "bought em", fields: { guest.name: null } }
  - name: companions with names are counted
    steps:
      - {
          say: "I am coming with my wife Anna and my son Ben, arriving 10 March",
          fields: { trip.partySize: 3, trip.arrivalDate: "2027-03-10" },
        }
  - name: a total after its parts is not added to them
    steps:
      - { say: "I am coming with my wife and my son, 3 of us", fields: { trip.partySize: 3 } }
  - name: n is and
    steps:
      - { say: "6 adults n 2 kids", fields: { trip.partySize: 8 } }
  - name: a count before a range
    steps:
      - {
          say: "We are 6 from 9 to 12 June",
          fields: { trip.partySize: 6, trip.arrivalDate: "2027-06-09", trip.departureDate: "2027-06-12" },
        }
  - name: what is possible is a hedge
    steps:
      - { say: "It is possible that we need a transfer", facts: { needsTransfer: tentative } }
  - name: a day that is not possible
    steps:
      - { say: "On Sunday it is not possible for us to come", fields: { trip.arrivalDate: null } }
  - name: can one is a question
    steps:
      - { say: "Can one visit Crescent Island on 1 June?", fields: { trip.arrivalDate: null } }
  - name: having a car meet us is a transfer
    steps:
      - { say: "Please have a car meet us at the airport", savedOrAsked: { arrival.needsTransfer: true } }
  - name: picking up a rental is none
    steps:
      - { say: "We're picking up a rental car at the airport", fields: { arrival.needsTransfer: false } }
  - name: with pleasure is no holiday
    steps:
      - { say: "Three of us, with pleasure", fields: { trip.partySize: 3, trip.purpose: null } }
  - name: an allergy keeps its object
    steps:
      - { say: "I have an allergy to nuts", reply: allergy to nuts }
  - name: a wish with a question mark
    steps:
      - { say: "I am looking for a quiet cottage?", fields: { stay.atmosphere: quiet, stay.kind: cottage } }
  - name: did we give is about this trip
    steps:
      - { say: "Did we already give you the dates?", reply: no answers from you }
