# Model-written. The kinds in basics.yaml, as people type them in a hurry.
workflow: naivasha
now: "2027-03-03T09:00:00+03:00"
scenarios:
  - name: packing aside
    category: digressions
    steps:
      - say: "morning! we get in on the 18th of march"
        fields: { trip.arrivalDate: "2027-03-18" }
        asking: trip.departureDate
      - say: "ooh before i forget, what should we pack"
        reply: "pack|layer|jacket|shoes|hat"
        asking: trip.departureDate
      - say: "ta. heading home on the 21st"
        fields: { trip.departureDate: "2027-03-21", trip.arrivalDate: "2027-03-18" }
        asking: trip.partySize

  - name: mpesa aside
    category: digressions
    steps:
      - say: "12 to 14 March"
        fields: { trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: trip.partySize
      - say: "btw do places there take mpesa"
        fields: { trip.partySize: null }
        reply: "m-?pesa"
        asking: trip.partySize
      - say: "sawa. we are five"
        fields: { trip.partySize: 5 }
        asking: stay.atmosphere

  - name: interruptions at the name
    category: digressions
    steps:
      - say: "2 of us, 12 to 14 March. We already have somewhere to stay and we're driving."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-03-12",
            trip.departureDate: "2027-03-14",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "brb, kettle's on"
        fields: { guest.name: null }
        asking: guest.name
      - say: "Right where were we"
        fields: { guest.name: null }
        asking: guest.name
      - say: "Oliver Pemberton-Hale"
        fields: { guest.name: "Oliver Pemberton-Hale" }
        asking: guest.email

  - name: answer and question together
    category: digressions
    steps:
      - say: "2 of us, 12 to 14 March"
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: stay.atmosphere
      - say: "somewhere peaceful ideally. can you walk around on crescent island?"
        fields: { stay.atmosphere: quiet }
        reply: "crescent"
        asking: stay.kind
      - say: "tented camp sounds fun, lets do that"
        fields: { stay.kind: camp }
        asking: stay.property

  - name: wish as a question
    category: digressions
    steps:
      - say: "got anything nice and tranquil?"
        fields: { stay.atmosphere: quiet }
        asking: trip.arrivalDate
      - say: "could you find us a cottage?"
        fields: { stay.kind: cottage }
        asking: trip.arrivalDate

  - name: hippos at the transfer question
    category: digressions
    steps:
      - say: "2 of us, 12 to 14 March. We already have somewhere to stay."
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: arrival.needsTransfer
      - say: "no idea why but my son is obsessed with hippos, will we see any?"
        fields: { arrival.needsTransfer: null }
        reply: "hippo"
        asking: arrival.needsTransfer
      - say: "yeah go on, we'll take the transfer"
        fields: { arrival.needsTransfer: true }
        asking: arrival.flightNumber

  - name: kenyan pleasantries
    category: digressions
    steps:
      - say: "Habari! Hope this finds you well"
        fields: { trip.arrivalDate: null }
        asking: trip.arrivalDate
      - say: "We shall be coming on 26th March"
        fields: { trip.arrivalDate: "2027-03-26" }
        asking: trip.departureDate
      - say: "asante sana"
        fields: { trip.departureDate: null }
        asking: trip.departureDate

  - name: terse everything
    category: early-answers
    steps:
      - say: "4 pax, 19-22 mar, lodge, lively, own car"
        fields:
          {
            trip.partySize: 4,
            trip.arrivalDate: "2027-03-19",
            trip.departureDate: "2027-03-22",
            stay.kind: lodge,
            stay.atmosphere: lively,
            arrival.needsTransfer: false,
          }
        asking: stay.property
      - say: "top one pls"
        fields: { stay.property: "*", trip.partySize: 4 }
        asking: guest.name

  - name: american family
    category: early-answers
    may: [trip.purpose]
    steps:
      - say: "Hey there! My husband and I plus our three kids are coming April 2nd through April 6th"
        fields: { trip.partySize: 5, trip.arrivalDate: "2027-04-02", trip.departureDate: "2027-04-06" }
        asking: stay.atmosphere
      - say: "we're gonna need a ride from the airport"
        fields: { arrival.needsTransfer: true }
        asking: stay.atmosphere

  - name: amenities and budget first
    category: early-answers
    steps:
      - say: "must have a swimming pool and decent internet"
        fields: { stay.amenities: [pool, wifi] }
        asking: trip.arrivalDate
      - say: "we can do up to $150 per night"
        fields: { stay.budget: "*", trip.partySize: null }
        asking: trip.arrivalDate

  - name: solo
    category: early-answers
    steps:
      - say: "travelling solo"
        fields: { trip.partySize: 1 }
        asking: trip.arrivalDate
      - say: "after a chilled out little cottage overlooking the lake"
        fields: { stay.atmosphere: quiet, stay.kind: cottage, stay.amenities: [lakeView] }
        asking: trip.arrivalDate

  - name: kindly pick us
    category: early-answers
    steps:
      - say: "Kindly have someone pick us from JKIA"
        fields: { arrival.needsTransfer: true }
        asking: trip.arrivalDate
      - say: "we're on kq 311, touching down 5.45am"
        fields: { arrival.flightNumber: "KQ311", arrival.landingTime: "05:45" }
        asking: trip.arrivalDate

  - name: counted by relatives
    category: early-answers
    steps:
      - say: "itll be me, my mum and my sister"
        fields: { trip.partySize: 3 }
        asking: trip.arrivalDate
      - say: "not fussed about the type of place"
        fields: { stay.kind: any }
        asking: trip.arrivalDate

  - name: bare answers in turn
    category: early-answers
    steps:
      - say: "12 to 14 March"
        fields: { trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: trip.partySize
      - say: "half a dozen"
        fields: { trip.partySize: 6 }
        asking: stay.atmosphere
      - say: "either is fine"
        fields: { stay.atmosphere: any }
        asking: stay.kind
      - say: "whatever you've got, no preference"
        fields: { stay.kind: any }
        asking: stay.property

  - name: contact in one line
    category: early-answers
    steps:
      - say: "2 of us, 12 to 14 March. We already have somewhere to stay and we're driving."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-03-12",
            trip.departureDate: "2027-03-14",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "its Brian Otieno, b.otieno@example.co.ke, 0733 120 456"
        fields:
          { guest.name: "Brian Otieno", guest.email: "b.otieno@example.co.ke", guest.phone: "+254733120456" }
        ready: true

  - name: lower case name and UK phone
    category: early-answers
    steps:
      - say: "2 of us, 12 to 14 March. We already have somewhere to stay and we're driving."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-03-12",
            trip.departureDate: "2027-03-14",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "put it under siobhan o'connor"
        fields: { guest.name: "siobhan o'connor" }
        asking: guest.email
      - say: "sio@example.co.uk / +44 7911 123456"
        fields: { guest.email: "sio@example.co.uk", guest.phone: "+447911123456" }
      - say: "oh and im coeliac so gluten free please"
        fields: { guest.dietary: "*", guest.name: "siobhan o'connor" }

  - name: typo in the count
    category: corrections
    steps:
      - say: "party of 7"
        fields: { trip.partySize: 7 }
      - say: "oops typo, meant 8"
        fields: { trip.partySize: 8, trip.arrivalDate: null }

  - name: one drops out
    category: corrections
    steps:
      - say: "theres 5 of us"
        fields: { trip.partySize: 5 }
      - say: "one has dropped out so we're down to 4"
        fields: { trip.partySize: 4 }

  - name: push the arrival
    category: corrections
    steps:
      - say: "2 of us, 12 to 14 March"
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: stay.atmosphere
      - say: "can we bring the arrival forward to the 11th"
        fields: { trip.arrivalDate: "2027-03-11", trip.departureDate: "2027-03-14" }
      - say: "and push checkout to the 15th"
        fields: { trip.arrivalDate: "2027-03-11", trip.departureDate: "2027-03-15", trip.partySize: 2 }

  - name: extra night
    category: corrections
    steps:
      - say: "2 of us, 12 to 14 March"
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: stay.atmosphere
      - say: "we'd like to stay one extra night"
        fields: { trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-15", trip.partySize: 2 }

  - name: swap the kind
    category: corrections
    steps:
      - say: "a lodge please"
        fields: { stay.kind: lodge }
      - say: "on second thoughts a cottage would suit us better"
        fields: { stay.kind: cottage }
      - say: "hmm switch from cottage to camp"
        fields: { stay.kind: camp }

  - name: flight changed
    category: corrections
    steps:
      - say: "2 of us, 12 to 14 March. We already have somewhere to stay. We need a transfer."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-03-12",
            trip.departureDate: "2027-03-14",
            arrival.needsTransfer: true,
          }
        asking: arrival.flightNumber
      - say: "BA65, gets in 9.50pm"
        fields: { arrival.flightNumber: "BA65", arrival.landingTime: "21:50" }
      - say: "airline has rebooked us, its KQ101 now rather than BA65, landing 06:25"
        fields: { arrival.flightNumber: "KQ101", arrival.landingTime: "06:25" }

  - name: email and name fixed
    category: corrections
    steps:
      - say: "2 of us, 12 to 14 March. We already have somewhere to stay and we're driving."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-03-12",
            trip.departureDate: "2027-03-14",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "Jon Mwangi, jon@example.com"
        fields: { guest.name: "Jon Mwangi", guest.email: "jon@example.com" }
      - say: "wrong email sorry, use jmwangi@example.org"
        fields: { guest.email: "jmwangi@example.org", guest.name: "Jon Mwangi" }
      - say: "and my name is spelt John Mwangi"
        fields: { guest.name: "John Mwangi" }

  - name: list edits
    category: corrections
    steps:
      - say: "we want wifi and a pool"
        fields: { stay.amenities: [wifi, pool] }
      - say: "we can live without the pool"
        fields: { stay.amenities: [wifi] }
      - say: "add parking as well"
        fields: { stay.amenities: [wifi, parking] }

  - name: retract dates
    category: corrections
    steps:
      - say: "2 of us, 12 to 14 March"
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: stay.atmosphere
      - say: "scrub those dates, i had the wrong week"
        fields: { trip.arrivalDate: null, trip.departureDate: null, trip.partySize: 2 }
        items: { trip.dates: pending }
      - say: "its 19th to 21st march"
        fields: { trip.arrivalDate: "2027-03-19", trip.departureDate: "2027-03-21" }

  - name: headcount tbc
    category: deferral
    steps:
      - say: "12 to 14 March"
        fields: { trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: trip.partySize
      - say: "tbc, still waiting on a few people"
        fields: { trip.partySize: null }
        items: { trip.party: deferred }
        asking: stay.atmosphere
      - say: "final headcount is 9"
        fields: { trip.partySize: 9 }
        items: { trip.party: done }

  - name: will revert
    category: deferral
    steps:
      - say: "2 of us, 12 to 14 March. We already have somewhere to stay. We need a transfer."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-03-12",
            trip.departureDate: "2027-03-14",
            arrival.needsTransfer: true,
          }
        asking: arrival.flightNumber
      - say: "Let me check and revert"
        fields: { arrival.flightNumber: null, arrival.needsTransfer: true }
        items: { arrival.flight: deferred }
      - say: "Flight is ET 302 arriving 10:25"
        fields:
          { arrival.flightNumber: "ET302", arrival.landingTime: "10:25", trip.arrivalDate: "2027-03-12" }
        items: { arrival.flight: done }

  - name: flights not booked
    category: deferral
    steps:
      - say: "2 of us, 12 to 14 March. We already have somewhere to stay. We need a transfer."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-03-12",
            trip.departureDate: "2027-03-14",
            arrival.needsTransfer: true,
          }
        asking: arrival.flightNumber
      - say: "havent booked flights yet"
        fields: { arrival.flightNumber: null, arrival.needsTransfer: true }
        items: { arrival.flight: deferred }

  - name: park the transfer
    category: deferral
    steps:
      - say: "2 of us, 12 to 14 March. We already have somewhere to stay."
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: arrival.needsTransfer
      - say: "can we come back to that one?"
        fields: { arrival.needsTransfer: null }
        items: { arrival.transfer: deferred }
        asking: guest.name

  - name: dates open
    category: deferral
    steps:
      - say: "hi"
        asking: trip.arrivalDate
      - say: "dates arent fixed yet, ill get back to you on those"
        fields: { trip.arrivalDate: null }
        items: { trip.dates: deferred }
        asking: trip.partySize
      - say: "3"
        fields: { trip.partySize: 3, trip.arrivalDate: null }

  - name: skip for now
    category: deferral
    steps:
      - say: "2 of us, 12 to 14 March"
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: stay.atmosphere
      - say: "skip this for now"
        fields: { stay.atmosphere: null }
        items: { stay.preferences: deferred }

  - name: name cannot wait
    category: deferral
    steps:
      - say: "2 of us, 12 to 14 March. We already have somewhere to stay and we're driving."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-03-12",
            trip.departureDate: "2027-03-14",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "Maybe Later"
        fields: { guest.name: null }
        items: { guest.contact: pending }
        asking: guest.name
      - say: "prefer not to say"
        fields: { guest.name: null }
        items: { guest.contact: pending }
        asking: guest.name

  - name: airbnb
    category: decline
    steps:
      - say: "2 of us, 12 to 14 March"
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: stay.atmosphere
      - say: "oh we've got an airbnb booked already"
        fields: { stay.kind: null }
        items: { stay.preferences: declined, stay.property: declined }
        asking: arrival.needsTransfer
      - say: "nah we're good"
        fields: { arrival.needsTransfer: false }
        asking: guest.name

  - name: crashing with family
    category: decline
    steps:
      - say: "2 of us, 12 to 14 March"
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: stay.atmosphere
      - say: "we'll be crashing at my aunt's place so no hotel needed"
        items: { stay.preferences: declined, stay.property: declined }
        asking: arrival.needsTransfer

  - name: matatu
    category: decline
    steps:
      - say: "2 of us, 12 to 14 March. We already have somewhere to stay."
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: arrival.needsTransfer
      - say: "we'll just take a matatu"
        fields: { arrival.needsTransfer: false }
        items: { arrival.transfer: declined }
        asking: guest.name

  - name: own way
    category: decline
    steps:
      - say: "2 of us, 12 to 14 March. We already have somewhere to stay."
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: arrival.needsTransfer
      - say: "we'll make our own way there thanks"
        fields: { arrival.needsTransfer: false }
        items: { arrival.transfer: declined, arrival.flight: inapplicable }
        asking: guest.name

  - name: friend collects
    category: decline
    steps:
      - say: "2 of us, 12 to 14 March. We already have somewhere to stay."
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: arrival.needsTransfer
      - say: "my brother is picking us up from the airport"
        fields: { arrival.needsTransfer: false, trip.partySize: 2 }
        asking: guest.name

  - name: self drive then reopen
    category: decline
    steps:
      - say: "its a self-drive trip"
        fields: { arrival.needsTransfer: false }
      - say: "car's broken down, so please book us a transfer"
        fields: { arrival.needsTransfer: true }
        items: { arrival.transfer: done }

  - name: stay reopened
    category: decline
    steps:
      - say: "lodging is taken care of"
        items: { stay.preferences: declined, stay.property: declined }
      - say: "our booking fell through, can you help us find a place to stay?"
        items: { stay.preferences: pending, stay.property: pending }

  - name: flight first
    category: held
    steps:
      - say: "fyi we fly in on KL 565, lands 20:15"
        fields: { arrival.needsTransfer: null }
        held: { arrival.flightNumber: "KL565", arrival.landingTime: "20:15" }
      - say: "go ahead and set up an airport pickup"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: "KL565", arrival.landingTime: "20:15" }

  - name: hire car and back
    category: held
    steps:
      - say: "need an airport shuttle, flight QR1335 landing 7:05 am"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: "QR1335", arrival.landingTime: "07:05" }
      - say: "forget the shuttle, we're hiring a 4x4"
        fields: { arrival.needsTransfer: false }
        held: { arrival.flightNumber: "QR1335", arrival.landingTime: "07:05" }
      - say: "hire place let us down. put the transfer back on please"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: "QR1335", arrival.landingTime: "07:05" }

  - name: flight while driving
    category: held
    steps:
      - say: "we're picking up a rental car"
        fields: { arrival.needsTransfer: false }
      - say: "our flight's TK607 if you need it"
        fields: { arrival.needsTransfer: false }
        held: { arrival.flightNumber: "TK607" }

  - name: a question leaves it held
    category: held
    steps:
      - say: "flight number is LH590"
        fields: { arrival.needsTransfer: null }
        held: { arrival.flightNumber: "LH590" }
      - say: "how long does the transfer take?"
        fields: { arrival.needsTransfer: null }
        held: { arrival.flightNumber: "LH590" }
      - say: "alright sign us up for the transfer"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: "LH590" }

  - name: transfer called off
    category: held
    steps:
      - say: "2 of us, 12 to 14 March. We already have somewhere to stay. We need a transfer."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-03-12",
            trip.departureDate: "2027-03-14",
            arrival.needsTransfer: true,
          }
        asking: arrival.flightNumber
      - say: "EK719 at 14:15"
        fields: { arrival.flightNumber: "EK719", arrival.landingTime: "14:15" }
      - say: "we wont be needing the pickup anymore"
        fields: { arrival.needsTransfer: false }
        held: { arrival.flightNumber: "EK719", arrival.landingTime: "14:15" }

  - name: take that back
    category: undo
    steps:
      - say: "we're a group of 6"
        fields: { trip.partySize: 6 }
      - say: "make it 9"
        fields: { trip.partySize: 9 }
      - say: "wait, i take that back"
        fields: { trip.partySize: 6 }

  - name: scratch that
    category: undo
    steps:
      - say: "somewhere lively"
        fields: { stay.atmosphere: lively }
      - say: "a camp for 4 people"
        fields: { stay.kind: camp, trip.partySize: 4 }
      - say: "scratch that"
        fields: { stay.kind: null, trip.partySize: null, stay.atmosphere: lively }

  - name: revert and redo
    category: undo
    steps:
      - say: "2 of us, 12 to 14 March"
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: stay.atmosphere
      - say: "leaving on 16 March instead"
        fields: { trip.departureDate: "2027-03-16" }
      - say: "pls revert my last change"
        fields: { trip.departureDate: "2027-03-14", trip.arrivalDate: "2027-03-12" }
      - say: "actually redo it"
        fields: { trip.departureDate: "2027-03-16" }

  - name: put it back
    category: undo
    steps:
      - say: "cottage"
        fields: { stay.kind: cottage }
      - say: "change it to a lodge"
        fields: { stay.kind: lodge }
      - say: "no, put it back how it was"
        fields: { stay.kind: cottage }

  - name: ignore last message
    category: undo
    steps:
      - say: "3 adults"
        fields: { trip.partySize: 3 }
      - say: "arriving 20 March"
        fields: { trip.arrivalDate: "2027-03-20" }
      - say: "sorry ignore my last message"
        fields: { trip.arrivalDate: null, trip.partySize: 3 }

  - name: not an undo
    category: undo
    steps:
      - say: "four of us"
        fields: { trip.partySize: 4 }
      - say: "dont undo anything, thats all correct"
        fields: { trip.partySize: 4 }
      - say: "what does undo do?"
        fields: { trip.partySize: 4 }

  - name: possibly a lift
    category: hedges
    steps:
      - say: "we may possibly want an airport pickup"
        fields: { arrival.needsTransfer: null }
        facts: { needsTransfer: tentative }
      - say: "ok yes we definitely want the pickup"
        fields: { arrival.needsTransfer: true }

  - name: ish
    category: hedges
    steps:
      - say: "12 to 14 March"
        fields: { trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: trip.partySize
      - say: "8ish, could be more"
        fields: { trip.partySize: null }
      - say: "confirmed now, 10 people"
        fields: { trip.partySize: 10 }

  - name: hedge keeps firm
    category: hedges
    steps:
      - say: "we are 4"
        fields: { trip.partySize: 4 }
      - say: "might end up being 5 of us"
        fields: { trip.partySize: 4 }
      - say: "perhaps 6 people even"
        fields: { trip.partySize: 4 }

  - name: pencilled dates
    category: hedges
    steps:
      - say: "tentatively 9 to 11 April"
        fields: { trip.arrivalDate: null, trip.departureDate: null }
      - say: "ok locked in: 9 to 11 April"
        fields: { trip.arrivalDate: "2027-04-09", trip.departureDate: "2027-04-11" }

  - name: leaning
    category: hedges
    steps:
      - say: "leaning towards a camp but not decided"
        fields: { stay.kind: null }
      - say: "we'll most likely drive"
        fields: { arrival.needsTransfer: null }

  - name: hedge covers one clause
    category: hedges
    steps:
      - say: "3 of us for sure, arriving 12 March, and prob a cottage"
        fields: { trip.partySize: 3, trip.arrivalDate: "2027-03-12", stay.kind: null }
      - say: "chances are we'll leave on the 15th"
        fields: { trip.departureDate: null, trip.arrivalDate: "2027-03-12" }

  - name: either or
    category: hedges
    steps:
      - say: "12 to 14 March"
        fields: { trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: trip.partySize
      - say: "either 4 or 5"
        fields: { trip.partySize: null }
      - say: "ok its 5"
        fields: { trip.partySize: 5 }

  - name: anything but
    category: negation
    steps:
      - say: "anything but a camp"
        fields: { stay.kind: null }
      - say: "a lodge rather than a cottage"
        fields: { stay.kind: lodge }

  - name: not lively
    category: negation
    steps:
      - say: "we dont want anywhere lively, peace and quiet please"
        fields: { stay.atmosphere: quiet }
      - say: "my wife hates camping"
        fields: { stay.kind: null }

  - name: amenities ruled out
    category: negation
    steps:
      - say: "not bothered about wifi"
        fields: { stay.amenities: null }
      - say: "pool yes, parking no"
        fields: { stay.amenities: [pool] }

  - name: wont have a car
    category: negation
    steps:
      - say: "we wont have a car so a pickup would be great"
        fields: { arrival.needsTransfer: true }
      - say: "please dont cancel the transfer"
        fields: { arrival.needsTransfer: true }

  - name: days ruled out
    category: negation
    steps:
      - say: "saturday doesnt work for us"
        fields: { trip.arrivalDate: null, trip.departureDate: null }
      - say: "not the 12th, we arrive on the 13th of March"
        fields: { trip.arrivalDate: "2027-03-13", trip.departureDate: null }

  - name: no kids
    category: negation
    steps:
      - say: "12 to 14 March"
        fields: { trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: trip.partySize
      - say: "no kids, just 2 adults"
        fields: { trip.partySize: 2 }
      - say: "we havent got anywhere to stay yet"
        items: { stay.property: pending }

  - name: not for work
    category: negation
    steps:
      - say: "this isnt a business trip, purely a holiday"
        fields: { trip.purpose: leisure }
      - say: "transfer not required"
        fields: { arrival.needsTransfer: false }

  - name: coach party
    category: validation
    may: [trip.purpose]
    steps:
      - say: "we're a church group of 62, coming 9 April"
        fields: { trip.partySize: null, trip.arrivalDate: "2027-04-09" }
      - say: "numbers reduced, we are 38"
        fields: { trip.partySize: 38 }

  - name: zero and negative
    category: validation
    steps:
      - say: "12 to 14 March"
        fields: { trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: trip.partySize
      - say: "0"
        fields: { trip.partySize: null }
        asking: trip.partySize
      - say: "-2"
        fields: { trip.partySize: null }
        asking: trip.partySize
      - say: "2 lol"
        fields: { trip.partySize: 2 }

  - name: impossible day
    category: validation
    steps:
      - say: "check in 30 Feb 2028"
        fields: { trip.arrivalDate: null }
        asking: trip.arrivalDate
      - say: "check in 15/01/2027"
        fields: { trip.arrivalDate: null }
        asking: trip.arrivalDate
      - say: "check in 15/04/2027"
        fields: { trip.arrivalDate: "2027-04-15" }
        asking: trip.departureDate

  - name: checkout before checkin
    category: validation
    steps:
      - say: "checking in 20 March"
        fields: { trip.arrivalDate: "2027-03-20" }
      - say: "checking out 18 March 2027"
        fields: { trip.departureDate: null, trip.arrivalDate: "2027-03-20" }
        asking: trip.departureDate
      - say: "doh, 22 March"
        fields: { trip.departureDate: "2027-03-22", trip.arrivalDate: "2027-03-20" }

  - name: bad email
    category: validation
    steps:
      - say: "2 of us, 12 to 14 March. We already have somewhere to stay and we're driving."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-03-12",
            trip.departureDate: "2027-03-14",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "Njeri Kamau"
        fields: { guest.name: "Njeri Kamau" }
      - say: "njeri@gmail"
        fields: { guest.email: null, guest.name: "Njeri Kamau" }
        asking: guest.email
      - say: "njeri@example.com, cell 0712"
        fields: { guest.email: "njeri@example.com", guest.phone: null }

  - name: bad time
    category: validation
    steps:
      - say: "2 of us, 12 to 14 March. We already have somewhere to stay. We need a transfer."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-03-12",
            trip.departureDate: "2027-03-14",
            arrival.needsTransfer: true,
          }
        asking: arrival.flightNumber
      - say: "kq117"
        fields: { arrival.flightNumber: "KQ117" }
        asking: arrival.landingTime
      - say: "27:15"
        fields: { arrival.landingTime: null }
        asking: arrival.landingTime
      - say: "half past six in the evening"
        fields: { arrival.landingTime: "18:30" }

  - name: short weekdays
    category: dates
    steps:
      - say: "coming down this fri, back on sun"
        fields: { trip.arrivalDate: "2027-03-05", trip.departureDate: "2027-03-07" }
      - say: "2 adults"
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-03-05", trip.departureDate: "2027-03-07" }

  - name: day after tomorrow
    category: dates
    steps:
      - say: "we arrive the day after tomorrow"
        fields: { trip.arrivalDate: "2027-03-05" }
      - say: "staying a week"
        fields: { trip.departureDate: "2027-03-12", trip.arrivalDate: "2027-03-05", trip.partySize: null }

  - name: day first range
    category: dates
    steps:
      - say: "06/04 - 09/04"
        fields: { trip.arrivalDate: "2027-04-06", trip.departureDate: "2027-04-09" }
      - say: "x3 people"
        fields: { trip.partySize: 3 }

  - name: fortnight
    category: dates
    steps:
      - say: "arriving in two weeks"
        fields: { trip.arrivalDate: "2027-03-17", trip.partySize: null }
      - say: "a fortnight"
        fields: { trip.departureDate: "2027-03-31", trip.arrivalDate: "2027-03-17" }

  - name: across months
    category: dates
    steps:
      - say: "Mar 30 thru Apr 2"
        fields: { trip.arrivalDate: "2027-03-30", trip.departureDate: "2027-04-02" }
      - say: "my birthday is on 1 April btw"
        fields: { trip.arrivalDate: "2027-03-30", trip.departureDate: "2027-04-02" }

  - name: nights first
    category: dates
    steps:
      - say: "3 nites from 15th april"
        fields: { trip.arrivalDate: "2027-04-15", trip.departureDate: "2027-04-18", trip.partySize: null }
      - say: "make that 4 nights"
        fields: { trip.arrivalDate: "2027-04-15", trip.departureDate: "2027-04-19", trip.partySize: null }

  - name: spelled ordinals
    category: dates
    steps:
      - say: "the twenty-first of May"
        fields: { trip.arrivalDate: "2027-05-21" }
        asking: trip.departureDate
      - say: "just the one night"
        fields: { trip.departureDate: "2027-05-22", trip.partySize: null }

  - name: tmrw
    category: dates
    steps:
      - say: "arriving tmrw"
        fields: { trip.arrivalDate: "2027-03-04" }
      - say: "till monday"
        fields: { trip.departureDate: "2027-03-08", trip.arrivalDate: "2027-03-04" }

  - name: rain and distance
    category: knowledge
    steps:
      - say: "does it rain much in april"
        fields: { trip.arrivalDate: null }
        reply: "rain"
      - say: "how far is it from nairobi"
        fields: { arrival.needsTransfer: null }
        reply: "km|kilomet|hour"

  - name: bikes and toddlers
    category: knowledge
    steps:
      - say: "can we rent bikes at Hells Gate"
        fields: { arrival.needsTransfer: null }
        reply: "bik|cycl|bicycle"
      - say: "is it ok for a 2 year old?"
        fields: { trip.partySize: null }
        reply: "child|kid|toddler|famil"

  - name: cash and hike
    category: knowledge
    steps:
      - say: "should i bring cash or are cards ok"
        reply: "cash|card"
      - say: "how tough is the longonot hike"
        reply: "longonot"
        asking: trip.arrivalDate

  - name: statement asks
    category: knowledge
    steps:
      - say: "tell me about the boat trips"
        reply: "boat"
        asking: trip.arrivalDate
      - say: "any info on crescent island pls"
        reply: "crescent"
        asking: trip.arrivalDate

  - name: outside the guide
    category: knowledge
    steps:
      - say: "is there a chess club that meets nearby?"
        reply: "person|human|someone|somebody|team|colleague|staff|operator|agent"
      - say: "who can fix a cracked laptop screen?"
        reply: "person|human|someone|somebody|team|colleague|staff|operator|agent"

  - name: company retreat
    category: revision
    steps:
      - say: "its a company retreat"
        fields: { trip.purpose: work }
        items: { work.invoice: pending }
      - say: "please invoice Acacia Byte Ltd"
        fields: { work.company: "~Acacia Byte" }
      - say: "we'll need a conference room too"
        fields: { work.meetingRoom: true }
        items: { work.meeting: done }

  - name: on business
    category: revision
    steps:
      - say: "2 of us, 12 to 14 March. We already have somewhere to stay and we're driving."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-03-12",
            trip.departureDate: "2027-03-14",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "should mention im travelling on business"
        fields: { trip.purpose: work, guest.name: null }
        asking: work.company
      - say: "Mawingu & Sons"
        fields: { work.company: "~Mawingu & Sons" }
        asking: work.meetingRoom
      - say: "nope, wont need one"
        fields: { work.meetingRoom: false, arrival.needsTransfer: false }
        asking: guest.name

  - name: work to vacation
    category: revision
    steps:
      - say: "Work trip. I work for Northwind Freight"
        fields: { trip.purpose: work, work.company: "~Northwind Freight" }
      - say: "the work part got cancelled, we're making it a vacation"
        fields: { trip.purpose: leisure }
        held: { work.company: "~Northwind Freight" }
        items: { work.invoice: retired }

  - name: time off work
    category: revision
    steps:
      - say: "finally got some time off work so this is a proper holiday"
        fields: { trip.purpose: leisure }
      - say: "does that work for you?"
        fields: { trip.purpose: leisure }

  - name: team building
    category: revision
    steps:
      - say: "we're organising a staff team building for 25 people"
        savedOrAsked: { trip.partySize: 25 }
        flags: []
      - say: "yes"
        fields: { trip.purpose: work, trip.partySize: 25 }
      - say: "no meeting room needed"
        fields: { work.meetingRoom: false, trip.purpose: work }

  - name: other numbers
    category: near-misses
    steps:
      - say: "12 to 14 March"
        fields: { trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: trip.partySize
      - say: "my daughter is 6"
        fields: { trip.partySize: null }
        asking: trip.partySize
      - say: "we'll have 4 suitcases"
        fields: { trip.partySize: null }
        asking: trip.partySize
      - say: "give me 5 mins"
        fields: { trip.partySize: null }
        asking: trip.partySize

  - name: past trips
    category: near-misses
    steps:
      - say: "last time we came there were 8 of us and we stayed in a lodge"
        fields: { trip.partySize: null, stay.kind: null }
      - say: "we drove that time and it took forever"
        fields: { arrival.needsTransfer: null }

  - name: other peoples plans
    category: near-misses
    steps:
      - say: "my colleague is flying in on KQ102 on 10 March for her own trip"
        fields: { arrival.flightNumber: null, trip.arrivalDate: null, trip.purpose: null }
      - say: "our neighbours always rent a cottage with a pool"
        fields: { stay.kind: null, stay.amenities: null, arrival.needsTransfer: null }

  - name: hypotheticals
    category: near-misses
    steps:
      - say: "2 of us, 12 to 14 March"
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-14" }
        asking: stay.atmosphere
      - say: "suppose we stayed till the 16th, would that be pricier"
        fields: { trip.departureDate: "2027-03-14" }
      - say: "if we were to rent a car is parking easy"
        fields: { arrival.needsTransfer: null, stay.amenities: null }
      - say: "just wondering whether 10 people would fit in one boat"
        fields: { trip.partySize: 2 }

  - name: words in other senses
    category: near-misses
    steps:
      - say: "sorry ive been quiet, work has been mad"
        fields: { stay.atmosphere: null, trip.purpose: null }
      - say: "my wifi keeps dropping so bear with me"
        fields: { stay.amenities: null }
      - say: "this planning is driving me nuts"
        fields: { arrival.needsTransfer: null }

  - name: not names
    category: near-misses
    steps:
      - say: "2 of us, 12 to 14 March. We already have somewhere to stay and we're driving."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-03-12",
            trip.departureDate: "2027-03-14",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "Sounds Good"
        fields: { guest.name: null }
        asking: guest.name
      - say: "why do you need it"
        fields: { guest.name: null }
        asking: guest.name
      - say: "im really excited"
        fields: { guest.name: null }
        asking: guest.name

  - name: bank transfer and passport
    category: near-misses
    steps:
      - say: "can i pay by bank transfer"
        fields: { arrival.needsTransfer: null }
      - say: "my passport expires 14 June"
        fields: { trip.arrivalDate: null, trip.departureDate: null }
      - say: "i need to lodge a complaint about your website"
        fields: { stay.kind: null }
