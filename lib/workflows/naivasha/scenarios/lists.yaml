# Model-written.
workflow: naivasha
now: "2027-03-03T09:00:00+03:00" # a Wednesday
scenarios:
  - name: a family lists its guests, changes one and drops one
    steps:
      - say: "Four of us, 12 to 14 March"
        fields: { trip.partySize: 4, trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
      - say: "John (44), Anna (41), Tom (8) and Lucy (7)"
        fields:
          trip.guests:
            [{ name: John, age: 44 }, { name: Anna, age: 41 }, { name: Tom, age: 8 }, { name: Lucy, age: 7 }]
          guest.name: null
      - say: "Tom's actually 9, and Anna is vegetarian"
        fields:
          trip.guests:
            [
              { name: John, age: 44 },
              { name: Anna, age: 41, diet: Vegetarian },
              { name: Tom, age: 9 },
              { name: Lucy, age: 7 },
            ]
          guest.dietary: null
      - say: "Lucy isn't coming"
        fields:
          trip.guests:
            [{ name: John, age: 44 }, { name: Anna, age: 41, diet: Vegetarian }, { name: Tom, age: 9 }]
          trip.partySize: 4
        reply: "Removed Lucy"
        asking: trip.partySize
      - say: "yes"
        fields: { trip.partySize: 3 }

  - name: guests that outnumber the party raise a question
    steps:
      - say: "two of us"
        fields: { trip.partySize: 2 }
      - say: "can I add the guests' names?"
        asking: trip.guests
      - say: "Mary, Joseph and Ben"
        fields: { trip.guests: [{ name: Mary }, { name: Joseph }, { name: Ben }], trip.partySize: 2 }
        flags: [trip.partySize]
      - say: "yes"
        fields: { trip.partySize: 3 }
        reply: "Add another guest"
      - say: "that's all"
        asking: trip.arrivalDate

  - name: a group on two flights gets two transfers
    steps:
      - say: "Five of us, 12 to 14 March, at Fever Tree Lodge, and we need a transfer"
        fields:
          trip.partySize: 5
          trip.arrivalDate: "2027-03-12"
          trip.departureDate: "2027-03-14"
          stay.property: feverTreeLodge
          arrival.needsTransfer: true
      - say: "two of us come on KQ101 at 06:30 and the other three on BA65 on Saturday at 21:00"
        fields:
          trip.partySize: 5
          arrival.flightNumber: KQ101
          arrival.landingTime: "06:30"
          arrival.flights: [{ number: BA65, day: "2027-03-13", time: "21:00", passengers: 3 }]
          arrival.passengers: 2
        reply: "request your airport transfer\\..*request your airport transfer \\(BA65\\)"
      - say: "BA65 lands at 22:15"
        fields:
          arrival.landingTime: "06:30"
          arrival.flights: [{ number: BA65, day: "2027-03-13", time: "22:15", passengers: 3 }]

  - name: a phone number serves for someone who has no email
    steps:
      - say: "Two of us, 12 to 14 March, at Fever Tree Lodge, no transfer. My name is Dana Whitfield."
        fields:
          trip.partySize: 2
          trip.arrivalDate: "2027-03-12"
          trip.departureDate: "2027-03-14"
          stay.property: feverTreeLodge
          arrival.needsTransfer: false
          guest.name: Dana Whitfield
      - say: "I don't use email"
        fields: { guest.email.none: true }
        asking: guest.phone
      - say: "0712 345678"
        fields: { guest.phone: "+254712345678", guest.email: null }
        ready: true
