# Short enough for a small local model on a CPU. Model-written and model-labelled.
workflow: naivasha
now: "2027-03-03T09:00:00+03:00"
scenarios:
  - name: several details in one message
    steps:
      - say: "Three of us, arriving Friday"
        fields: { trip.partySize: 3, trip.arrivalDate: "2027-03-05" }
  - name: a bare date answers the question
    steps:
      - say: "12 March"
        fields: { trip.arrivalDate: "2027-03-12" }
  - name: a range fills both dates
    steps:
      - say: "From 12 to 14 March"
        fields: { trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
  - name: a party is added up
    steps:
      - say: "Two adults and a child"
        fields: { trip.partySize: 3 }
  - name: two choices
    steps:
      - say: "We want a quiet cottage"
        fields: { stay.atmosphere: "quiet", stay.kind: "cottage" }
  - name: a yes-or-no field
    steps:
      - say: "We need an airport transfer"
        fields: { arrival.needsTransfer: true }
  - name: a negation
    steps:
      - say: "We don't need a transfer"
        fields: { arrival.needsTransfer: false }
  - name: a hedge is tentative
    steps:
      - say: "We will probably need a transfer"
        facts: { needsTransfer: "tentative" }
  - name: a hypothetical writes nothing
    steps:
      - say: "Would it cost more if we were six?"
        asking: trip.arrivalDate
  - name: a question is answered from the guide
    steps:
      - say: "Are there hippos in the lake?"
        reply: hippo
  - name: a deferral
    steps:
      - say: "I will tell you the dates later"
        items: { trip.dates: "deferred" }
  - name: a greeting writes nothing
    steps:
      - say: "Hello"
        asking: trip.arrivalDate
