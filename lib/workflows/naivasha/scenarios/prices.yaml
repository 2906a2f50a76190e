# Model-written. Questions of the catalogue, the quote, and booking the stay.
workflow: naivasha
now: "2027-03-03T09:00:00+03:00"
scenarios:
  - name: a family compares two places, gets a total and books
    category: booking
    may: [trip.partySize, trip.arrivalDate, trip.departureDate, arrival.needsTransfer]
    steps:
      - say: "Four of us, 12 to 14 March, and we're driving"
      - say: "what's your cheapest place?"
        reply: "Kingfisher Bend Camp.*6,000"
        asking: stay.atmosphere
      - say: "compare Papyrus and Obsidian"
        reply: "14,000"
        fields: { stay.property: null }
      - say: "we'll take the cheaper one"
        fields: { stay.property: papyrusCottage }
      - say: "what will it cost?"
        reply: "Total: KES 28,000"
        approvals: []
      - say: "book it"
        fields: { stay.book: true }
        approvals: [bookStay]
      - say: "we leave on the 15th instead"
        reply: "total is now KES 42,000"
      - approve: bookStay
      - say: "is the stay booked?"
        reply: "Not yet"
      - succeed: stay
        items: { booking.stay: done }
      - say: "is the stay booked?"
        reply: "Yes"

  - name: an offer over the budget says so
    category: booking
    may: [trip.partySize, trip.arrivalDate, trip.departureDate, stay.atmosphere, stay.kind, stay.budget]
    steps:
      - say: "Two of us, 12 to 14 March. A quiet lodge, and our budget is KES 8,000 a night"
        reply: "over the budget of KES 8,000"
        notReply: "best fit"
      - say: "anything cheaper?"
        reply: "no place cheaper"
        fields: { stay.property: null }

  - name: other prices are still the guide's
    category: booking
    may: [trip.partySize, trip.arrivalDate, trip.departureDate, stay.property]
    steps:
      - say: "Two of us, 12 to 14 March, at Fever Tree Lodge"
      - say: "how much is the boat ride?"
        reply: "From our guide"
        notReply: "Total"
      - say: "what's the difference between a lodge and a camp?"
        reply: "small hotel"

  - name: a booking is taken back, and the choice stays
    category: booking
    may: [trip.partySize, trip.arrivalDate, trip.departureDate, arrival.needsTransfer]
    steps:
      - say: "Two of us, 14 to 16 April, driving"
      - say: "Fever Tree Lodge"
        fields: { stay.property: feverTreeLodge }
        reply: "available from Mon 12 Apr"
      - say: "book Obsidian instead"
        fields: { stay.property: obsidianCottage, stay.book: true }
        approvals: [bookStay]
      - say: "don't book it after all"
        fields: { stay.book: false, stay.property: obsidianCottage }
        approvals: []
