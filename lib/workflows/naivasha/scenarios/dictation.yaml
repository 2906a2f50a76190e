# Model-written. Messages as a speech recogniser writes them.
workflow: naivasha
now: "2027-03-03T09:00:00+03:00"
scenarios:
  - name: an unpunctuated detour is still a detour
    steps:
      - say: "we're arriving Friday there are three of us and we'll probably need a transfer before we get into that is there somewhere quiet to stay"
        fields:
          {
            trip.arrivalDate: "2027-03-05",
            trip.partySize: 3,
            stay.atmosphere: quiet,
            arrival.needsTransfer: null,
          }
        notReply: "doesn’t cover"

  - name: hesitations change nothing
    steps:
      - say: "um two adults and uh one child"
        fields: { trip.partySize: 3 }

  - name: a flight number may be spelt out
    may: [arrival.needsTransfer]
    steps:
      - say: "we need a transfer"
      - say: "the flight is K Q one oh one"
        fields: { arrival.flightNumber: KQ101 }
      - say: "sorry the flight is BA six five"
        fields: { arrival.flightNumber: BA65 }

  - name: numbers after a short word are no flight
    may: [arrival.needsTransfer, arrival.landingTime]
    steps:
      - say: "we need a transfer"
      - say: "we land at six oh five"
        fields: { arrival.flightNumber: null }

  - name: an email address may be dictated, and a web address is not one
    steps:
      - say: "we already have somewhere to stay"
      - say: "we looked at example.com"
        fields: { guest.email: null }
      - say: "my email is jane dot doe at example dot com"
        fields: { guest.email: jane.doe@example.com }
