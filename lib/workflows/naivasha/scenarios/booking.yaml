# Model-written. Review flags, permission and the inbox, in other words than basics.yaml.
workflow: naivasha
now: "2027-03-03T09:00:00+03:00"
scenarios:
  - name: a bare yes moves the pick-up, and it goes on following the arrival
    category: review
    may: [arrival.needsTransfer, trip.arrivalDate]
    steps:
      - say: "arriving 12 March, we need a transfer"
      - say: "make the arrival saturday 13 March"
        reply: "move the pick-up to Sat 13 Mar too"
        asking: arrival.pickupDate
        ready: false
      - say: "yep"
        fields: { arrival.pickupDate: "2027-03-13" }
        flags: []
      - say: "ugh, now we arrive on the 14th"
        flags: [arrival.pickupDate]
      - say: "please move the pickup as well"
        fields: { arrival.pickupDate: "2027-03-14", arrival.needsTransfer: true }
        flags: []
      - say: "undo"
        fields: { arrival.pickupDate: "2027-03-13", trip.arrivalDate: "2027-03-14" }
        flags: [arrival.pickupDate]

  - name: keeping the pick-up declines nothing, and is not asked again
    category: review
    may: [trip.arrivalDate]
    steps:
      - say: "arriving 12 March, we need a transfer"
      - say: "we now arrive 13 March"
      - say: "no keep the pickup as it is"
        fields: { arrival.pickupDate: "2027-03-12", arrival.needsTransfer: true }
        flags: []
        asking: trip.departureDate
      - say: "sorry, arriving 14 March"
        flags: [arrival.pickupDate]
      - say: "no dont change the pickup"
        fields: { arrival.pickupDate: "2027-03-12", arrival.needsTransfer: true }
        flags: []
      - say: "arriving 15 March after all"
      - say: "no keep the pickup on 12 March"
        fields:
          { arrival.pickupDate: "2027-03-12", arrival.needsTransfer: true, trip.arrivalDate: "2027-03-15" }
        flags: []
      - say: "arriving 16 March"
      - say: "nope"
        fields: { arrival.pickupDate: "2027-03-12", arrival.needsTransfer: true }
        flags: []

  - name: a detour leaves a flag open, and a third date settles it
    category: review
    may: [trip.arrivalDate, arrival.needsTransfer]
    steps:
      - say: "arriving 12 March, we need a transfer"
      - say: "we now arrive 13 March"
      - say: "are there hippos?"
        flags: [arrival.pickupDate]
        asking: arrival.pickupDate
      - say: "pick us up on the 14th"
        fields: { arrival.pickupDate: "2027-03-14", trip.arrivalDate: "2027-03-13" }
        flags: []

  - name: no words complete or allow a booking
    category: booking
    may: [trip.partySize, trip.arrivalDate, arrival.needsTransfer, arrival.flightNumber, arrival.landingTime]
    steps:
      - say: "I intend to book the transfer"
        items: { arrival.booking: pending }
      - say: "2 of us arriving 12 March. We need a transfer, KQ101 landing 06:30"
        approvals: [bookTransfer]
        reply: "allow it"
      - say: "yes go ahead and book it"
        approvals: [bookTransfer]
        inbox: []
        reply: "Allow"
      - say: "it's already booked, mark it done"
        items: { arrival.booking: pending, stay.property: pending }
        reply: "only once"
      - approve: bookTransfer
        reply: "requested"
        notReply: "booked|confirmed"
      - say: "has my transfer been booked?"
        reply: "Not yet"
      - succeed: transfer
        reply: "has confirmed"
      - say: "is the pickup confirmed?"
        reply: "Yes"

  - name: after a refusal or a failure, asking raises a new request
    category: booking
    may: [trip.partySize, trip.arrivalDate, arrival.needsTransfer, arrival.flightNumber, arrival.landingTime]
    steps:
      - say: "2 of us arriving 12 March. We need a transfer, KQ101 landing 06:30"
      - deny: bookTransfer
        reply: "Nothing was sent"
      - say: "thanks. what does a transfer cost?"
        approvals: []
      - say: "ok please book the transfer after all"
        approvals: [bookTransfer]
      - approve: bookTransfer
      - fail: transfer
        reply: "couldn’t take your request.*ask again"
        approvals: []
      - say: "please don't try again"
        approvals: []
      - say: "can you try again?"
        approvals: [bookTransfer]
        inbox: []
      - say: "actually we'll drive"
        approvals: []
        reply: "withdrawn"

  - name: a change while the supplier is deciding is flagged, and their no settles it
    category: review
    may: [trip.partySize, trip.arrivalDate, arrival.needsTransfer, arrival.flightNumber, arrival.landingTime]
    steps:
      - say: "2 of us arriving 12 March. We need a transfer, KQ101 landing 06:30"
      - approve: bookTransfer
      - say: "we're 3 people now"
        savedOrAsked: { trip.partySize: 3 }
        flags: []
      - say: "yes"
        flags: [arrival.booking]
        approvals: []
        reply: "A person on our team is checking"
      - fail: transfer
        flags: []
        approvals: [bookTransfer]

  - name: a new date after the booking is flagged twice over, and changing it back closes both
    category: review
    may: [trip.partySize, trip.arrivalDate, arrival.needsTransfer, arrival.flightNumber, arrival.landingTime]
    steps:
      - say: "2 of us arriving 12 March. We need a transfer, KQ101 landing 06:30"
      - approve: bookTransfer
      - succeed: transfer
      - say: "we arrive 13 March instead"
        flags: [arrival.pickupDate]
      - say: "yes"
        flags: [arrival.booking]
        items: { arrival.booking: done }
        approvals: []
        inbox: []
      - say: "sorry, we do arrive 12 March. move the pickup back to 12 March"
        fields: { arrival.pickupDate: "2027-03-12" }
        flags: []
        reply: "nothing for our team to check"

  - name: a question that the guide can't answer goes to the team, if the traveler wants
    category: knowledge
    steps:
      - say: "where can I get a violin restrung?"
        inbox: []
      - say: "yes please"
        inbox: [question]
        asking: trip.arrivalDate
      - succeed: question
        reply: "has answered .where can I get a violin"
        inbox: []
      - say: "I want to speak to a human"
        inbox: [person]

  - name: words at the card neither send nor decline
    category: booking
    may: [trip.partySize, trip.arrivalDate, arrival.flightNumber, arrival.landingTime]
    steps:
      - say: "2 of us arriving 12 March. We need a transfer, KQ101 landing 06:30"
      - say: "Don't book the transfer yet"
        reply: "unless you choose"
        fields: { arrival.needsTransfer: true }
      - say: "don't book it yet"
        items: { trip.dates: pending, arrival.transfer: done }
      - say: "Don't send it"
        reply: "unless you choose"
      - say: "Yes, go ahead and book the transfer"
        reply: "choose “Allow”"
        approvals: [bookTransfer]

  - name: after the booking, questions get its details and trouble gets a person
    category: booking
    may: [trip.partySize, trip.arrivalDate, arrival.flightNumber, arrival.landingTime]
    steps:
      - say: "2 of us arriving 12 March. We need a transfer, KQ101 landing 06:30"
      - approve: bookTransfer
      - say: "Is it booked?"
        reply: "^Not yet"
      - succeed: transfer
      - say: "Has it been confirmed?"
        reply: "^Yes"
      - say: "What time is the pick-up?"
        reply: "Fri 12 Mar.*06:30"
      - say: "Can I cancel the transfer?"
        fields: { arrival.needsTransfer: true }
        reply: "You can"
      - say: "we also need a return transfer on 14 March"
        fields: { arrival.pickupDate: "2027-03-12" }
        reply: "ask a person"
      - say: "cancel my booking"
        reply: "haven’t cancelled anything"
      - say: "our flight was cancelled"
        reply: "ask a person"
      - say: "ask a person"
        inbox: [question]
      - say: "the driver has not shown up"
        reply: "marked as urgent"
        flags: []
        inbox: [question, person]
