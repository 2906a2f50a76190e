# Model-written and model-labelled, without sight of the product.
# For measuring only, never for tuning.
workflow: naivasha
now: "2027-03-03T09:00:00+03:00"
scenarios:
  - name: a family gives dates, heads and a wish at once
    category: several-answers
    may: [trip.purpose]
    steps:
      - say: "Morning! My husband and I plus our three girls would love to come up on 2 April and head home on 6 April. A peaceful cottage would be ideal."
        fields:
          {
            trip.arrivalDate: "2027-04-02",
            trip.departureDate: "2027-04-06",
            trip.partySize: 5,
            stay.atmosphere: quiet,
            stay.kind: cottage,
          }
        asking: stay.property
  - name: a telegram of answers
    category: several-answers
    steps:
      - say: "7 pax / in 15 Apr / out 18 Apr / camp / lively / own car"
        fields:
          {
            trip.partySize: 7,
            trip.arrivalDate: "2027-04-15",
            trip.departureDate: "2027-04-18",
            stay.kind: camp,
            stay.atmosphere: lively,
            arrival.needsTransfer: false,
          }
        asking: stay.property
  - name: flight, date and pickup in one breath
    category: several-answers
    steps:
      - say: "Could you have someone collect the two of us from JKIA? We come in on 23 March on TK607, touching down at 3.25am"
        fields:
          {
            arrival.needsTransfer: true,
            trip.partySize: 2,
            trip.arrivalDate: "2027-03-23",
            arrival.flightNumber: TK607,
            arrival.landingTime: "03:25",
          }
        approvals: [bookTransfer]
        asking: trip.departureDate
  - name: a solo traveler with a budget
    category: several-answers
    steps:
      - say: "Travelling on my own, checking in 11 May for four nights. I'd like a lodge with good wifi and can spend up to $140 per night."
        fields:
          {
            trip.partySize: 1,
            trip.arrivalDate: "2027-05-11",
            trip.departureDate: "2027-05-15",
            stay.kind: lodge,
            stay.amenities: [wifi],
            stay.budget: "*",
          }
        asking: stay.atmosphere
  - name: answers on separate lines
    category: several-answers
    steps:
      - say: "Check in: 7 June\nCheck out: 10 June\nGuests: 4 adults, 2 children\nType: cottage\nAirport transfer: no"
        fields:
          {
            trip.arrivalDate: "2027-06-07",
            trip.departureDate: "2027-06-10",
            trip.partySize: 6,
            stay.kind: cottage,
            arrival.needsTransfer: false,
          }
        asking: stay.atmosphere
  - name: short replies walk through the trip
    category: open-question
    steps:
      - say: "the 18th of this month"
        fields: { trip.arrivalDate: "2027-03-18" }
        asking: trip.departureDate
      - say: "we'll stay till the 22nd"
        fields: { trip.departureDate: "2027-03-22" }
        asking: trip.partySize
      - say: "nine altogether"
        fields: { trip.partySize: 9 }
        asking: stay.atmosphere
      - say: "don't mind really"
        fields: { stay.atmosphere: any }
        asking: stay.kind
      - say: "a tented one sounds fun"
        fields: { stay.kind: camp }
        asking: stay.property
  - name: chatty replies to head count and mood
    category: open-question
    may: [trip.purpose]
    steps:
      - say: "Looking at 14 to 17 April"
        fields: { trip.arrivalDate: "2027-04-14", trip.departureDate: "2027-04-17" }
        asking: trip.partySize
      - say: "So it's myself, my mum and my dad"
        fields: { trip.partySize: 3 }
        asking: stay.atmosphere
      - say: "Calm and peaceful please, they're both light sleepers"
        fields: { stay.atmosphere: quiet }
        asking: stay.kind
      - say: "whichever, no strong feelings"
        fields: { stay.kind: any, stay.atmosphere: quiet }
        asking: stay.property
  - name: replies to the transfer questions
    category: open-question
    steps:
      - say: "We're a pair, in on 6 April and out on 9 April, and our hotel is already booked"
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-04-06", trip.departureDate: "2027-04-09" }
        asking: arrival.needsTransfer
      - say: "that would be a big help, thanks"
        fields: { arrival.needsTransfer: true }
        asking: arrival.flightNumber
      - say: "its the lh 590"
        fields: { arrival.flightNumber: LH590 }
        asking: arrival.landingTime
      - say: "quarter past eight in the evening"
        fields: { arrival.landingTime: "20:15" }
        approvals: [bookTransfer]
        asking: guest.name
  - name: a card is chosen by position
    category: open-question
    steps:
      - say: "party of four, 21-24 May"
        fields: { trip.partySize: 4, trip.arrivalDate: "2027-05-21", trip.departureDate: "2027-05-24" }
        asking: stay.atmosphere
      - say: "either works"
        fields: { stay.atmosphere: any }
        asking: stay.kind
      - say: "open to anything"
        fields: { stay.kind: any }
        asking: stay.property
      - say: "let's go with the second option"
        fields: { stay.property: "*", trip.partySize: 4 }
        asking: arrival.needsTransfer
      - say: "nah we're good"
        fields: { arrival.needsTransfer: false }
        asking: guest.name
  - name: bare values follow the question
    category: open-question
    steps:
      - say: "Apr 27"
        fields: { trip.arrivalDate: "2027-04-27" }
        asking: trip.departureDate
      - say: "just the one night"
        fields: { trip.departureDate: "2027-04-28", trip.partySize: null }
        asking: trip.partySize
      - say: "11"
        fields: { trip.partySize: 11 }
        asking: stay.atmosphere
      - say: "somewhere with a bit of a buzz"
        fields: { stay.atmosphere: lively }
        asking: stay.kind
  - name: packing interrupts the departure
    category: detours
    steps:
      - say: "We get in on 8 April"
        fields: { trip.arrivalDate: "2027-04-08" }
        asking: trip.departureDate
      - say: "Quick one first - should I pack a warm jacket for the evenings?"
        fields: { trip.departureDate: null }
        asking: trip.departureDate
      - say: "Good to know. We head back on the 12th"
        fields: { trip.departureDate: "2027-04-12", trip.arrivalDate: "2027-04-08" }
        asking: trip.partySize
  - name: an answer and a question share a message
    category: detours
    steps:
      - say: "coming 24 march, going home 27 march"
        fields: { trip.arrivalDate: "2027-03-24", trip.departureDate: "2027-03-27" }
        asking: trip.partySize
      - say: "we're six. btw do places there take mpesa or should i carry cash"
        fields: { trip.partySize: 6 }
        asking: stay.atmosphere
  - name: two detours with numbers in them
    category: detours
    steps:
      - say: "Dates are 3 May to 7 May"
        fields: { trip.arrivalDate: "2027-05-03", trip.departureDate: "2027-05-07" }
        asking: trip.partySize
      - say: "Do the boats take 8 people at a time?"
        fields: { trip.partySize: null }
        asking: trip.partySize
      - say: "And is 2 hours enough for Crescent Island?"
        fields: { trip.partySize: null }
        asking: trip.partySize
      - say: "Lovely. There'll be five in our group."
        fields: { trip.partySize: 5 }
        asking: stay.atmosphere
  - name: a pause is not a name
    category: detours
    steps:
      - say: "3 adults, 13 to 15 April. Got our own accommodation and our own car."
        fields:
          {
            trip.partySize: 3,
            trip.arrivalDate: "2027-04-13",
            trip.departureDate: "2027-04-15",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "hang on, someone's at the door"
        fields: { guest.name: null }
        asking: guest.name
      - say: "how far is hells gate from town"
        fields: { guest.name: null }
        asking: guest.name
      - say: "Kevin Ochieng"
        fields: { guest.name: Kevin Ochieng }
        asking: guest.email
  - name: the transfer question is met with a question
    category: detours
    steps:
      - say: "Two guests from 29 March to 1 April, we've got a place lined up already"
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-03-29", trip.departureDate: "2027-04-01" }
        asking: arrival.needsTransfer
      - say: "How long does the drive from the airport take?"
        fields: { arrival.needsTransfer: null }
        asking: arrival.needsTransfer
      - say: "Right, in that case please send a car for us"
        fields: { arrival.needsTransfer: true }
        asking: arrival.flightNumber
  - name: a miscounted party
    category: corrections
    steps:
      - say: "8 people, from 9 to 12 April"
        fields: { trip.partySize: 8, trip.arrivalDate: "2027-04-09", trip.departureDate: "2027-04-12" }
      - say: "ugh I can't count, it's 7 of us"
        fields: { trip.partySize: 7, trip.arrivalDate: "2027-04-09", trip.departureDate: "2027-04-12" }
  - name: the wrong month
    category: corrections
    steps:
      - say: "We're with you from 16 April to 19 April"
        fields: { trip.arrivalDate: "2027-04-16", trip.departureDate: "2027-04-19" }
      - say: "Apologies, I typed April but meant May. So 16 to 19 May."
        fields: { trip.arrivalDate: "2027-05-16", trip.departureDate: "2027-05-19" }
  - name: the kind and the mood each change
    category: corrections
    steps:
      - say: "after a lively camp"
        fields: { stay.atmosphere: lively, stay.kind: camp }
      - say: "On second thoughts a lodge would suit us better"
        fields: { stay.kind: lodge, stay.atmosphere: lively }
      - say: "and swap lively for quiet"
        fields: { stay.atmosphere: quiet, stay.kind: lodge }
  - name: the airline rebooks them
    category: corrections
    steps:
      - say: "Airport pickup needed please. AF814, due in at 21:05"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: AF814, arrival.landingTime: "21:05" }
      - say: "The airline has moved us onto KQ113"
        fields: { arrival.flightNumber: KQ113 }
      - say: "new landing time is 5:40 in the morning"
        fields: { arrival.landingTime: "05:40", arrival.flightNumber: KQ113 }
  - name: a starred typo and a later checkout
    category: corrections
    steps:
      - say: "4 guests arriving 20 April, departing 23 April"
        fields: { trip.partySize: 4, trip.arrivalDate: "2027-04-20", trip.departureDate: "2027-04-23" }
      - say: "*5 guests"
        fields: { trip.partySize: 5 }
      - say: "checkout should say the 25th, my bad"
        fields: { trip.departureDate: "2027-04-25", trip.arrivalDate: "2027-04-20", trip.partySize: 5 }
  - name: one more person joins
    category: relative-changes
    steps:
      - say: "We are a group of four"
        fields: { trip.partySize: 4 }
      - say: "My brother's decided to tag along, so add one more"
        fields: { trip.partySize: 5 }
  - name: two drop out
    category: relative-changes
    steps:
      - say: "booking for 10 people"
        fields: { trip.partySize: 10 }
      - say: "two of them have pulled out"
        fields: { trip.partySize: 8 }
  - name: an extra night
    category: relative-changes
    steps:
      - say: "12 April until 15 April please"
        fields: { trip.arrivalDate: "2027-04-12", trip.departureDate: "2027-04-15" }
      - say: "Let's tack on an extra night at the end"
        fields: { trip.arrivalDate: "2027-04-12", trip.departureDate: "2027-04-16", trip.partySize: null }
  - name: the whole trip slides a week
    category: relative-changes
    steps:
      - say: "three people, 5 to 8 May"
        fields: { trip.partySize: 3, trip.arrivalDate: "2027-05-05", trip.departureDate: "2027-05-08" }
      - say: "please push the whole trip back by a week, so both dates are later"
        fields: { trip.arrivalDate: "2027-05-12", trip.departureDate: "2027-05-15", trip.partySize: 3 }
  - name: each end comes forward
    category: relative-changes
    steps:
      - say: "in on 20 May, out on 26 May"
        fields: { trip.arrivalDate: "2027-05-20", trip.departureDate: "2027-05-26" }
      - say: "we'll be arriving a day earlier, same checkout"
        fields: { trip.arrivalDate: "2027-05-19", trip.departureDate: "2027-05-26" }
      - say: "and now we have to leave two days sooner"
        fields: { trip.arrivalDate: "2027-05-19", trip.departureDate: "2027-05-24" }
  - name: a list grows twice
    category: lists
    steps:
      - say: "It has to have a swimming pool"
        fields: { stay.amenities: [pool] }
      - say: "oh and somewhere to park"
        fields: { stay.amenities: [pool, parking] }
      - say: "A view over the lake as well please"
        fields: { stay.amenities: [pool, parking, lakeView] }
  - name: one entry is taken off
    category: lists
    steps:
      - say: "must haves: wi-fi, pool, parking"
        fields: { stay.amenities: [wifi, pool, parking] }
      - say: "you can take the pool off that list"
        fields: { stay.amenities: [wifi, parking] }
  - name: one entry replaces another
    category: lists
    steps:
      - say: "we'd want internet and a pool"
        fields: { stay.amenities: [wifi, pool] }
      - say: "lake view instead of the pool please"
        fields: { stay.amenities: [wifi, lakeView] }
  - name: a list is cut to one
    category: lists
    steps:
      - say: "Looking for lake views, parking and wifi"
        fields: { stay.amenities: [lakeView, parking, wifi] }
      - say: "Honestly just keep the wifi and forget the rest"
        fields: { stay.amenities: [wifi] }
  - name: added and removed together
    category: lists
    steps:
      - say: "need parking + wifi"
        fields: { stay.amenities: [parking, wifi] }
      - say: "We can live without wifi, but do add a pool for the kids"
        fields: { stay.amenities: [parking, pool] }
  - name: the dates are put off
    category: deferring
    steps:
      - say: "We haven't fixed our dates yet, can we come back to that?"
        fields: { trip.arrivalDate: null, trip.departureDate: null }
        items: { trip.dates: deferred }
        asking: trip.partySize
      - say: "there's four of us though"
        fields: { trip.partySize: 4 }
        asking: stay.atmosphere
  - name: the head count waits on replies
    category: deferring
    steps:
      - say: "23 to 25 April"
        fields: { trip.arrivalDate: "2027-04-23", trip.departureDate: "2027-04-25" }
        asking: trip.partySize
      - say: "Still waiting to hear who's coming. I'll get back to you on numbers."
        fields: { trip.partySize: null }
        items: { trip.party: deferred }
        asking: stay.atmosphere
      - say: "everyone's replied, we're 12"
        fields: { trip.partySize: 12 }
        items: { trip.party: done }
  - name: tickets are not bought yet
    category: deferring
    steps:
      - say: "2 adults, 4 to 9 June. Lodging is taken care of but we'd like the airport transfer."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-06-04",
            trip.departureDate: "2027-06-09",
            arrival.needsTransfer: true,
          }
        asking: arrival.flightNumber
      - say: "haven't bought the tickets yet, ask me again nearer the time"
        fields: { arrival.flightNumber: null, arrival.needsTransfer: true }
        items: { arrival.flight: deferred }
        approvals: []
        asking: guest.name
  - name: the transfer is left for now
    category: deferring
    steps:
      - say: "Five people, 17 to 20 April, we've arranged our own accommodation"
        fields: { trip.partySize: 5, trip.arrivalDate: "2027-04-17", trip.departureDate: "2027-04-20" }
        asking: arrival.needsTransfer
      - say: "skip this for now, i need to check with the others"
        fields: { arrival.needsTransfer: null }
        items: { arrival.transfer: deferred }
        ready: false
  - name: the email cannot wait
    category: deferring
    steps:
      - say: "1 person, 10-12 May. Not looking for a room or a transfer."
        fields:
          {
            trip.partySize: 1,
            trip.arrivalDate: "2027-05-10",
            trip.departureDate: "2027-05-12",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "Sofia Marchetti"
        fields: { guest.name: Sofia Marchetti }
        asking: guest.email
      - say: "can I send that tomorrow?"
        fields: { guest.email: null, trip.arrivalDate: "2027-05-10", guest.name: Sofia Marchetti }
        items: { guest.contact: pending }
        asking: guest.email
        ready: false
  - name: a relative puts them up
    category: declining
    may: [trip.purpose]
    steps:
      - say: "26 to 28 March, three of us"
        fields: { trip.arrivalDate: "2027-03-26", trip.departureDate: "2027-03-28", trip.partySize: 3 }
        asking: stay.atmosphere
      - say: "Oh we won't be needing a room, my aunt is putting us up"
        fields: { stay.atmosphere: null }
        items: { stay.preferences: declined, stay.property: declined }
        asking: arrival.needsTransfer
  - name: public transport instead of a transfer
    category: declining
    steps:
      - say: "No pickup required, we'll take a matatu from town"
        fields: { arrival.needsTransfer: false }
        items: { arrival.transfer: declined, arrival.flight: inapplicable, arrival.booking: inapplicable }
  - name: both are turned down together
    category: declining
    steps:
      - say: "We've booked an Airbnb and hired a 4x4, so no help needed with either of those"
        fields: { arrival.needsTransfer: false }
        items: { stay.preferences: declined, stay.property: declined, arrival.transfer: declined }
        asking: trip.arrivalDate
  - name: declining withdraws the request
    category: declining
    steps:
      - say: "Please book a transfer for 3 people on WB452. We arrive 7 April at 11:45."
        fields:
          {
            arrival.needsTransfer: true,
            trip.partySize: 3,
            arrival.flightNumber: WB452,
            trip.arrivalDate: "2027-04-07",
            arrival.landingTime: "11:45",
          }
        approvals: [bookTransfer]
      - say: "Forget the transfer, a friend has offered to fetch us"
        fields: { arrival.needsTransfer: false }
        held: { arrival.flightNumber: WB452, arrival.landingTime: "11:45" }
        items: { arrival.transfer: declined }
        approvals: []
  - name: the name cannot be declined
    category: declining
    steps:
      - say: "Two of us, 18 to 20 May, rooms already reserved elsewhere"
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-05-18", trip.departureDate: "2027-05-20" }
        asking: arrival.needsTransfer
      - say: "thanks but we'll make our own way"
        fields: { arrival.needsTransfer: false }
        asking: guest.name
      - say: "I'd prefer to stay anonymous"
        fields: { guest.name: null }
        items: { guest.contact: pending }
        asking: guest.name
        ready: false
  - name: a booking elsewhere falls through
    category: reopening
    steps:
      - say: "we've got a hotel already"
        items: { stay.preferences: declined, stay.property: declined }
      - say: "Bad news, the hotel double booked us. Can you help us find a place?"
        items: { stay.preferences: pending, stay.property: pending }
  - name: the car breaks down
    category: reopening
    steps:
      - say: "I'll be coming in my own car"
        fields: { arrival.needsTransfer: false }
        items: { arrival.transfer: declined }
      - say: "Car's in the garage so I'll take that transfer if it's still on offer"
        fields: { arrival.needsTransfer: true }
        items: { arrival.transfer: done, arrival.flight: pending }
  - name: a wish reopens the stay
    category: reopening
    steps:
      - say: "No accommodation needed thanks"
        items: { stay.preferences: declined, stay.property: declined }
      - say: "Changed my mind, please find us a quiet lodge"
        fields: { stay.atmosphere: quiet, stay.kind: lodge }
        items: { stay.preferences: done, stay.property: pending }
  - name: dates are withdrawn and given anew
    category: reopening
    steps:
      - say: "6 guests, 1 to 4 June"
        fields: { trip.partySize: 6, trip.arrivalDate: "2027-06-01", trip.departureDate: "2027-06-04" }
        items: { trip.dates: done }
      - say: "Clear both dates please, they were wrong"
        fields: { trip.arrivalDate: null, trip.departureDate: null, trip.partySize: 6 }
        items: { trip.dates: pending }
        asking: trip.arrivalDate
      - say: "15 to 18 June"
        fields: { trip.arrivalDate: "2027-06-15", trip.departureDate: "2027-06-18" }
        items: { trip.dates: done }
  - name: they return to what was put off
    category: reopening
    steps:
      - say: "I'll tell you the dates another time"
        fields: { trip.arrivalDate: null }
        items: { trip.dates: deferred }
        asking: trip.partySize
      - say: "ok I'm ready to go back to the dates now"
        fields: { trip.arrivalDate: null, trip.partySize: null }
        items: { trip.dates: pending }
        asking: trip.arrivalDate
      - say: "22 April to 26 April"
        fields: { trip.arrivalDate: "2027-04-22", trip.departureDate: "2027-04-26" }
        items: { trip.dates: done }
  - name: a flight is mentioned in passing
    category: held
    steps:
      - say: "FYI we're flying in on QR1335, gets in at 7.20am"
        fields: { arrival.needsTransfer: null }
        held: { arrival.flightNumber: QR1335, arrival.landingTime: "07:20" }
      - say: "and yes we'd like to be picked up from the airport"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: QR1335, arrival.landingTime: "07:20" }
        items: { arrival.flight: done }
  - name: a lift comes and goes
    category: held
    steps:
      - say: "transfer please. flight SA184, landing 15:05"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: SA184, arrival.landingTime: "15:05" }
      - say: "my cousin says he'll drive us so cancel the pickup"
        fields: { arrival.needsTransfer: false }
        held: { arrival.flightNumber: SA184, arrival.landingTime: "15:05" }
      - say: "he's let us down. put the pickup back on"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: SA184, arrival.landingTime: "15:05" }
  - name: a held flight is corrected
    category: held
    steps:
      - say: "My flight number is ET302"
        fields: { arrival.needsTransfer: null }
        held: { arrival.flightNumber: ET302 }
      - say: "sorry, the flight is ET304"
        fields: { arrival.needsTransfer: null }
        held: { arrival.flightNumber: ET304 }
      - say: "I'll need an airport transfer too"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: ET304 }
  - name: a flight stays held for people with a hire car
    category: held
    steps:
      - say: "We're picking up a hire car at the airport"
        fields: { arrival.needsTransfer: false }
      - say: "In case it's useful, our flight's LX294 and it lands at 18:35"
        fields: { arrival.needsTransfer: false }
        held: { arrival.flightNumber: LX294, arrival.landingTime: "18:35" }
        approvals: []
  - name: a meeting room is held while it is a holiday
    category: held
    steps:
      - say: "It's a business visit and we'll need a meeting room"
        fields: { trip.purpose: work, work.meetingRoom: true }
      - say: "The work part got cancelled, we're just coming on holiday"
        fields: { trip.purpose: leisure }
        held: { work.meetingRoom: true }
        items: { work.meeting: retired }
      - say: "Aaand it's back to being a work trip"
        fields: { trip.purpose: work, work.meetingRoom: true }
        items: { work.meeting: done }
  - name: the last change is taken back
    category: undo
    steps:
      - say: "we'd like a cottage"
        fields: { stay.kind: cottage }
      - say: "switch that to a camp"
        fields: { stay.kind: camp }
      - say: "can you undo my last change"
        fields: { stay.kind: cottage }
  - name: a whole message is taken back
    category: undo
    steps:
      - say: "we want somewhere lively"
        fields: { stay.atmosphere: lively }
      - say: "9 of us from 2 to 5 July"
        fields: { trip.partySize: 9, trip.arrivalDate: "2027-07-02", trip.departureDate: "2027-07-05" }
      - say: "Please take back what I just said, that was for a different trip"
        fields:
          { trip.partySize: null, trip.arrivalDate: null, trip.departureDate: null, stay.atmosphere: lively }
  - name: undo then redo
    category: undo
    steps:
      - say: "six guests"
        fields: { trip.partySize: 6 }
      - say: "change it to eight guests"
        fields: { trip.partySize: 8 }
      - say: "revert that"
        fields: { trip.partySize: 6 }
      - say: "hmm no, redo it"
        fields: { trip.partySize: 8 }
  - name: two undos in a row
    category: undo
    steps:
      - say: "arrival is 13 May"
        fields: { trip.arrivalDate: "2027-05-13" }
      - say: "we'll be 3 people"
        fields: { trip.partySize: 3 }
      - say: "UNDO"
        fields: { trip.partySize: null, trip.arrivalDate: "2027-05-13" }
      - say: "undo once more"
        fields: { trip.arrivalDate: null, trip.partySize: null }
        asking: trip.arrivalDate
  - name: a date goes back to how it was
    category: undo
    steps:
      - say: "19 to 23 April"
        fields: { trip.arrivalDate: "2027-04-19", trip.departureDate: "2027-04-23" }
      - say: "actually we'll check out on 27 April"
        fields: { trip.departureDate: "2027-04-27" }
      - say: "no wait, put it back how it was"
        fields: { trip.arrivalDate: "2027-04-19", trip.departureDate: "2027-04-23" }
  - name: a guessed head count firms up
    category: hedges
    steps:
      - say: "We could be seven or so, nothing's certain"
        fields: { trip.partySize: null }
      - say: "Confirmed now: seven people"
        fields: { trip.partySize: 7 }
  - name: a possible pickup beside a firm date
    category: hedges
    steps:
      - say: "We land on 15 April. Possibly we'll want an airport pickup."
        fields: { trip.arrivalDate: "2027-04-15", arrival.needsTransfer: null }
        facts: { needsTransfer: tentative }
  - name: a hedge leaves a firm answer alone
    category: hedges
    steps:
      - say: "There are four in our party"
        fields: { trip.partySize: 4 }
      - say: "might end up being 6, we'll see"
        fields: { trip.partySize: 4 }
  - name: leaning is not choosing
    category: hedges
    steps:
      - say: "leaning towards a cottage but not decided"
        fields: { stay.kind: null }
      - say: "ok decided, cottage it is"
        fields: { stay.kind: cottage }
  - name: a likely date beside a firm count
    category: hedges
    steps:
      - say: "Definitely 2 of us. Most likely arriving 28 April."
        fields: { trip.partySize: 2, trip.arrivalDate: null }
      - say: "Leave's been approved, so we're arriving 28 April for sure"
        fields: { trip.arrivalDate: "2027-04-28", trip.partySize: 2 }
  - name: tents are ruled out
    category: negation
    steps:
      - say: "Anything but a camp, my back can't take it"
        fields: { stay.kind: null }
      - say: "a lodge rather than a cottage"
        fields: { stay.kind: lodge }
  - name: noise is ruled out
    category: negation
    steps:
      - say: "We don't want anywhere lively, we're after peace and quiet"
        fields: { stay.atmosphere: quiet }
  - name: two features are waved away
    category: negation
    steps:
      - say: "Not bothered about wifi or parking, but we do want a lake view"
        fields: { stay.amenities: [lakeView] }
  - name: nobody drives
    category: negation
    steps:
      - say: "None of us will be driving, so please arrange the ride from the airport"
        fields: { arrival.needsTransfer: true }
      - say: "it isn't a business trip by the way, purely a vacation"
        fields: { trip.purpose: leisure, arrival.needsTransfer: true }
  - name: a date and a count are each denied
    category: negation
    steps:
      - say: "The 9th of April is no good for us"
        fields: { trip.arrivalDate: null, trip.departureDate: null }
      - say: "Not the 9th but the 10th of April is when we arrive"
        fields: { trip.arrivalDate: "2027-04-10", trip.departureDate: null }
      - say: "it won't be five of us, only four"
        fields: { trip.partySize: 4 }
  - name: too many people
    category: invalid
    steps:
      - say: "Our church group is 62 people and we arrive 16 April"
        fields: { trip.partySize: null, trip.arrivalDate: "2027-04-16" }
      - say: "ok we've split up, this booking is for 31 people"
        fields: { trip.partySize: 31 }
    may: [trip.purpose]
  - name: days that do not exist or have gone
    category: invalid
    steps:
      - say: "check in 31 June"
        fields: { trip.arrivalDate: null }
        asking: trip.arrivalDate
      - say: "12 January 2027"
        fields: { trip.arrivalDate: null }
        asking: trip.arrivalDate
      - say: "oops, 30 June"
        fields: { trip.arrivalDate: "2027-06-30" }
        asking: trip.departureDate
  - name: leaving before arriving
    category: invalid
    steps:
      - say: "We start our stay on 21 April"
        fields: { trip.arrivalDate: "2027-04-21" }
        asking: trip.departureDate
      - say: "checkout 18 April 2027"
        fields: { trip.departureDate: null, trip.arrivalDate: "2027-04-21" }
        asking: trip.departureDate
      - say: "28 April, sorry"
        fields: { trip.departureDate: "2027-04-28", trip.arrivalDate: "2027-04-21" }
  - name: zero guests and an impossible time
    category: invalid
    steps:
      - say: "11 to 13 June"
        fields: { trip.arrivalDate: "2027-06-11", trip.departureDate: "2027-06-13" }
        asking: trip.partySize
      - say: "0"
        fields: { trip.partySize: null }
        asking: trip.partySize
      - say: "Need a pickup, we're on KQ117 which lands at 27:15"
        fields:
          {
            arrival.needsTransfer: true,
            arrival.flightNumber: KQ117,
            arrival.landingTime: null,
            trip.partySize: null,
          }
  - name: an email with no domain
    category: invalid
    steps:
      - say: "4 people 6-8 May, we have a house there and we're driving up"
        fields:
          {
            trip.partySize: 4,
            trip.arrivalDate: "2027-05-06",
            trip.departureDate: "2027-05-08",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "Daniel Kiprotich"
        fields: { guest.name: Daniel Kiprotich }
        asking: guest.email
      - say: "dkiprotich@"
        fields: { guest.email: null, guest.name: Daniel Kiprotich }
        asking: guest.email
      - say: "hit send too early! dkiprotich@example.org"
        fields: { guest.email: dkiprotich@example.org, guest.name: Daniel Kiprotich }
  - name: counted from today
    category: dates
    steps:
      - say: "we're coming the day after tomorrow and staying 3 nights"
        fields: { trip.arrivalDate: "2027-03-05", trip.departureDate: "2027-03-08", trip.partySize: null }
  - name: weekdays
    category: dates
    steps:
      - say: "Down this Saturday, back home on Tuesday"
        fields: { trip.arrivalDate: "2027-03-06", trip.departureDate: "2027-03-09" }
  - name: digits are day first
    category: dates
    steps:
      - say: "06/04/2027 - 11/04/2027"
        fields: { trip.arrivalDate: "2027-04-06", trip.departureDate: "2027-04-11" }
        asking: trip.partySize
  - name: a week across a month end
    category: dates
    steps:
      - say: "A week's stay starting on the twenty-eighth of May"
        fields: { trip.arrivalDate: "2027-05-28", trip.departureDate: "2027-06-04", trip.partySize: null }
  - name: an offset and a spelled-out departure
    category: dates
    steps:
      - say: "We arrive two weeks from today"
        fields: { trip.arrivalDate: "2027-03-17", trip.partySize: null }
        asking: trip.departureDate
      - say: "Sunday, March 21st"
        fields: { trip.departureDate: "2027-03-21", trip.arrivalDate: "2027-03-17" }
        asking: trip.partySize
  - name: a retreat with the company named
    category: work
    steps:
      - say: "I'm organising a staff retreat for 18 people. Please invoice Kifaru Analytics Ltd."
        fields: { trip.purpose: work, trip.partySize: 18, work.company: "~Kifaru Analytics" }
        items: { work.invoice: done, work.meeting: pending }
  - name: the work questions are answered in turn
    category: work
    steps:
      - say: "Business trip, 3 people, 20 to 22 April. We have lodging already and will self-drive."
        fields:
          {
            trip.purpose: work,
            trip.partySize: 3,
            trip.arrivalDate: "2027-04-20",
            trip.departureDate: "2027-04-22",
            arrival.needsTransfer: false,
          }
        asking: work.company
      - say: "Otieno & Daughters Surveying"
        fields: { work.company: "~Otieno & Daughters", guest.name: null }
        asking: work.meetingRoom
      - say: "won't be necessary"
        fields: { work.meetingRoom: false }
        items: { work.meeting: done }
        asking: guest.name
  - name: a conference needs a room
    category: work
    steps:
      - say: "I'm travelling there on business"
        fields: { trip.purpose: work }
      - say: "we'll want a conference room for the workshops"
        fields: { work.meetingRoom: true }
        items: { work.meeting: done, work.invoice: pending }
  - name: the company is corrected
    category: work
    steps:
      - say: "work trip, bill it to Greenhaven Seeds"
        fields: { trip.purpose: work, work.company: "~Greenhaven Seeds" }
      - say: "Finance says the invoice should go to Mawingu Holdings instead"
        fields: { work.company: "~Mawingu Holdings" }
  - name: work turns into a personal break
    category: work
    steps:
      - say: "My employer is sending me for some client meetings"
        fields: { trip.purpose: work }
        items: { work.invoice: pending }
      - say: "Meetings are off but I'm still coming, just for leisure"
        fields: { trip.purpose: leisure }
        items: { work.invoice: retired, work.meeting: retired }
    may: [trip.partySize, work.meetingRoom]
  - name: a name inside a sentence, then email and phone
    category: contact
    steps:
      - say: "We're 2, 9 to 11 June, with our own place and our own transport"
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-06-09",
            trip.departureDate: "2027-06-11",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "You can put it under Njeri wa Kamau"
        fields: { guest.name: Njeri wa Kamau }
        asking: guest.email
      - say: "njeri.k+trips@example.co.ke, or whatsapp me on 0733 418 902"
        fields: { guest.email: njeri.k+trips@example.co.ke, guest.phone: "+254733418902" }
        items: { guest.contact: done }
  - name: a signature is kept for later
    category: contact
    steps:
      - say: "Hello, this is Thomas O'Reilly. You can reach me at t.oreilly@example.net"
        fields: { guest.name: null, guest.email: null }
        facts: { name: stated, email: stated }
      - say: "I've sorted my own accommodation"
        fields: { guest.name: Thomas O'Reilly, guest.email: t.oreilly@example.net }
        items: { guest.contact: done }
  - name: a spelling and an address are fixed
    category: contact
    steps:
      - say: "no hotel needed, we have one"
        items: { stay.preferences: declined, stay.property: declined }
      - say: "name's Katherine Adhiambo, email kadhiambo@example.com"
        fields: { guest.name: Katherine Adhiambo, guest.email: kadhiambo@example.com }
      - say: "Sorry, my name is spelt Catherine Adhiambo"
        fields: { guest.name: Catherine Adhiambo }
      - say: "and use catherine@example.org, the other inbox is full"
        fields: { guest.email: catherine@example.org, guest.name: Catherine Adhiambo }
  - name: all details at once with a foreign number
    category: contact
    steps:
      - say: "Solo trip 24-27 May. I have somewhere to sleep and I'm hiring a car."
        fields:
          {
            trip.partySize: 1,
            trip.arrivalDate: "2027-05-24",
            trip.departureDate: "2027-05-27",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "Anne-Sophie Müller, as.mueller@example.de, +49 151 23456789"
        fields:
          {
            guest.name: Anne-Sophie Müller,
            guest.email: as.mueller@example.de,
            guest.phone: "+4915123456789",
          }
        items: { guest.contact: done }
  - name: a name that is also a month, and an allergy
    category: contact
    steps:
      - say: "3 guests, 12 to 14 July. Accommodation's covered, and no transfer thanks."
        fields:
          {
            trip.partySize: 3,
            trip.arrivalDate: "2027-07-12",
            trip.departureDate: "2027-07-14",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "June Wambui"
        fields: { guest.name: June Wambui, trip.arrivalDate: "2027-07-12" }
        asking: guest.email
      - say: "It's june.w@example.com. Also I'm allergic to peanuts."
        fields: { guest.email: june.w@example.com, guest.dietary: "~peanut", guest.name: June Wambui }
  - name: ages and luggage are not heads
    category: look-alikes
    may: [trip.purpose]
    steps:
      - say: "My youngest turns 6 soon and is mad about giraffes"
        fields: { trip.partySize: null }
      - say: "we'll have 4 suitcases with us"
        fields: { trip.partySize: null }
  - name: somebody else and some other time
    category: look-alikes
    steps:
      - say: "A colleague of mine is going on 17 April with eight friends"
        fields: { trip.arrivalDate: null, trip.partySize: null, trip.purpose: null }
      - say: "Last time we came we stayed in a cottage with a pool"
        fields: { stay.kind: null, stay.amenities: null }
        asking: trip.arrivalDate
  - name: supposing changes nothing
    category: look-alikes
    steps:
      - say: "Two adults, 7 to 10 May"
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-05-07", trip.departureDate: "2027-05-10" }
      - say: "Just out of curiosity, would June be any cheaper?"
        fields: { trip.arrivalDate: "2027-05-07", trip.departureDate: "2027-05-10" }
      - say: "Suppose my in-laws came too, would four fit in one boat?"
        fields: { trip.partySize: 2 }
  - name: everyday words that resemble answers
    category: look-alikes
    steps:
      - say: "Sorry I've been quiet, work has been mad this week"
        fields: { stay.atmosphere: null, trip.purpose: null, trip.arrivalDate: null }
      - say: "I'm really excited"
        fields: { guest.name: null }
      - say: "the kids keep driving me up the wall asking about hippos"
        fields: { arrival.needsTransfer: null }
  - name: codes, times and prices that belong elsewhere
    category: look-alikes
    steps:
      - say: "I was given a voucher code, NV2027, is it still valid?"
        fields: { arrival.flightNumber: null, trip.arrivalDate: null }
      - say: "does the park gate open at 6:30?"
        fields: { arrival.landingTime: null }
      - say: "I read that a boat ride costs 3000 shillings"
        fields: { stay.budget: null, trip.partySize: null }
        asking: trip.arrivalDate
