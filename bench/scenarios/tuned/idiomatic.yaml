# Model-written and model-labelled, without sight of the product.
# The readers were since tuned on it, so its score overstates.
workflow: naivasha
now: "2027-03-03T09:00:00+03:00"
scenarios:
  - name: an opening with a hedge and a question, through to ready (a)
    category: digressions
    steps:
      - say: "Good morning. Four of us will be getting in on Saturday, and we may want an airport pickup. First, though, do you have anywhere peaceful to stay?"
        fields:
          {
            trip.arrivalDate: "2027-03-06",
            trip.partySize: 4,
            stay.atmosphere: quiet,
            trip.departureDate: null,
            arrival.needsTransfer: null,
          }
        facts: { needsTransfer: tentative, arrivalDate: stated }
        reply: "Fever Tree|Papyrus|Colobus|Obsidian"
        asking: trip.departureDate
        ready: false
      - say: "We'll stay until Tuesday."
        fields: { trip.departureDate: "2027-03-09", trip.arrivalDate: "2027-03-06" }
        goals: { trip: complete }
        asking: stay.kind
      - say: "We have no preference, really."
        fields: { stay.kind: any, stay.atmosphere: quiet }
        items: { stay.preferences: done }
        asking: stay.property
      - say: "Papyrus Cottage sounds lovely, we'll take that."
        fields: { stay.property: papyrusCottage, arrival.needsTransfer: null }
        goals: { stay: complete }
        asking: arrival.needsTransfer
      - say: "Yes, we would."
        fields: { arrival.needsTransfer: true, arrival.pickupDate: "2027-03-06" }
        items: { arrival.transfer: done }
        asking: arrival.flightNumber
      - say: "My husband has the tickets, so I'll have to get back to you on that."
        fields: { arrival.flightNumber: null, arrival.landingTime: null, arrival.needsTransfer: true }
        items: { arrival.flight: deferred }
        approvals: []
        asking: guest.name
      - say: "He's just sent them over: TK 607, due in at 3:25am."
        fields: { arrival.flightNumber: TK607, arrival.landingTime: "03:25", guest.name: null }
        items: { arrival.flight: done, arrival.booking: pending }
        approvals: [bookTransfer]
        inbox: []
        asking: guest.name
      - say: "Please put it under Miriam Okafor."
        fields: { guest.name: Miriam Okafor }
        asking: guest.email
      - say: "You can reach me on 0733 456 120 or at miriam.okafor@example.com."
        fields: { guest.email: miriam.okafor@example.com, guest.phone: "+254733456120" }
        items: { guest.contact: done }
        ready: false
      - approve: bookTransfer
        approvals: []
        inbox: [transfer]
        items: { arrival.booking: pending }
        ready: false
      - succeed: transfer
        inbox: []
        flags: []
        items: { arrival.booking: done }
        goals: { trip: complete, stay: complete, arrival: complete, guest: complete }
        ready: true

  - name: an opening with a hedge and a question, through to ready (b)
    category: digressions
    steps:
      - say: "hey! got anywhere lively to stay? theres 5 of us coming on the 18th of march, possibly needing a transfer too"
        fields:
          {
            trip.arrivalDate: "2027-03-18",
            trip.partySize: 5,
            stay.atmosphere: lively,
            trip.departureDate: null,
            arrival.needsTransfer: null,
          }
        facts: { needsTransfer: tentative, arrivalDate: stated }
        reply: "Pelican|Kingfisher|Jacana"
        asking: trip.departureDate
        ready: false
      - say: "staying 3 nights"
        fields: { trip.departureDate: "2027-03-21", trip.partySize: 5 }
        goals: { trip: complete }
        asking: stay.kind
      - say: "dont mind tbh"
        fields: { stay.kind: any, stay.atmosphere: lively }
        items: { stay.preferences: done }
        asking: stay.property
      - say: "lets go with the second"
        fields:
          {
            stay.property: "*",
            trip.partySize: 5,
            trip.arrivalDate: "2027-03-18",
            arrival.needsTransfer: null,
          }
        goals: { stay: complete }
        asking: arrival.needsTransfer
      - say: "yep 👍"
        fields: { arrival.needsTransfer: true, arrival.pickupDate: "2027-03-18" }
        items: { arrival.transfer: done }
        asking: arrival.flightNumber
      - say: "dont have it on me, can we come back to that"
        fields: { arrival.flightNumber: null, arrival.landingTime: null, arrival.needsTransfer: true }
        items: { arrival.flight: deferred }
        approvals: []
        asking: guest.name
      - say: "oh wait here it is, we land 8.45pm on lh590"
        fields: { arrival.flightNumber: LH590, arrival.landingTime: "20:45", guest.name: null }
        items: { arrival.flight: done, arrival.booking: pending }
        approvals: [bookTransfer]
        inbox: []
        asking: guest.name
      - say: "jonas brandt"
        fields: { guest.name: Jonas Brandt }
        asking: guest.email
      - say: "jbrandt@example.org / +254 701 223 344"
        fields: { guest.email: jbrandt@example.org, guest.phone: "+254701223344" }
        items: { guest.contact: done }
        ready: false
      - approve: bookTransfer
        approvals: []
        inbox: [transfer]
        items: { arrival.booking: pending }
        ready: false
      - succeed: transfer
        inbox: []
        flags: []
        items: { arrival.booking: done }
        goals: { trip: complete, stay: complete, arrival: complete, guest: complete }
        ready: true

  - name: the open question survives a side question (a)
    category: digressions
    steps:
      - say: "Hello there, we'd like to visit from 8 April until 11 April."
        fields: { trip.arrivalDate: "2027-04-08", trip.departureDate: "2027-04-11" }
        asking: trip.partySize
      - say: "Before I answer, are 2 hours enough for Crescent Island?"
        fields: { trip.partySize: null }
        reply: "two hours|2 hours"
        asking: trip.partySize
      - say: "That's good to know, thank you."
        fields: { trip.partySize: null }
        asking: trip.partySize
      - say: "What should we pack? There will be six of us, by the way."
        fields: { trip.partySize: 6, trip.arrivalDate: "2027-04-08" }
        reply: "layer|jacket|shoes|sunscreen"
        asking: stay.atmosphere

  - name: the open question survives a side question (b)
    category: digressions
    steps:
      - say: "in on march 23, out on march 26"
        fields: { trip.arrivalDate: "2027-03-23", trip.departureDate: "2027-03-26" }
        asking: trip.partySize
      - say: "quick q, is it ok for a 10 yr old to swim in the lake"
        fields: { trip.partySize: null }
        reply: "swim|hippo|shore"
        asking: trip.partySize
      - say: "yikes 😅 noted"
        fields: { trip.partySize: null }
        asking: trip.partySize
      - say: "we're 3. do places take mpesa?"
        fields: { trip.partySize: 3, trip.arrivalDate: "2027-03-23" }
        reply: "m-?pesa"
        asking: stay.atmosphere

  - name: one message answers nearly everything (a)
    category: early-answers
    may: [trip.purpose]
    steps:
      - say: "Good afternoon. We're after a lively lodge with a swimming pool, for no more than KES 20,000 per night. We are three adults and two children, checking in on 2 April and checking out on 5 April, and we'll come in our own car."
        fields:
          trip.arrivalDate: "2027-04-02"
          trip.departureDate: "2027-04-05"
          trip.partySize: 5
          stay.atmosphere: lively
          stay.kind: lodge
          stay.amenities: [pool]
          stay.budget: "*"
          arrival.needsTransfer: false
        items: { trip.dates: done, trip.party: done, stay.preferences: done, arrival.transfer: declined }
        asking: stay.property

  - name: one message answers nearly everything (b)
    category: early-answers
    may: [trip.purpose]
    steps:
      - say: "driving up from nairobi 26-29 march, me my husband and our daughter. want a calm tented camp w/ lake view, 10k ksh a night max"
        fields:
          trip.arrivalDate: "2027-03-26"
          trip.departureDate: "2027-03-29"
          trip.partySize: 3
          stay.atmosphere: quiet
          stay.kind: camp
          stay.amenities: [lakeView]
          stay.budget: "*"
          arrival.needsTransfer: false
        items: { trip.dates: done, trip.party: done, stay.preferences: done, arrival.transfer: declined }
        asking: stay.property

  - name: answers out of order are kept and skipped (a)
    category: early-answers
    may: [trip.purpose]
    steps:
      - say: "Hello! Our neighbours rented a cottage by the lake with their 3 children and haven't stopped talking about it."
        fields: { stay.kind: null, trip.partySize: null }
        asking: trip.arrivalDate
      - say: "It will be my partner and I."
        fields: { trip.partySize: 2 }
        asking: trip.arrivalDate
      - say: "We'll have 4 suitcases with us."
        fields: { trip.partySize: 2 }
      - say: "A quiet camp would suit us best."
        fields: { stay.kind: camp, stay.atmosphere: quiet }
        asking: trip.arrivalDate
      - say: "From 14 May through 17 May."
        fields: { trip.arrivalDate: "2027-05-14", trip.departureDate: "2027-05-17" }
        asking: stay.property

  - name: answers out of order are kept and skipped (b)
    category: early-answers
    may: [trip.purpose]
    steps:
      - say: "a guy i know did a lodge in naivasha with 8 mates, said it was amazing"
        fields: { stay.kind: null, trip.partySize: null }
        asking: trip.arrivalDate
      - say: "cottage for us pls, somewhere with a bit of a buzz"
        fields: { stay.kind: cottage, stay.atmosphere: lively }
        asking: trip.arrivalDate
      - say: "we've got 2 dogs btw"
        fields: { trip.partySize: null }
      - say: "me plus 3 friends"
        fields: { trip.partySize: 4 }
        asking: trip.arrivalDate
      - say: "apr 16 - apr 18"
        fields: { trip.arrivalDate: "2027-04-16", trip.departureDate: "2027-04-18" }
        asking: stay.property

  - name: a pasted itinerary gives the flight and the landing (a)
    category: early-answers
    steps:
      - say: "Could you arrange a transfer from the airport for us? Our stay is 6 April to 10 April."
        fields:
          { trip.arrivalDate: "2027-04-06", trip.departureDate: "2027-04-10", arrival.needsTransfer: true }
        asking: trip.partySize
      - say: |
          Here is what the airline sent:

          E-ticket receipt
          Confirmation code: HMZKDL
          KLM flight KL 565, Economy, seat 31C
          From: Amsterdam Schiphol (AMS)
          Departure: Tuesday 6 April 2027, 12:15
          To: Nairobi Jomo Kenyatta (NBO)
          Arrival: Tuesday 6 April 2027, 21:25
          Checked bags: 1
        fields:
          arrival.flightNumber: KL565
          arrival.landingTime: "21:25"
          trip.arrivalDate: "2027-04-06"
          trip.departureDate: "2027-04-10"
          trip.partySize: null
        items: { arrival.flight: done }
        approvals: []
        asking: trip.partySize

  - name: a pasted itinerary gives the flight and the landing (b)
    category: early-answers
    steps:
      - say: "need an airport pickup. coming 20 march, going home 25 march"
        fields:
          { trip.arrivalDate: "2027-03-20", trip.departureDate: "2027-03-25", arrival.needsTransfer: true }
        asking: trip.partySize
      - say: |
          ---------- Forwarded message ----------
          Subject: Your Emirates itinerary (ref PLQWRT)
          EK719 Dubai to Nairobi
          Depart DXB 20 Mar 2027 10:30 AM, Terminal 3
          Arrive NBO 20 Mar 2027 2:40 PM, Terminal 1B
          Duration 5h 10m
          Allowance 30kg
        fields:
          arrival.flightNumber: EK719
          arrival.landingTime: "14:40"
          trip.arrivalDate: "2027-03-20"
          trip.departureDate: "2027-03-25"
          trip.partySize: null
        items: { arrival.flight: done }
        approvals: []
        asking: trip.partySize

  - name: a correction leaves the other answers alone (a)
    category: corrections
    steps:
      - say: "We are a party of five, arriving on 7 April and departing on 10 April."
        fields: { trip.partySize: 5, trip.arrivalDate: "2027-04-07", trip.departureDate: "2027-04-10" }
      - say: "Could you move our departure to the 12th, please?"
        fields: { trip.departureDate: "2027-04-12", trip.arrivalDate: "2027-04-07", trip.partySize: 5 }
      - say: "Just out of interest, would eight people need a second room?"
        fields: { trip.partySize: 5 }
      - say: "I miscounted, I’m afraid. It’s seven of us rather than five."
        fields: { trip.partySize: 7, trip.arrivalDate: "2027-04-07", trip.departureDate: "2027-04-12" }

  - name: a correction leaves the other answers alone (b)
    category: corrections
    steps:
      - say: "18 to 21 march, 4 ppl"
        fields: { trip.partySize: 4, trip.arrivalDate: "2027-03-18", trip.departureDate: "2027-03-21" }
      - say: "if it was only 2 of us would it be cheaper"
        fields: { trip.partySize: 4 }
      - say: "someone dropped out so its 3 of us now"
        fields: { trip.partySize: 3, trip.arrivalDate: "2027-03-18", trip.departureDate: "2027-03-21" }
      - say: "also we get in on the 17th not the 18th"
        fields: { trip.arrivalDate: "2027-03-17", trip.departureDate: "2027-03-21", trip.partySize: 3 }

  - name: a later arrival overtakes the departure (a)
    category: corrections
    steps:
      - say: "There are four of us and our dates are 15 to 18 March."
        fields: { trip.arrivalDate: "2027-03-15", trip.departureDate: "2027-03-18", trip.partySize: 4 }
      - say: "Something has come up and we have to push our arrival back to 24 March."
        fields: { trip.arrivalDate: "2027-03-24", trip.departureDate: null, trip.partySize: 4 }
        items: { trip.dates: pending }
        asking: trip.departureDate
      - say: "On the 27th."
        fields: { trip.arrivalDate: "2027-03-24", trip.departureDate: "2027-03-27" }
        items: { trip.dates: done }

  - name: a later arrival overtakes the departure (b)
    category: corrections
    steps:
      - say: "3 guests, april 1 till april 4"
        fields: { trip.arrivalDate: "2027-04-01", trip.departureDate: "2027-04-04", trip.partySize: 3 }
      - say: "ugh flights moved, arriving april 9 now"
        fields: { trip.arrivalDate: "2027-04-09", trip.departureDate: null, trip.partySize: 3 }
        items: { trip.dates: pending }
        asking: trip.departureDate
      - say: "april 13th"
        fields: { trip.arrivalDate: "2027-04-09", trip.departureDate: "2027-04-13" }
        items: { trip.dates: done }

  - name: an entry is removed and an answer is taken back (a)
    category: corrections
    steps:
      - say: "Wi-Fi, a swimming pool and parking are all essential. We're a group of seven."
        fields: { trip.partySize: 7, stay.amenities: [wifi, pool, parking] }
        items: { trip.party: done }
      - say: "On reflection, we can do without the pool."
        fields: { stay.amenities: [wifi, parking] }
      - say: "My colleague is going separately in June with a group of ten."
        fields: { trip.partySize: 7, trip.arrivalDate: null }
      - say: "Would you clear the group size for me? That figure wasn't right."
        fields: { trip.partySize: null, stay.amenities: [wifi, parking] }
        items: { trip.party: pending }

  - name: an entry is removed and an answer is taken back (b)
    category: corrections
    steps:
      - say: "6 people. must haves: lake view, wifi, pool"
        fields: { trip.partySize: 6, stay.amenities: [lakeView, wifi, pool] }
        items: { trip.party: done }
      - say: "lol my brothers trip to diani just went up to 9 people"
        fields: { trip.partySize: 6 }
      - say: "take wifi off the list"
        fields: { stay.amenities: [lakeView, pool] }
      - say: "forget what i said about how many we are, that was wrong"
        fields: { trip.partySize: null, stay.amenities: [lakeView, pool] }
        items: { trip.party: pending }

  - name: a party size put off blocks only ready (a)
    category: deferral
    steps:
      - say: "Our accommodation is taken care of and we'll be bringing our own car. We arrive on 9 April and leave on 12 April."
        fields:
          { trip.arrivalDate: "2027-04-09", trip.departureDate: "2027-04-12", arrival.needsTransfer: false }
        asking: trip.partySize
      - say: "Does it tend to rain later in the afternoon?"
        fields: { trip.partySize: null }
        items: { trip.party: pending }
        asking: trip.partySize
      - say: "I'm still waiting to hear from a few people. May I confirm the numbers next week?"
        fields: { trip.partySize: null, trip.arrivalDate: "2027-04-09" }
        items: { trip.party: deferred }
        goals: { trip: complete }
        asking: guest.name
      - say: "The name is Ruth Chebet and my email address is ruth.chebet@example.com."
        fields: { guest.name: Ruth Chebet, guest.email: ruth.chebet@example.com }
        items: { guest.contact: done, trip.party: deferred }
        ready: false
      - say: "Everyone has replied now, and we will be nine in total."
        fields: { trip.partySize: 9 }
        items: { trip.party: done }
        ready: true

  - name: a party size put off blocks only ready (b)
    category: deferral
    steps:
      - say: "march 13-15, self driving, already got an airbnb"
        fields:
          { trip.arrivalDate: "2027-03-13", trip.departureDate: "2027-03-15", arrival.needsTransfer: false }
        asking: trip.partySize
      - say: "can we skip the gorge if we do hells gate?"
        fields: { trip.partySize: null }
        items: { trip.party: pending }
        asking: trip.partySize
      - say: "no idea how many yet, skip that for now"
        fields: { trip.partySize: null }
        items: { trip.party: deferred }
        goals: { trip: complete }
        asking: guest.name
      - say: "Dev Raman, dev.raman@example.net"
        fields: { guest.name: Dev Raman, guest.email: dev.raman@example.net }
        items: { guest.contact: done, trip.party: deferred }
        ready: false
      - say: "final headcount is 4"
        fields: { trip.partySize: 4 }
        items: { trip.party: done }
        ready: true

  - name: the name can't wait (a)
    category: deferral
    steps:
      - say: "We have booked a hotel ourselves, for three people from 22 to 25 March."
        fields: { trip.partySize: 3, trip.arrivalDate: "2027-03-22", trip.departureDate: "2027-03-25" }
        asking: arrival.needsTransfer
      - say: "That won't be necessary, thank you."
        fields: { arrival.needsTransfer: false }
        asking: guest.name
      - say: "Could we leave that until another time?"
        fields: { guest.name: null }
        items: { guest.contact: pending }
        asking: guest.name
        ready: false

  - name: the name can't wait (b)
    category: deferral
    steps:
      - say: "april 3 to 5, five of us, staying at my aunts so no room needed"
        fields: { trip.partySize: 5, trip.arrivalDate: "2027-04-03", trip.departureDate: "2027-04-05" }
        asking: arrival.needsTransfer
      - say: "nah"
        fields: { arrival.needsTransfer: false }
        asking: guest.name
      - say: "ask me later"
        fields: { guest.name: null }
        items: { guest.contact: pending }
        asking: guest.name
        ready: false

  - name: ready with no stay and no transfer (a)
    category: decline
    steps:
      - say: "I'll be travelling alone, from 15 April to 19 April."
        fields: { trip.partySize: 1, trip.arrivalDate: "2027-04-15", trip.departureDate: "2027-04-19" }
        asking: stay.atmosphere
      - say: "Neither, thanks. I've arranged my own accommodation."
        fields: { stay.atmosphere: null, stay.kind: null, stay.property: null }
        items: { stay.preferences: declined, stay.property: declined }
        goals: { stay: complete }
        asking: arrival.needsTransfer
      - say: "I have a hire car waiting at the airport."
        fields: { arrival.needsTransfer: false }
        items: { arrival.transfer: declined, arrival.flight: inapplicable, arrival.booking: inapplicable }
        asking: guest.name
      - say: "It's Callum O'Rourke."
        fields: { guest.name: "Callum O'Rourke" }
        asking: guest.email
      - say: "I prefer not to share that."
        fields: { guest.email: null, guest.name: "Callum O'Rourke" }
        items: { guest.contact: pending }
        ready: false
      - say: "Fair enough. Use callum.orourke@example.com."
        fields: { guest.email: callum.orourke@example.com }
        approvals: []
        ready: true

  - name: ready with no stay and no transfer (b)
    category: decline
    may: [trip.purpose]
    steps:
      - say: "solo trip, 11th-13th march"
        fields: { trip.partySize: 1, trip.arrivalDate: "2027-03-11", trip.departureDate: "2027-03-13" }
        asking: stay.atmosphere
      - say: "oh im crashing at a friends place"
        fields: { stay.atmosphere: null, stay.kind: null, stay.property: null }
        items: { stay.preferences: declined, stay.property: declined }
        goals: { stay: complete }
        asking: arrival.needsTransfer
      - say: "ill drive myself"
        fields: { arrival.needsTransfer: false }
        items: { arrival.transfer: declined, arrival.flight: inapplicable, arrival.booking: inapplicable }
        asking: guest.name
      - say: "njeri kamau"
        fields: { guest.name: Njeri Kamau }
        asking: guest.email
      - say: "no email sorry, i hate spam"
        fields: { guest.email: null, guest.name: Njeri Kamau }
        items: { guest.contact: pending }
        ready: false
      - say: "fine 🙄 njeri.k@example.com"
        fields: { guest.email: njeri.k@example.com }
        approvals: []
        ready: true

  - name: a road question declines nothing and the stay reopens (a)
    category: decline
    may: [trip.purpose]
    steps:
      - say: "We won't be needing a place to stay, as my in-laws are putting us up."
        items: { stay.preferences: declined, stay.property: declined }
      - say: "Would one need a 4x4 to drive to the lake?"
        fields: { arrival.needsTransfer: null, trip.partySize: null }
        items: { arrival.transfer: pending }
      - say: "It turns out they haven't got room for us, so please do help us find accommodation."
        items: { stay.preferences: pending, stay.property: pending }

  - name: a road question declines nothing and the stay reopens (b)
    category: decline
    may: [trip.purpose]
    steps:
      - say: "hows the road if you rent a car?"
        fields: { arrival.needsTransfer: null }
        items: { arrival.transfer: pending }
      - say: "hotel's already booked so dont worry about that part"
        items: { stay.preferences: declined, stay.property: declined }
      - say: "bad news, the booking fell through 😩 we need a place to stay"
        items: { stay.preferences: pending, stay.property: pending }

  - name: an early flight is held until the transfer is wanted (a)
    category: held
    steps:
      - say: "Do you know whether KL565 is a direct flight?"
        fields: { arrival.flightNumber: null }
      - say: "We are booked on AF 814, which touches down at 8:55pm."
        held: { arrival.flightNumber: AF814, arrival.landingTime: "20:55" }
        fields: { arrival.needsTransfer: null }
      - say: "How long does the airport transfer take?"
        held: { arrival.flightNumber: AF814, arrival.landingTime: "20:55" }
        fields: { arrival.needsTransfer: null }
      - say: "In that case, please send a driver to meet us."
        fields: { arrival.needsTransfer: true, arrival.flightNumber: AF814, arrival.landingTime: "20:55" }
        items: { arrival.flight: done }

  - name: an early flight is held until the transfer is wanted (b)
    category: held
    steps:
      - say: "is ek721 usually on time"
        fields: { arrival.flightNumber: null }
      - say: "fyi we land at 10:35 on et 304"
        held: { arrival.flightNumber: ET304, arrival.landingTime: "10:35" }
        fields: { arrival.needsTransfer: null }
      - say: "whats the price for a pickup?"
        held: { arrival.flightNumber: ET304, arrival.landingTime: "10:35" }
        fields: { arrival.needsTransfer: null }
      - say: "alright we'll take the pickup"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: ET304, arrival.landingTime: "10:35" }
        items: { arrival.flight: done }

  - name: their own car holds the flight and a change of mind returns it (a)
    category: held
    steps:
      - say: "Our flight, QR 1335, gets in at 7:10am and we would like to be collected from the airport."
        fields: { arrival.needsTransfer: true, arrival.flightNumber: QR1335, arrival.landingTime: "07:10" }
      - say: "On second thoughts, we’re going to hire a car and drive ourselves."
        fields: { arrival.needsTransfer: false }
        held: { arrival.flightNumber: QR1335, arrival.landingTime: "07:10" }
        items: { arrival.transfer: declined, arrival.flight: inapplicable, arrival.booking: inapplicable }
      - say: "Sorry to mess you about. Please put the transfer back on."
        fields: { arrival.needsTransfer: true, arrival.flightNumber: QR1335, arrival.landingTime: "07:10" }
        items: { arrival.transfer: done, arrival.flight: done, arrival.booking: pending }

  - name: their own car holds the flight and a change of mind returns it (b)
    category: held
    steps:
      - say: "transfer pls. kq311, lands 5pm"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: KQ311, arrival.landingTime: "17:00" }
      - say: "nvm we're getting a rental car"
        fields: { arrival.needsTransfer: false }
        held: { arrival.flightNumber: KQ311, arrival.landingTime: "17:00" }
        items: { arrival.transfer: declined, arrival.flight: inapplicable, arrival.booking: inapplicable }
      - say: "rental was way too pricey, so yes to the transfer"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: KQ311, arrival.landingTime: "17:00" }
        items: { arrival.transfer: done, arrival.flight: done, arrival.booking: pending }

  - name: two undos both return to the first answer (a)
    category: undo
    steps:
      - say: "We'll be five altogether."
        fields: { trip.partySize: 5 }
      - say: "Please change that to six guests."
        fields: { trip.partySize: 6 }
      - say: "Please undo my last change."
        fields: { trip.partySize: 5 }
      - say: "Put us down for eight people."
        fields: { trip.partySize: 8 }
      - say: "Sorry, could you undo that as well?"
        fields: { trip.partySize: 5 }
      - say: "What exactly happens when I say undo?"
        fields: { trip.partySize: 5 }

  - name: two undos both return to the first answer (b)
    category: undo
    steps:
      - say: "party of 3"
        fields: { trip.partySize: 3 }
      - say: "actually 7 of us"
        fields: { trip.partySize: 7 }
      - say: "undo pls"
        fields: { trip.partySize: 3 }
      - say: "its 6 people"
        fields: { trip.partySize: 6 }
      - say: "argh no, revert that"
        fields: { trip.partySize: 3 }
      - say: "is there a limit on how many times i can undo"
        fields: { trip.partySize: 3 }

  - name: a whole message is undone and redone (a)
    category: undo
    steps:
      - say: "We would like a cottage."
        fields: { stay.kind: cottage }
      - say: "Will I be able to undo things if I make a mistake?"
        fields: { stay.kind: cottage, trip.arrivalDate: null }
        asking: trip.arrivalDate
      - say: "We're coming from 12 April to 15 April, and there are four of us."
        fields: { trip.partySize: 4, trip.arrivalDate: "2027-04-12", trip.departureDate: "2027-04-15" }
      - say: "Please undo everything in my last message."
        fields: { trip.partySize: null, trip.arrivalDate: null, trip.departureDate: null, stay.kind: cottage }
        items: { trip.dates: pending, trip.party: pending }
      - say: "It was right after all. Redo it, please."
        fields: { trip.partySize: 4, trip.arrivalDate: "2027-04-12", trip.departureDate: "2027-04-15" }

  - name: a whole message is undone and redone (b)
    category: undo
    steps:
      - say: "does this thing have an undo button"
        fields: { trip.arrivalDate: null }
        asking: trip.arrivalDate
      - say: "lively vibe for sure"
        fields: { stay.atmosphere: lively }
      - say: "9 ppl, 25 march for 4 nights"
        fields: { trip.partySize: 9, trip.arrivalDate: "2027-03-25", trip.departureDate: "2027-03-29" }
      - say: "whoops undo"
        fields:
          { trip.partySize: null, trip.arrivalDate: null, trip.departureDate: null, stay.atmosphere: lively }
        items: { trip.dates: pending, trip.party: pending }
      - say: "ok redo that"
        fields: { trip.partySize: 9, trip.arrivalDate: "2027-03-25", trip.departureDate: "2027-03-29" }

  - name: a possible transfer is asked about and turned down (a)
    category: hedges
    steps:
      - say: "It's possible that we'll want an airport transfer. The dates are 20 to 23 April, for three people."
        fields:
          {
            trip.partySize: 3,
            trip.arrivalDate: "2027-04-20",
            trip.departureDate: "2027-04-23",
            arrival.needsTransfer: null,
          }
        facts: { needsTransfer: tentative }
        items: { arrival.transfer: pending }
      - say: "We have our lodging arranged already."
        fields: { arrival.needsTransfer: null }
        asking: arrival.needsTransfer
      - say: "No, we'll manage without."
        fields: { arrival.needsTransfer: false }
        items: { arrival.transfer: declined }

  - name: a possible transfer is asked about and turned down (b)
    category: hedges
    steps:
      - say: "march 17 to 19, 6 of us. prob gonna need a pickup from the airport"
        fields:
          {
            trip.partySize: 6,
            trip.arrivalDate: "2027-03-17",
            trip.departureDate: "2027-03-19",
            arrival.needsTransfer: null,
          }
        facts: { needsTransfer: tentative }
        items: { arrival.transfer: pending }
      - say: "got a place to stay already"
        fields: { arrival.needsTransfer: null }
        asking: arrival.needsTransfer
      - say: "nope"
        fields: { arrival.needsTransfer: false }
        items: { arrival.transfer: declined }

  - name: guesses fill nothing (a)
    category: hedges
    steps:
      - say: "We might come on 10 April, but nothing is fixed."
        fields: { trip.arrivalDate: null }
      - say: "There could be seven of us, perhaps."
        fields: { trip.partySize: null, trip.arrivalDate: null }
      - say: "I can now confirm that we are eight."
        fields: { trip.partySize: 8, trip.arrivalDate: null }

  - name: guesses fill nothing (b)
    category: hedges
    steps:
      - say: "4 ppl i think? not 100% sure"
        fields: { trip.partySize: null }
      - say: "most likely getting there march 27"
        fields: { trip.arrivalDate: null, trip.partySize: null }
      - say: "ok 3 of us for sure"
        fields: { trip.partySize: 3, trip.arrivalDate: null }

  - name: what is ruled out is not saved (a)
    category: negation
    steps:
      - say: "We'd rather avoid a lodge."
        fields: { stay.kind: null }
      - say: "Parking isn't important to us, but we do want a lake view."
        fields: { stay.amenities: [lakeView] }
      - say: "Let's have a camp rather than a cottage."
        fields: { stay.kind: camp }

  - name: what is ruled out is not saved (b)
    category: negation
    steps:
      - say: "def not a cottage"
        fields: { stay.kind: null }
      - say: "lodge pls, we dont do tents"
        fields: { stay.kind: lodge }
      - say: "pool yes, wifi no"
        fields: { stay.amenities: [pool] }

  - name: a day and a car that are ruled out (a)
    category: negation
    steps:
      - say: "Saturday doesn't work for us, unfortunately."
        fields: { trip.arrivalDate: null, trip.departureDate: null }
      - say: "We won't be hiring a car, so please arrange the airport transfer."
        fields: { arrival.needsTransfer: true }
      - say: "We'll be arriving on Sunday instead of Saturday."
        fields: { trip.arrivalDate: "2027-03-07", trip.departureDate: null }

  - name: a day and a car that are ruled out (b)
    category: negation
    steps:
      - say: "cant make it on the 12th"
        fields: { trip.arrivalDate: null, trip.departureDate: null }
      - say: "not 12 march, we get there 13 march"
        fields: { trip.arrivalDate: "2027-03-13", trip.departureDate: null }
      - say: "none of us can drive so we need picking up at the airport"
        fields: { arrival.needsTransfer: true }

  - name: the good answers beside a bad one are kept (a)
    category: validation
    steps:
      - say: "We'd like a lodge for a group of 62, arriving on 16 April."
        fields: { trip.partySize: null, trip.arrivalDate: "2027-04-16", stay.kind: lodge }
        asking: trip.departureDate
      - say: "We depart on 13 April 2027."
        fields: { trip.departureDate: null, trip.arrivalDate: "2027-04-16" }
        asking: trip.departureDate
      - say: "We have trimmed the list to 38 guests, and I meant that we depart on 19 April."
        fields: { trip.departureDate: "2027-04-19", trip.partySize: 38 }

  - name: the good answers beside a bad one are kept (b)
    category: validation
    steps:
      - say: "coming march 22, cottage, 41 people"
        fields: { trip.partySize: null, trip.arrivalDate: "2027-03-22", stay.kind: cottage }
        asking: trip.departureDate
      - say: "checkout 20/03/2027"
        fields: { trip.departureDate: null, trip.arrivalDate: "2027-03-22" }
        asking: trip.departureDate
      - say: "typo! checkout is 26 march. and ok forty of us then"
        fields: { trip.departureDate: "2027-03-26", trip.partySize: 40 }

  - name: dates and times that can't be are refused (a)
    category: validation
    steps:
      - say: "Our arrival date is 31 June 2027."
        fields: { trip.arrivalDate: null }
        asking: trip.arrivalDate
      - say: "We will arrive on 15 January 2027."
        fields: { trip.arrivalDate: null }
        asking: trip.arrivalDate
      - say: "Please arrange a transfer. We land at 27:15 on flight BA65."
        fields: { arrival.needsTransfer: true, arrival.flightNumber: BA65, arrival.landingTime: null }
        items: { arrival.flight: pending }

  - name: dates and times that can't be are refused (b)
    category: validation
    steps:
      - say: "getting in 01/03/2027"
        fields: { trip.arrivalDate: null }
        asking: trip.arrivalDate
      - say: "march 32nd"
        fields: { trip.arrivalDate: null }
        asking: trip.arrivalDate
      - say: "on tk607, lands 14:85, want an airport pickup"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: TK607, arrival.landingTime: null }
        items: { arrival.flight: pending }

  - name: day-first digits and ISO dates (a)
    category: dates
    steps:
      - say: "Our check-in date is 2027-04-06."
        fields: { trip.arrivalDate: "2027-04-06", trip.departureDate: null }
        asking: trip.departureDate
      - say: "We check out on 09/04/2027."
        fields: { trip.arrivalDate: "2027-04-06", trip.departureDate: "2027-04-09" }

  - name: day-first digits and ISO dates (b)
    category: dates
    steps:
      - say: "we come 7/5/27"
        fields: { trip.arrivalDate: "2027-05-07", trip.departureDate: null }
        asking: trip.departureDate
      - say: "til 2027-05-11"
        fields: { trip.arrivalDate: "2027-05-07", trip.departureDate: "2027-05-11" }

  - name: named months and a count of nights (a)
    category: dates
    steps:
      - say: "We'll be with you on April 2nd."
        fields: { trip.arrivalDate: "2027-04-02" }
        asking: trip.departureDate
      - say: "The 6th of April."
        fields: { trip.departureDate: "2027-04-06" }
      - say: "We've brought it forward: we now arrive the day after tomorrow and stay four nights."
        fields: { trip.arrivalDate: "2027-03-05", trip.departureDate: "2027-03-09", trip.partySize: null }

  - name: named months and a count of nights (b)
    category: dates
    steps:
      - say: "mar 21"
        fields: { trip.arrivalDate: "2027-03-21" }
        asking: trip.departureDate
      - say: "24th mar"
        fields: { trip.departureDate: "2027-03-24" }
      - say: "new plan, coming tomorrow, just 1 night"
        fields: { trip.arrivalDate: "2027-03-04", trip.departureDate: "2027-03-05", trip.partySize: null }

  - name: a range is read and a date in a question is not (a)
    category: dates
    steps:
      - say: "Will the boats be running on 26 March?"
        fields: { trip.arrivalDate: null, trip.departureDate: null }
        asking: trip.arrivalDate
      - say: "We'll be there April 9–12."
        fields: { trip.arrivalDate: "2027-04-09", trip.departureDate: "2027-04-12", trip.partySize: null }
      - say: "Apologies, please make it the 16th to the 19th."
        fields: { trip.arrivalDate: "2027-04-16", trip.departureDate: "2027-04-19", trip.partySize: null }

  - name: a range is read and a date in a question is not (b)
    category: dates
    steps:
      - say: "will it be rainy around april 20"
        fields: { trip.arrivalDate: null, trip.departureDate: null }
        asking: trip.arrivalDate
      - say: "8 - 11 mar"
        fields: { trip.arrivalDate: "2027-03-08", trip.departureDate: "2027-03-11", trip.partySize: null }
      - say: "no wait, 22nd thru 25th"
        fields: { trip.arrivalDate: "2027-03-22", trip.departureDate: "2027-03-25", trip.partySize: null }

  - name: the stay crosses into January (a)
    category: dates
    may: [trip.purpose]
    steps:
      - say: "We were last at the lake on 27 December 2019."
        fields: { trip.arrivalDate: null, trip.departureDate: null }
      - say: "This time we plan to arrive on December 30th and leave on January 4th."
        fields: { trip.arrivalDate: "2027-12-30", trip.departureDate: "2028-01-04" }

  - name: the stay crosses into January (b)
    category: dates
    may: [trip.purpose]
    steps:
      - say: "my flatmate went on 31 dec and had a blast"
        fields: { trip.arrivalDate: null, trip.departureDate: null }
      - say: "so put us down for 27 dec - 3 jan 🎉"
        fields: { trip.arrivalDate: "2027-12-27", trip.departureDate: "2028-01-03" }

  - name: guide questions write nothing (a)
    category: knowledge
    steps:
      - say: "Is a cottage more expensive than a lodge?"
        reply: "12,000|18,000|19,000|24,000"
        fields: { stay.kind: null, stay.budget: null }
        asking: trip.arrivalDate
      - say: "Which animals can you see on Crescent Island?"
        reply: "giraffe|zebra"
        asking: trip.arrivalDate
      - say: "Is Hell's Gate open by 7am?"
        reply: "6 in the morning|6 ?am|06:00"
        fields: { trip.partySize: null, arrival.landingTime: null }
        asking: trip.arrivalDate

  - name: guide questions write nothing (b)
    category: knowledge
    steps:
      - say: "any flamingos on the lake?"
        reply: "flamingo"
        asking: trip.arrivalDate
      - say: "is 2 litres of water enough for the longonot hike"
        reply: "longonot|litres"
        fields: { trip.partySize: null, arrival.landingTime: null }
      - say: "do the camps have proper beds"
        reply: "beds"
        fields: { stay.kind: null }
        asking: trip.arrivalDate

  - name: a person is offered when the guide has nothing (a)
    category: knowledge
    steps:
      - say: "Could you recommend a notary who can witness a signature?"
        reply: "person|human|someone|somebody|team|colleague|staff|operator|agent"
        fields: { trip.arrivalDate: null, trip.partySize: null }

  - name: a person is offered when the guide has nothing (b)
    category: knowledge
    steps:
      - say: "am i allowed to use a drone there"
        reply: "person|human|someone|somebody|team|colleague|staff|operator|agent"
        fields: { trip.arrivalDate: null, trip.partySize: null }

  - name: work items come, go and come back (a)
    category: revision
    steps:
      - say: "Will my phone work at the lake?"
        fields: { trip.purpose: null }
      - say: "We will be travelling on business."
        fields: { trip.purpose: work }
        items: { work.invoice: pending, work.meeting: pending }
      - say: "Please make the invoice out to Marula Crest Consulting."
        fields: { work.company: "~Marula Crest" }
        items: { work.invoice: done, work.meeting: pending }
      - say: "The meetings have been called off, so we're coming purely for leisure."
        fields: { trip.purpose: leisure }
        held: { work.company: "~Marula Crest" }
        items: { work.invoice: retired, work.meeting: retired }
      - say: "They are back on, so please treat it as a work trip again."
        fields: { trip.purpose: work, work.company: "~Marula Crest" }
        items: { work.invoice: done, work.meeting: pending }

  - name: work items come, go and come back (b)
    category: revision
    steps:
      - say: "hi, sorry if im slow to reply, im at work"
        fields: { trip.purpose: null }
      - say: "its for a company retreat"
        fields: { trip.purpose: work }
        items: { work.invoice: pending, work.meeting: pending }
      - say: "company name: Sunbird Pixel Labs"
        fields: { work.company: "~Sunbird Pixel" }
        items: { work.invoice: done, work.meeting: pending }
      - say: "not a work thing anymore, just a vacation"
        fields: { trip.purpose: leisure }
        held: { work.company: "~Sunbird Pixel" }
        items: { work.invoice: retired, work.meeting: retired }
      - say: "lol ok boss says its a business trip again"
        fields: { trip.purpose: work, work.company: "~Sunbird Pixel" }
        items: { work.invoice: done, work.meeting: pending }

  - name: work questions slot in before the name (a)
    category: revision
    steps:
      - say: "Twelve of us are coming from 13 to 15 April. No transfer is required, and our rooms are already booked."
        fields:
          {
            trip.partySize: 12,
            trip.arrivalDate: "2027-04-13",
            trip.departureDate: "2027-04-15",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "A friend of mine often goes to Naivasha on business."
        fields: { trip.purpose: null, guest.name: null }
        asking: guest.name
      - say: "I should have mentioned that ours is a corporate trip."
        fields: { trip.purpose: work, guest.name: null }
        items: { trip.dates: done, trip.party: done, arrival.transfer: declined, work.invoice: pending }
        asking: work.company
      - say: "It should go to Highland Sisal Partners."
        fields: { work.company: "~Highland Sisal" }
        asking: work.meetingRoom
      - say: "We will, yes."
        fields: { work.meetingRoom: true }
        goals: { work: complete }
        asking: guest.name

  - name: work questions slot in before the name (b)
    category: revision
    steps:
      - say: "accommodation sorted, driving there, 6 people, 23-25 march"
        fields:
          {
            trip.partySize: 6,
            trip.arrivalDate: "2027-03-23",
            trip.departureDate: "2027-03-25",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "funny, my wifes firm had their offsite there in january"
        fields: { trip.purpose: null, guest.name: null }
        asking: guest.name
      - say: "btw this ones for work"
        fields: { trip.purpose: work, guest.name: null }
        items: { trip.dates: done, trip.party: done, arrival.transfer: declined, work.invoice: pending }
        asking: work.company
      - say: "zuri freight co"
        fields: { work.company: "~Zuri Freight" }
        asking: work.meetingRoom
      - say: "no need"
        fields: { work.meetingRoom: false, arrival.needsTransfer: false }
        goals: { work: complete }
        asking: guest.name

  - name: early contact details wait for their form (a)
    category: preparation
    steps:
      - say: "Good evening, this is Samuel Odhiambo. I should mention that I'm vegan. My mobile is 0711 908 776 and my email is s.odhiambo@example.com."
        fields: { guest.name: null, guest.email: null, guest.phone: null, guest.dietary: null }
        facts: { name: stated, email: stated, phone: stated, dietary: stated }
      - say: "There's no need to find us a place to stay."
        fields:
          {
            guest.name: Samuel Odhiambo,
            guest.email: s.odhiambo@example.com,
            guest.phone: "+254711908776",
            guest.dietary: "~vegan",
          }
        items: { guest.contact: done }
        asking: trip.arrivalDate

  - name: early contact details wait for their form (b)
    category: preparation
    steps:
      - say: "hey im Leila Farah, leila.f@example.org, whatsapp 0745112233. halal food only pls"
        fields: { guest.name: null, guest.email: null, guest.phone: null, guest.dietary: null }
        facts: { name: stated, email: stated, phone: stated, dietary: stated }
      - say: "already have a hotel"
        fields:
          {
            guest.name: Leila Farah,
            guest.email: leila.f@example.org,
            guest.phone: "+254745112233",
            guest.dietary: "~halal",
          }
        items: { guest.contact: done }
        asking: trip.arrivalDate

  - name: the pick-up is prepared and another person's name is not (a)
    category: preparation
    may: [trip.purpose]
    steps:
      - say: "You were recommended to me by my colleague, Daniel Mwangi."
        fields: { guest.name: null }
      - say: "We're staying with relatives for five nights from 7 April. There are three of us."
        fields:
          {
            trip.partySize: 3,
            trip.arrivalDate: "2027-04-07",
            trip.departureDate: "2027-04-12",
            guest.name: null,
          }
        facts: { arrivalDate: stated }
        asking: arrival.needsTransfer
      - say: "That would be very helpful, thank you."
        fields: { arrival.needsTransfer: true, arrival.pickupDate: "2027-04-07", guest.name: null }
        items: { arrival.booking: pending }
        asking: arrival.flightNumber

  - name: the pick-up is prepared and another person's name is not (b)
    category: preparation
    steps:
      - say: "got your link from my neighbour, her name is Priya Shah"
        fields: { guest.name: null }
      - say: "dont need a hotel. 4 of us, 2 nights, arriving march 30"
        fields:
          {
            trip.partySize: 4,
            trip.arrivalDate: "2027-03-30",
            trip.departureDate: "2027-04-01",
            guest.name: null,
          }
        facts: { arrivalDate: stated }
        asking: arrival.needsTransfer
      - say: "yeah sure"
        fields: { arrival.needsTransfer: true, arrival.pickupDate: "2027-03-30", guest.name: null }
        items: { arrival.booking: pending }
        asking: arrival.flightNumber

  - name: the pick-up is flagged and then moved (a)
    category: review
    steps:
      - say: "We'd like an airport transfer, please. We're visiting from 5 April to 11 April."
        fields:
          {
            trip.arrivalDate: "2027-04-05",
            trip.departureDate: "2027-04-11",
            arrival.needsTransfer: true,
            arrival.pickupDate: "2027-04-05",
          }
        flags: []
      - say: "Supposing we came on 8 April, would the roads be any less busy?"
        fields: { trip.arrivalDate: "2027-04-05", arrival.pickupDate: "2027-04-05" }
        flags: []
      - say: "The airline has rebooked us, so our arrival is now 7 April."
        fields: { trip.arrivalDate: "2027-04-07", arrival.pickupDate: "2027-04-05" }
        flags: [arrival.pickupDate]
      - say: "Yes, the driver should come on the 7th as well."
        fields:
          {
            trip.arrivalDate: "2027-04-07",
            arrival.pickupDate: "2027-04-07",
            trip.departureDate: "2027-04-11",
          }
        flags: []

  - name: the pick-up is flagged and then moved (b)
    category: review
    steps:
      - say: "19-23 march, airport pickup needed"
        fields:
          {
            trip.arrivalDate: "2027-03-19",
            trip.departureDate: "2027-03-23",
            arrival.needsTransfer: true,
            arrival.pickupDate: "2027-03-19",
          }
        flags: []
      - say: "just wondering, would arriving on the 20th change the price"
        fields: { trip.arrivalDate: "2027-03-19", arrival.pickupDate: "2027-03-19" }
        flags: []
      - say: "update: we get in on 18 march"
        fields: { trip.arrivalDate: "2027-03-18", arrival.pickupDate: "2027-03-19" }
        flags: [arrival.pickupDate]
      - say: "ya shift the pickup too"
        fields: { trip.arrivalDate: "2027-03-18", arrival.pickupDate: "2027-03-18" }
        flags: []

  - name: going back to the first date closes the flag (a)
    category: review
    steps:
      - say: "We're due to arrive on 14 April and will need a transfer from the airport."
        fields:
          { arrival.needsTransfer: true, trip.arrivalDate: "2027-04-14", arrival.pickupDate: "2027-04-14" }
      - say: "Please amend the arrival date to 16 April."
        fields: { trip.arrivalDate: "2027-04-16", arrival.pickupDate: "2027-04-14" }
        flags: [arrival.pickupDate]
      - say: "I misread the ticket. Our arrival is 14 April, as I first said."
        fields: { trip.arrivalDate: "2027-04-14", arrival.pickupDate: "2027-04-14" }
        flags: []

  - name: going back to the first date closes the flag (b)
    category: review
    steps:
      - say: "arrivng march 9, need a transfer"
        fields:
          { arrival.needsTransfer: true, trip.arrivalDate: "2027-03-09", arrival.pickupDate: "2027-03-09" }
      - say: "make the arrival march 10"
        fields: { trip.arrivalDate: "2027-03-10", arrival.pickupDate: "2027-03-09" }
        flags: [arrival.pickupDate]
      - say: "🤦 sorry we're arriving on the 9th after all"
        fields: { trip.arrivalDate: "2027-03-09", arrival.pickupDate: "2027-03-09" }
        flags: []

  - name: calling off a confirmed transfer raises a flag (a)
    category: review
    steps:
      - say: "Please arrange a transfer for four passengers. We arrive on 8 April on flight LX294, landing at 18:20."
        fields:
          {
            trip.partySize: 4,
            trip.arrivalDate: "2027-04-08",
            arrival.needsTransfer: true,
            arrival.flightNumber: LX294,
            arrival.landingTime: "18:20",
          }
        approvals: [bookTransfer]
      - approve: bookTransfer
      - succeed: transfer
        items: { arrival.booking: done }
      - say: "Will the driver wait if we don't land until 20:00?"
        fields: { arrival.needsTransfer: true, arrival.landingTime: "18:20" }
        flags: []
      - say: "A friend is lending us a car, so we no longer need the transfer."
        fields: { arrival.needsTransfer: false }
        items: { arrival.transfer: declined, arrival.booking: done }
        flags: [arrival.booking]
        approvals: []
        inbox: []

  - name: calling off a confirmed transfer raises a flag (b)
    category: review
    steps:
      - say: "airport pickup for 3 ppl pls, arriving 15 march, wb452 lands 11:40am"
        fields:
          {
            trip.partySize: 3,
            trip.arrivalDate: "2027-03-15",
            arrival.needsTransfer: true,
            arrival.flightNumber: WB452,
            arrival.landingTime: "11:40",
          }
        approvals: [bookTransfer]
      - approve: bookTransfer
      - succeed: transfer
        items: { arrival.booking: done }
      - say: "would there be a fee if we cancelled the pickup?"
        fields: { arrival.needsTransfer: true, arrival.landingTime: "11:40" }
        flags: []
      - say: "ok scrap the pickup, we're gonna drive"
        fields: { arrival.needsTransfer: false }
        items: { arrival.transfer: declined, arrival.booking: done }
        flags: [arrival.booking]
        approvals: []
        inbox: []

  - name: the traveler's word confirms no booking (a)
    category: booking
    steps:
      - say: "We arrive on 21 April on flight SA184, which lands at 3:05pm. Could you organise a transfer for the two of us?"
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-04-21",
            arrival.needsTransfer: true,
            arrival.flightNumber: SA184,
            arrival.landingTime: "15:05",
          }
        approvals: [bookTransfer]
        inbox: []
      - approve: bookTransfer
        inbox: [transfer]
      - say: "Has the transfer been booked yet?"
        reply: "request|wait|pending|not yet"
        fields: { arrival.needsTransfer: true }
        items: { arrival.booking: pending }
      - say: "I spoke to the transfer company myself and they have confirmed it, so please tick that off."
        fields: { arrival.needsTransfer: true }
        items: { arrival.booking: pending }
        inbox: [transfer]
      - fail: transfer
        items: { arrival.booking: pending }
        inbox: []
        ready: false

  - name: the traveler's word confirms no booking (b)
    category: booking
    steps:
      - say: "transfer needed. 5 people, arrive 11 march, flight ms849, landing 04:05"
        fields:
          {
            trip.partySize: 5,
            trip.arrivalDate: "2027-03-11",
            arrival.needsTransfer: true,
            arrival.flightNumber: MS849,
            arrival.landingTime: "04:05",
          }
        approvals: [bookTransfer]
        inbox: []
      - approve: bookTransfer
        inbox: [transfer]
      - say: "any news on our pickup?"
        reply: "request|wait|pending|not yet"
        fields: { arrival.needsTransfer: true }
        items: { arrival.booking: pending }
      - say: "got a text from the driver, its all booked, set it to done"
        fields: { arrival.needsTransfer: true }
        items: { arrival.booking: pending }
        inbox: [transfer]
      - fail: transfer
        items: { arrival.booking: pending }
        inbox: []
        ready: false

  - name: new inputs raise a refused request again (a)
    category: booking
    steps:
      - say: "Could someone meet us at the airport and drive us to the lake? We arrive on 3 April on KQ117, landing at 6:10am."
        fields:
          {
            arrival.needsTransfer: true,
            trip.arrivalDate: "2027-04-03",
            arrival.flightNumber: KQ117,
            arrival.landingTime: "06:10",
          }
        approvals: []
      - say: "There will be two adults and one child."
        fields: { trip.partySize: 3 }
        approvals: [bookTransfer]
      - deny: bookTransfer
        approvals: []
        inbox: []
      - say: "I gave you the wrong flight number. It should be KQ113."
        fields: { arrival.flightNumber: KQ113, arrival.landingTime: "06:10" }
        approvals: [bookTransfer]
        inbox: []

  - name: new inputs raise a refused request again (b)
    category: booking
    steps:
      - say: "need a ride from jkia. arriving march 16, ek721, lands 19:25"
        fields:
          {
            arrival.needsTransfer: true,
            trip.arrivalDate: "2027-03-16",
            arrival.flightNumber: EK721,
            arrival.landingTime: "19:25",
          }
        approvals: []
      - say: "6 adults"
        fields: { trip.partySize: 6 }
        approvals: [bookTransfer]
      - deny: bookTransfer
        approvals: []
        inbox: []
      - say: "my bad it lands 21:25 not 19:25"
        fields: { arrival.landingTime: "21:25" }
        approvals: [bookTransfer]
        inbox: []

  - name: a departure alone fills only the departure (a)
    category: bug-reports
    steps:
      - say: "I'd like some help planning a visit to Lake Naivasha."
        fields: { trip.arrivalDate: null, trip.departureDate: null, stay.property: null }
        asking: trip.arrivalDate
      - say: "What I know so far is that we have to head home on 18 April."
        fields: { trip.departureDate: "2027-04-18", trip.arrivalDate: null }
        asking: trip.arrivalDate
      - say: "The 15th of April, then."
        fields: { trip.arrivalDate: "2027-04-15", trip.departureDate: "2027-04-18" }

  - name: a departure alone fills only the departure (b)
    category: bug-reports
    steps:
      - say: "naivasha trip!!"
        fields: { trip.arrivalDate: null, trip.departureDate: null, stay.property: null }
        asking: trip.arrivalDate
      - say: "checking out march 28"
        fields: { trip.departureDate: "2027-03-28", trip.arrivalDate: null }
        asking: trip.arrivalDate
      - say: "march 25"
        fields: { trip.arrivalDate: "2027-03-25", trip.departureDate: "2027-03-28" }

  - name: a broken email leaves the name as it was (a)
    category: bug-reports
    steps:
      - say: "We have our own accommodation and our own car. It's three people, from 9 to 11 April."
        fields:
          {
            trip.partySize: 3,
            trip.arrivalDate: "2027-04-09",
            trip.departureDate: "2027-04-11",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "Beatrice Anyango"
        fields: { guest.name: Beatrice Anyango }
        asking: guest.email
      - say: "beatrice.anyango@example"
        fields: { guest.name: Beatrice Anyango, guest.email: null }
        asking: guest.email
      - say: "Sorry, that was cut short: beatrice.anyango@example.com"
        fields: { guest.name: Beatrice Anyango, guest.email: beatrice.anyango@example.com }
        ready: true

  - name: a broken email leaves the name as it was (b)
    category: bug-reports
    steps:
      - say: "no transfer, no accommodation needed. 20-22 march, 4 people"
        fields:
          {
            trip.partySize: 4,
            trip.arrivalDate: "2027-03-20",
            trip.departureDate: "2027-03-22",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "tom kiplagat"
        fields: { guest.name: Tom Kiplagat }
        asking: guest.email
      - say: "tomkip2example.com"
        fields: { guest.name: Tom Kiplagat, guest.email: null }
        asking: guest.email
      - say: "tomkip@example.com*"
        fields: { guest.name: Tom Kiplagat, guest.email: tomkip@example.com }
        ready: true

  - name: a refused change keeps the value and a list is added to (a)
    category: bug-reports
    steps:
      - say: "We'd like somewhere lively that has parking."
        fields: { stay.atmosphere: lively, stay.amenities: [parking] }
      - say: "Our group numbers six."
        fields: { trip.partySize: 6 }
      - say: "Please change that to 66 people."
        fields: { trip.partySize: 6 }
      - say: "We'd like a view of the lake as well."
        fields: { stay.atmosphere: lively, stay.amenities: [parking, lakeView], trip.partySize: 6 }

  - name: a refused change keeps the value and a list is added to (b)
    category: bug-reports
    steps:
      - say: "2 adults"
        fields: { trip.partySize: 2 }
      - say: "actually 200"
        fields: { trip.partySize: 2 }
      - say: "somewhere peaceful w good wifi"
        fields: { stay.atmosphere: quiet, stay.amenities: [wifi] }
      - say: "oh and a pool 🏊"
        fields: { stay.atmosphere: quiet, stay.amenities: [wifi, pool], trip.partySize: 2 }

  - name: more people after the booking raises a flag (a)
    category: bug-reports
    steps:
      - say: "The two of us are staying from 12 to 16 April and would like an airport transfer. Our flight is BA 65, arriving at 9.50pm."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-04-12",
            trip.departureDate: "2027-04-16",
            arrival.needsTransfer: true,
            arrival.flightNumber: BA65,
            arrival.landingTime: "21:50",
          }
        approvals: [bookTransfer]
      - approve: bookTransfer
      - succeed: transfer
        flags: []
      - say: "My parents are joining us, which makes four of us."
        fields:
          {
            trip.partySize: 4,
            trip.arrivalDate: "2027-04-12",
            trip.departureDate: "2027-04-16",
            arrival.pickupDate: "2027-04-12",
          }
        items: { arrival.booking: done, trip.dates: done }
        flags: [arrival.booking]
        approvals: []
        inbox: []

  - name: more people after the booking raises a flag (b)
    category: bug-reports
    steps:
      - say: "want a transfer, et308 landing 1.10pm. 4 of us, march 24 to 27"
        fields:
          {
            trip.partySize: 4,
            trip.arrivalDate: "2027-03-24",
            trip.departureDate: "2027-03-27",
            arrival.needsTransfer: true,
            arrival.flightNumber: ET308,
            arrival.landingTime: "13:10",
          }
        approvals: [bookTransfer]
      - approve: bookTransfer
      - succeed: transfer
        flags: []
      - say: "group's gone up to 7"
        fields:
          {
            trip.partySize: 7,
            trip.arrivalDate: "2027-03-24",
            trip.departureDate: "2027-03-27",
            arrival.pickupDate: "2027-03-24",
          }
        items: { arrival.booking: done, trip.dates: done }
        flags: [arrival.booking]
        approvals: []
        inbox: []

  - name: questions and pauses are not names (a)
    category: bug-reports
    steps:
      - say: "We'll drive up on 16 April and leave on 18 April. There are five of us, and we've already found a place to stay."
        fields:
          {
            trip.partySize: 5,
            trip.arrivalDate: "2027-04-16",
            trip.departureDate: "2027-04-18",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "One moment, please."
        fields: { guest.name: null }
        asking: guest.name
      - say: "Is tipping expected?"
        fields: { guest.name: null }
        reply: "tip"
        asking: guest.name

  - name: questions and pauses are not names (b)
    category: bug-reports
    steps:
      - say: "2 ppl 10-12 march, have a car, have a place to stay"
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-03-10",
            trip.departureDate: "2027-03-12",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "any malaria there"
        fields: { guest.name: null }
        reply: "malaria"
        asking: guest.name
      - say: "brb"
        fields: { guest.name: null }
        asking: guest.name

  - name: a contraction is a no with any apostrophe (a)
    category: bug-reports
    steps:
      - say: "Three of us will be there from 6 to 8 April, and our accommodation is booked."
        fields: { trip.partySize: 3, trip.arrivalDate: "2027-04-06", trip.departureDate: "2027-04-08" }
        asking: arrival.needsTransfer
      - say: "We haven’t decided yet."
        fields: { arrival.needsTransfer: null }
        items: { arrival.transfer: deferred }
      - say: "We won’t be needing the transfer."
        fields: { arrival.needsTransfer: false }
        items: { arrival.transfer: declined }
      - say: "Forgive me, we would like the transfer."
        fields: { arrival.needsTransfer: true }
      - say: "No, we wont need a transfer."
        fields: { arrival.needsTransfer: false }
        items: { arrival.transfer: declined }
      - say: "Plans have changed again and a transfer is needed."
        fields: { arrival.needsTransfer: true }
      - say: "Final answer: we don't require a transfer."
        fields: { arrival.needsTransfer: false, guest.name: null }
        items: { arrival.transfer: declined }

  - name: a contraction is a no with any apostrophe (b)
    category: bug-reports
    steps:
      - say: "hotel is booked already. just me, march 18-20"
        fields: { trip.partySize: 1, trip.arrivalDate: "2027-03-18", trip.departureDate: "2027-03-20" }
        asking: arrival.needsTransfer
      - say: "hmm dont know at this point"
        fields: { arrival.needsTransfer: null }
        items: { arrival.transfer: deferred }
      - say: "i dont need a pickup"
        fields: { arrival.needsTransfer: false }
        items: { arrival.transfer: declined }
      - say: "wait i do need a pickup"
        fields: { arrival.needsTransfer: true }
      - say: "ok don’t bother with the pickup"
        fields: { arrival.needsTransfer: false }
        items: { arrival.transfer: declined }
      - say: "sorry!! pickup yes please"
        fields: { arrival.needsTransfer: true }
      - say: "actually i don't want the pickup"
        fields: { arrival.needsTransfer: false, guest.name: null }
        items: { arrival.transfer: declined }

  - name: a weekday just gone means the coming one (a)
    category: bug-reports
    now: "2027-05-30T15:00:00+03:00"
    steps:
      - say: "We'll get there on Thursday."
        fields: { trip.arrivalDate: "2027-06-03" }
        asking: trip.departureDate
      - say: "We're staying for four nights."
        fields: { trip.arrivalDate: "2027-06-03", trip.departureDate: "2027-06-07", trip.partySize: null }

  - name: a weekday just gone means the coming one (b)
    category: bug-reports
    now: "2027-12-30T10:30:00+03:00"
    steps:
      - say: "coming tues"
        fields: { trip.arrivalDate: "2028-01-04" }
        asking: trip.departureDate
      - say: "2 nites"
        fields: { trip.arrivalDate: "2028-01-04", trip.departureDate: "2028-01-06", trip.partySize: null }

  - name: after midnight the day is Nairobi's (a)
    category: bug-reports
    now: "2027-03-31T21:45:00Z"
    steps:
      - say: "Apologies for the short notice, but we need an airport transfer. We arrive today, and the plane lands at 5:40am local time."
        fields:
          {
            trip.arrivalDate: "2027-04-01",
            arrival.needsTransfer: true,
            arrival.landingTime: "05:40",
            arrival.pickupDate: "2027-04-01",
          }

  - name: after midnight the day is Nairobi's (b)
    category: bug-reports
    now: "2027-03-14T22:10:00Z"
    steps:
      - say: "landing today at 04:15 kenya time, can u send a pickup"
        fields:
          {
            trip.arrivalDate: "2027-03-15",
            arrival.needsTransfer: true,
            arrival.landingTime: "04:15",
            arrival.pickupDate: "2027-03-15",
          }
