# Model-written and model-labelled, without sight of the product.
# The readers were since tuned on it, so its score overstates.
workflow: naivasha
now: "2027-03-03T09:00:00+03:00"
scenarios:
  # Several answers in one message
  - name: a retired teacher sets out her plan
    category: several-answers
    may: [trip.purpose]
    steps:
      - say: "Good morning. Now that I have finally hung up my chalk, my husband and I are treating ourselves. We shall come down on 16 March and head home on 20 March, and a peaceful cottage would suit us nicely."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-03-16",
            trip.departureDate: "2027-03-20",
            stay.atmosphere: quiet,
            stay.kind: cottage,
          }
        asking: stay.property
  - name: students celebrate the end of exams
    category: several-answers
    may: [trip.purpose]
    steps:
      - say: "heyy exams r finally over so six of us are rolling up on 9 april for 2 nights, after a camp thats nice and lively lol"
        fields:
          {
            trip.partySize: 6,
            trip.arrivalDate: "2027-04-09",
            trip.departureDate: "2027-04-11",
            stay.kind: camp,
            stay.atmosphere: lively,
          }
        asking: stay.property
  - name: a PA writes between meetings
    category: several-answers
    steps:
      - say: "Dashing into a meeting so briefly: party of 4, in 22 March, out 25 March, lodge, wifi essential, airport transfer required. Ta."
        fields:
          {
            trip.partySize: 4,
            trip.arrivalDate: "2027-03-22",
            trip.departureDate: "2027-03-25",
            stay.kind: lodge,
            stay.amenities: [wifi],
            arrival.needsTransfer: true,
          }
        asking: stay.atmosphere
  - name: an Australian family with a hire car
    category: several-answers
    may: [trip.purpose]
    steps:
      - say: "G'day! It's me, the missus and our three kids. We rock up on 6 April and shoot through on 10 April. Grabbing a hire car in Nairobi so no dramas about a lift."
        fields:
          {
            trip.partySize: 5,
            trip.arrivalDate: "2027-04-06",
            trip.departureDate: "2027-04-10",
            arrival.needsTransfer: false,
          }
        asking: stay.atmosphere
  - name: a visitor apologises for her English
    category: several-answers
    steps:
      - say: "Hello, excuse my english. We are 3 persons, we come the 18 March and we rest for 4 nights. We search a calm place with swimming pool."
        fields:
          {
            trip.partySize: 3,
            trip.arrivalDate: "2027-03-18",
            trip.departureDate: "2027-03-22",
            stay.atmosphere: quiet,
            stay.amenities: [pool],
          }
        asking: stay.kind
  - name: a Kenyan manager brings the family
    category: several-answers
    may: [trip.purpose]
    steps:
      - say: "Habari. Kindly note we shall be seven in total, checking in on 26th March and checking out on 29th March. We will come with our own vehicle so secure parking is needed."
        fields:
          {
            trip.partySize: 7,
            trip.arrivalDate: "2027-03-26",
            trip.departureDate: "2027-03-29",
            arrival.needsTransfer: false,
            stay.amenities: [parking],
          }
  - name: a nervous flyer gives the whole arrival
    category: several-answers
    steps:
      - say: "I'm travelling on my own and I hate haggling with taxis, so please have someone collect me from the airport. I'm on LH 590, which touches down at 8.35pm on 15 March."
        fields:
          {
            trip.partySize: 1,
            arrival.needsTransfer: true,
            arrival.flightNumber: LH590,
            arrival.landingTime: "20:35",
            trip.arrivalDate: "2027-03-15",
          }
        approvals: [bookTransfer]
  - name: an American names a budget among other things
    category: several-answers
    may: [trip.purpose]
    steps:
      - say: "Hi y'all, my buddy and I are looking for a lodge that overlooks the lake. We can swing about $180 a night, and we get in on April 14."
        fields:
          {
            trip.partySize: 2,
            stay.kind: lodge,
            stay.amenities: [lakeView],
            stay.budget: "*",
            trip.arrivalDate: "2027-04-14",
          }
        asking: trip.departureDate
  # Answers to the open question
  - name: each date comes with its reason
    category: open-question
    steps:
      - say: "Hello there, I wonder if you could help me plan a visit"
        asking: trip.arrivalDate
      - say: "The school breaks up the day before, so 2 April."
        fields: { trip.arrivalDate: "2027-04-02" }
        asking: trip.departureDate
      - say: "The dog has to be fetched from the kennels, so it'll have to be the 6th."
        fields: { trip.departureDate: "2027-04-06", trip.arrivalDate: "2027-04-02" }
        asking: trip.partySize
  - name: a head count that includes the baby
    category: open-question
    steps:
      - say: "We're after 11 to 14 March"
        fields: { trip.arrivalDate: "2027-03-11", trip.departureDate: "2027-03-14" }
        asking: trip.partySize
      - say: "five, counting the baby"
        fields: { trip.partySize: 5 }
        asking: stay.atmosphere
  - name: an easygoing bloke minds neither choice
    category: open-question
    steps:
      - say: "Two of us, 17 to 20 March, cheers"
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-03-17", trip.departureDate: "2027-03-20" }
        asking: stay.atmosphere
      - say: "Not fussed either way mate"
        fields: { stay.atmosphere: any }
        asking: stay.kind
      - say: "Whatever you've got, we'll sleep anywhere"
        fields: { stay.kind: any }
        asking: stay.property
  - name: light sleepers pick a place
    category: open-question
    steps:
      - say: "Three guests from 23 March until 26 March, please."
        fields: { trip.partySize: 3, trip.arrivalDate: "2027-03-23", trip.departureDate: "2027-03-26" }
      - say: "We are dreadfully light sleepers, so the quieter the better."
        fields: { stay.atmosphere: quiet }
      - say: "At our age I think it had better be a lodge."
        fields: { stay.kind: lodge }
        asking: stay.property
      - say: "The first one looks delightful, we'll take it."
        fields: { stay.property: "*", trip.partySize: 3 }
        asking: arrival.needsTransfer
  - name: a grateful yes and then the flight
    category: open-question
    steps:
      - say: "2 of us, 10 to 13 April. We've got our own accommodation lined up."
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-04-10", trip.departureDate: "2027-04-13" }
        asking: arrival.needsTransfer
      - say: "Oh that would be a lifesaver, thank you"
        fields: { arrival.needsTransfer: true }
        asking: arrival.flightNumber
      - say: "hang on, let me find my glasses... the ticket says AF 814"
        fields: { arrival.flightNumber: AF814 }
        asking: arrival.landingTime
      - say: "quarter past nine at night, I'm afraid"
        fields: { arrival.landingTime: "21:15" }
        approvals: [bookTransfer]
  - name: the departure is given as what leave allows
    category: open-question
    steps:
      - say: "I reach on 19 March"
        fields: { trip.arrivalDate: "2027-03-19" }
        asking: trip.departureDate
      - say: "boss can only spare me for three nights"
        fields: { trip.departureDate: "2027-03-22" }
        asking: trip.partySize
      - say: "nobody but me this time"
        fields: { trip.partySize: 1 }
  - name: a hen party wants noise and canvas
    category: open-question
    may: [trip.purpose]
    steps:
      - say: "9 of us girls, 16-18 April!!"
        fields: { trip.partySize: 9, trip.arrivalDate: "2027-04-16", trip.departureDate: "2027-04-18" }
      - say: "it's a hen do babe, we want music and a bit of a buzz"
        fields: { stay.atmosphere: lively }
      - say: "the bride's got her heart set on a tented camp"
        fields: { stay.kind: camp }
  - name: a polite no to the transfer
    category: open-question
    steps:
      - say: "We are four, 12 to 15 March, and we have already found a place to sleep."
        fields: { trip.partySize: 4, trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-15" }
        asking: arrival.needsTransfer
      - say: "You're kind to offer, but we'll manage on our own"
        fields: { arrival.needsTransfer: false }
        asking: guest.name

  # Detours
  - name: a worry about hippos interrupts the head count
    category: detours
    steps:
      - say: "We'll be with you from 13 March to 16 March"
        fields: { trip.arrivalDate: "2027-03-13", trip.departureDate: "2027-03-16" }
      - say: "Before I forget, my neighbour swears the hippos wander about at night. Is she pulling my leg?"
        fields: { trip.partySize: null }
        asking: trip.partySize
      - say: "Goodness. Well, back to your question, we number three."
        fields: { trip.partySize: 3 }
  - name: an answer and a packing question together
    category: detours
    steps:
      - say: "Getting in on 24 March. Should I chuck a jumper in the bag or is it warm enough of an evening?"
        fields: { trip.arrivalDate: "2027-03-24" }
        asking: trip.departureDate
  - name: the doorbell goes
    category: detours
    steps:
      - say: "put us down as arriving on 8 April"
        fields: { trip.arrivalDate: "2027-04-08" }
      - say: "sorry, someone's at the door, give me two ticks"
        fields: { trip.departureDate: null, trip.partySize: null }
      - say: "right I'm back, it was only the postman. we go home on 12 April"
        fields: { trip.departureDate: "2027-04-12", trip.arrivalDate: "2027-04-08" }
        asking: trip.partySize
  - name: a money question comes before the answer
    category: detours
    steps:
      - say: "Do the boat guys take M-Pesa or should I carry cash? We'll be five, by the way."
        fields: { trip.partySize: 5, stay.budget: null }
        asking: trip.arrivalDate
  - name: a question is not taken for a name
    category: detours
    steps:
      - say: "Two of us, 20 to 22 March. We have a house there already and we are driving."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-03-20",
            trip.departureDate: "2027-03-22",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "Quick one first, can you really walk among the giraffes on Crescent Island"
        fields: { guest.name: null }
        asking: guest.name
      - say: "Brilliant. It's Rosalind Achterberg."
        fields: { guest.name: Rosalind Achterberg }
  - name: a hiker asks two things in a row
    category: detours
    steps:
      - say: "how knackering is longonot if you've not exercised in 2 years"
        fields: { trip.partySize: null }
        asking: trip.arrivalDate
      - say: "and could we squeeze hells gate into the same day or is that mad"
        asking: trip.arrivalDate
      - say: "ok sold. we'll come on 27 march"
        fields: { trip.arrivalDate: "2027-03-27" }
  - name: a road question does not settle the transfer
    category: detours
    steps:
      - say: "3 people, 9 to 12 March, lodging is already arranged"
        fields: { trip.partySize: 3, trip.arrivalDate: "2027-03-09", trip.departureDate: "2027-03-12" }
        asking: arrival.needsTransfer
      - say: "Please, how is the road from Nairobi, it is dangerous to drive?"
        fields: { arrival.needsTransfer: null }
        asking: arrival.needsTransfer
      - say: "Then I prefer that you send the driver for us."
        fields: { arrival.needsTransfer: true }

  # Corrections
  - name: the arrival was read off the wrong week
    category: corrections
    steps:
      - say: "Arriving 15 March and going home 21 March"
        fields: { trip.arrivalDate: "2027-03-15", trip.departureDate: "2027-03-21" }
      - say: "Silly me, I was looking at the wrong line of the calendar. We get there on the 17th."
        fields: { trip.arrivalDate: "2027-03-17", trip.departureDate: "2027-03-21" }
  - name: the departure and the head count both change
    category: corrections
    steps:
      - say: "Six guests, 5 April to 10 April"
        fields: { trip.partySize: 6, trip.arrivalDate: "2027-04-05", trip.departureDate: "2027-04-10" }
      - say: "Something's cropped up at home so we have to be off on 8 April instead"
        fields: { trip.departureDate: "2027-04-08", trip.arrivalDate: "2027-04-05" }
      - say: "Also I can't count, apparently. It's seven of us."
        fields: { trip.partySize: 7 }
  - name: the family overrules the mood and the kind
    category: corrections
    steps:
      - say: "We fancy a quiet lodge"
        fields: { stay.atmosphere: quiet, stay.kind: lodge }
      - say: "I've been outvoted by the teenagers, make it somewhere lively"
        fields: { stay.atmosphere: lively, stay.kind: lodge }
      - say: "and swap the lodge for a camp, they want to sleep in tents"
        fields: { stay.kind: camp, stay.atmosphere: lively }
  - name: the airline moves the flight
    category: corrections
    steps:
      - say: "Please send a car to the airport for us. Flight TK607, gets in at 03:25."
        fields: { arrival.needsTransfer: true, arrival.flightNumber: TK607, arrival.landingTime: "03:25" }
      - say: "Ugh, the airline's bumped us onto TK637"
        fields: { arrival.flightNumber: TK637 }
      - say: "and that one doesn't get in till 5:50am"
        fields: { arrival.landingTime: "05:50", arrival.flightNumber: TK637 }
  - name: autocorrect spoils a name and an email
    category: corrections
    steps:
      - say: "No accommodation needed, thanks. My name is Katrina Oduya, email k.oduya@example.com"
        fields: { guest.name: Katrina Oduya, guest.email: k.oduya@example.com }
      - say: "This phone keeps changing my name! It should be Katrine Oduya"
        fields: { guest.name: Katrine Oduya }
      - say: "and I'm locked out of that inbox, so write to katrine.o@example.org instead"
        fields: { guest.email: katrine.o@example.org, guest.name: Katrine Oduya }
  - name: the phone and the diet were both wrong
    category: corrections
    steps:
      - say: "We have somewhere to stay already. My mobile is 0733 410 592 and I am vegetarian."
        fields: { guest.phone: "+254733410592", guest.dietary: "~vegetarian" }
      - say: "Pole, I gave you my old line. The one that works is 0701 286 344."
        fields: { guest.phone: "+254701286344" }
      - say: "And I should have said vegan, I gave up dairy in January."
        fields: { guest.dietary: "~vegan", trip.arrivalDate: null }
  - name: a firm changes its billing name and its mind
    category: corrections
    steps:
      - say: "It's a business trip. The company is Korongo Seeds and we need a meeting room."
        fields: { trip.purpose: work, work.company: "~Korongo Seeds", work.meetingRoom: true }
      - say: "Accounts have just told me off, the invoice should go to Mwangaza Holdings instead"
        fields: { work.company: "~Mwangaza Holdings" }
      - say: "And you can forget the meeting room, we'll just talk over lunch"
        fields: { work.meetingRoom: false }
  - name: the budget is cut and the pick-up follows a new date
    category: corrections
    steps:
      - say: "We arrive 11 March and need a transfer. Budget is 20,000 shillings a night."
        fields: { trip.arrivalDate: "2027-03-11", arrival.needsTransfer: true, stay.budget: "*" }
      - say: "School fees have finished me, bring the budget down to 12,000 shillings a night"
        fields: { stay.budget: "*", trip.partySize: null }
      - say: "Also we couldn't get seats, so we're coming on 13 March now"
        fields: { trip.arrivalDate: "2027-03-13", arrival.pickupDate: "2027-03-11" }
        flags: [arrival.pickupDate]
      - say: "Yes, shift the pickup as well, no point the driver waiting two days"
        fields: { arrival.pickupDate: "2027-03-13", trip.arrivalDate: "2027-03-13" }
        flags: []

  # Relative changes
  - name: a mother-in-law invites herself
    category: relative-changes
    steps:
      - say: "There'll be four of us"
        fields: { trip.partySize: 4 }
      - say: "My mother-in-law has invited herself along, so that's one more"
        fields: { trip.partySize: 5 }
  - name: two friends are broke
    category: relative-changes
    steps:
      - say: "8 of us going"
        fields: { trip.partySize: 8 }
      - say: "two of the lads have bailed, they're skint"
        fields: { trip.partySize: 6 }
  - name: an extra night is tacked on
    category: relative-changes
    steps:
      - say: "We'd like 12 March through 15 March"
        fields: { trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-15" }
      - say: "Reckon we'll tack on an extra night at the end, seems a shame to rush"
        fields: { trip.arrivalDate: "2027-03-12", trip.departureDate: "2027-03-16" }
  - name: the whole trip slips a week
    category: relative-changes
    steps:
      - say: "In on 9 March, out on 11 March."
        fields: { trip.arrivalDate: "2027-03-09", trip.departureDate: "2027-03-11" }
      - say: "His diary has exploded. Push the whole thing back a week, please."
        fields: { trip.arrivalDate: "2027-03-16", trip.departureDate: "2027-03-18" }
  - name: cheaper tickets a day sooner
    category: relative-changes
    steps:
      - say: "We come 20 April and we go 24 April"
        fields: { trip.arrivalDate: "2027-04-20", trip.departureDate: "2027-04-24" }
      - say: "The tickets was cheaper, so we arrive one day earlier. The leaving is the same."
        fields: { trip.arrivalDate: "2027-04-19", trip.departureDate: "2027-04-24" }
  - name: the stay is cut short for a graduation
    category: relative-changes
    steps:
      - say: "Book us from 22 March to 28 March"
        fields: { trip.arrivalDate: "2027-03-22", trip.departureDate: "2027-03-28" }
      - say: "We'll have to leave two days sooner, my niece is graduating"
        fields: { trip.arrivalDate: "2027-03-22", trip.departureDate: "2027-03-26" }
  - name: the flight lands an hour later
    category: relative-changes
    steps:
      - say: "We'd like an airport pickup, we're on WB402 landing at 14:40"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: WB402, arrival.landingTime: "14:40" }
      - say: "They've fiddled with the timetable and we now land an hour later"
        fields: { arrival.landingTime: "15:40", arrival.flightNumber: WB402 }
  - name: the party grows and then shrinks
    category: relative-changes
    steps:
      - say: "We are ten people"
        fields: { trip.partySize: 10 }
      - say: "Kindly add three more, some cousins from Kisumu have confirmed"
        fields: { trip.partySize: 13 }
      - say: "One person has dropped out, she has been put on duty"
        fields: { trip.partySize: 12 }

  # Lists
  - name: a list grows one thought at a time
    category: lists
    steps:
      - say: "The grandchildren will riot without a pool"
        fields: { stay.amenities: [pool] }
      - say: "Oh, and pop wifi on the list too, I like to do my crossword online"
        fields: { stay.amenities: [pool, wifi] }
  - name: nobody swims after all
    category: lists
    steps:
      - say: "We're hoping for a pool, wifi and a view of the lake"
        fields: { stay.amenities: [pool, wifi, lakeView] }
      - say: "Cross off the pool, turns out none of us can swim"
        fields: { stay.amenities: [wifi, lakeView] }
  - name: one amenity is traded for another
    category: lists
    steps:
      - say: "must haves: wifi + pool"
        fields: { stay.amenities: [wifi, pool] }
      - say: "tbh i'd rather have a lake view than the pool, swap those"
        fields: { stay.amenities: [wifi, lakeView] }
  - name: the list is pared down to one
    category: lists
    steps:
      - say: "Ideally parking, wifi, a pool and a lake view"
        fields: { stay.amenities: [parking, wifi, pool, lakeView] }
      - say: "I'm being greedy, aren't I. Just keep the wifi and ditch the rest."
        fields: { stay.amenities: [wifi] }
  - name: amenities in everyday words
    category: lists
    may: [arrival.needsTransfer]
    steps:
      - say: "We need decent internet and somewhere safe to park the car"
        fields: { stay.amenities: [wifi, parking] }
      - say: "I'd also love to be able to see the lake from the room"
        fields: { stay.amenities: [wifi, parking, lakeView] }
  - name: an entry is dropped and then put back
    category: lists
    steps:
      - say: "Pool and parking, please"
        fields: { stay.amenities: [pool, parking] }
      - say: "We can live without the pool"
        fields: { stay.amenities: [parking] }
      - say: "My son saw that and burst into tears. Put the pool back on."
        fields: { stay.amenities: [parking, pool] }
  - name: saying it again removes nothing
    category: lists
    steps:
      - say: "For us is important the wifi and the parking"
        fields: { stay.amenities: [wifi, parking] }
      - say: "Please don't forget the wifi, my daughter has online lessons"
        fields: { stay.amenities: [wifi, parking] }
  - name: one out and two in
    category: lists
    steps:
      - say: "Keen on a lake view and parking"
        fields: { stay.amenities: [lakeView, parking] }
      - say: "Bin the parking, and chuck in a pool and wifi while you're at it"
        fields: { stay.amenities: [lakeView, pool, wifi] }

  # Deferring
  - name: the group chat has not replied
    category: deferring
    steps:
      - say: "19 to 21 march pls"
        fields: { trip.arrivalDate: "2027-03-19", trip.departureDate: "2027-03-21" }
        asking: trip.partySize
      - say: "half the group chat is ghosting me, can i get back to u on that"
        fields: { trip.partySize: null }
        items: { trip.party: deferred }
        asking: stay.atmosphere
      - say: "ok they finally answered, we're 7"
        fields: { trip.partySize: 7 }
        items: { trip.party: done }
  - name: the dates wait for leave to be approved
    category: deferring
    steps:
      - say: "Good morning, I would like to plan a stay"
        asking: trip.arrivalDate
      - say: "HR is yet to approve my leave, so let me revert on the dates."
        fields: { trip.arrivalDate: null }
        items: { trip.dates: deferred }
        asking: trip.partySize
  - name: the tickets are not bought yet
    category: deferring
    steps:
      - say: "Two of us, 7 to 11 April. We have a place to stay, but we'd like a transfer."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-04-07",
            trip.departureDate: "2027-04-11",
            arrival.needsTransfer: true,
          }
        asking: arrival.flightNumber
      - say: "Haven't bought the tickets yet, still holding out for a sale. I'll flick it through when I have."
        items: { arrival.flight: deferred }
        asking: guest.name
  - name: the choice of place is slept on
    category: deferring
    steps:
      - say: "A quiet lodge for two, 14 to 17 March"
        fields:
          {
            stay.atmosphere: quiet,
            stay.kind: lodge,
            trip.partySize: 2,
            trip.arrivalDate: "2027-03-14",
            trip.departureDate: "2027-03-17",
          }
        asking: stay.property
      - say: "I should like to sleep on it and show Gerald before I choose."
        fields: { stay.property: null }
        items: { stay.property: deferred }
        asking: arrival.needsTransfer
  - name: the transfer question is parked
    category: deferring
    steps:
      - say: "3 guests, 15 to 18 March, hotel already booked."
        fields: { trip.partySize: 3, trip.arrivalDate: "2027-03-15", trip.departureDate: "2027-03-18" }
        asking: arrival.needsTransfer
      - say: "Park that one for now, I need to run it past her first."
        fields: { arrival.needsTransfer: null, stay.amenities: null }
        items: { arrival.transfer: deferred }
  - name: an email cannot wait
    category: deferring
    steps:
      - say: "Just me, 10 to 12 March, driving myself, and I've got a bed sorted. I'm Declan Furlong."
        fields:
          {
            trip.partySize: 1,
            trip.arrivalDate: "2027-03-10",
            trip.departureDate: "2027-03-12",
            arrival.needsTransfer: false,
            guest.name: Declan Furlong,
          }
        asking: guest.email
      - say: "Can never remember the thing, I'll dig it out tonight"
        fields: { guest.email: null, guest.name: Declan Furlong }
        items: { guest.contact: pending }
        ready: false
  - name: a later item is put off ahead of time
    category: deferring
    steps:
      - say: "We will need collecting from the airport. My son booked the flight, so those details will have to follow once I've got hold of him."
        fields: { arrival.needsTransfer: true, arrival.flightNumber: null }
        items: { arrival.flight: deferred }
        asking: trip.arrivalDate
      - say: "He's just rung back. It's KQ 117 and it gets in at 6:05 in the morning."
        fields: { arrival.flightNumber: KQ117, arrival.landingTime: "06:05" }
        items: { arrival.flight: done }
  # Declining
  - name: an aunt puts them up
    category: declining
    steps:
      - say: "My auntie lives by the lake and she's putting us up, so don't worry about rooms"
        items: { stay.preferences: declined, stay.property: declined }
        asking: trip.arrivalDate
  - name: a student takes the matatu
    category: declining
    steps:
      - say: "we'll just hop on a matatu from town, way cheaper, so no pickup"
        fields: { arrival.needsTransfer: false }
        items: { arrival.transfer: declined, arrival.flight: inapplicable }
  - name: a brother fetches them
    category: declining
    steps:
      - say: "My brother is fetching us from the airport and running us up there himself, bless him."
        fields: { arrival.needsTransfer: false }
        items: { arrival.transfer: declined }
  - name: an Airbnb answers the mood question
    category: declining
    steps:
      - say: "Five of us, 25 to 28 March"
        fields: { trip.partySize: 5, trip.arrivalDate: "2027-03-25", trip.departureDate: "2027-03-28" }
        asking: stay.atmosphere
      - say: "Oh, should've said, we nabbed an Airbnb last week so you can skip all that"
        fields: { stay.atmosphere: null }
        items: { stay.preferences: declined, stay.property: declined }
        asking: arrival.needsTransfer
  - name: both bed and wheels are taken care of
    category: declining
    steps:
      - say: "Got our own wheels and we're crashing at a mate's place, so we're right for both of those"
        fields: { arrival.needsTransfer: false }
        items: { arrival.transfer: declined, stay.preferences: declined, stay.property: declined }
  - name: a private man will not give his name
    category: declining
    steps:
      - say: "One person, 16 to 19 March. I have my own accommodation and my own car."
        fields:
          {
            trip.partySize: 1,
            trip.arrivalDate: "2027-03-16",
            trip.departureDate: "2027-03-19",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "I don't hand that out to computers"
        fields: { guest.name: null }
        items: { guest.contact: pending }
        asking: guest.name
  - name: calling off the car withdraws the request
    category: declining
    steps:
      - say: "Two of us arriving 17 March, please arrange a transfer from flight EY641 landing 13:05"
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-03-17",
            arrival.needsTransfer: true,
            arrival.flightNumber: EY641,
            arrival.landingTime: "13:05",
          }
        approvals: [bookTransfer]
      - say: "Call off the car, would you? Our hosts insist on sending their own driver."
        fields: { arrival.needsTransfer: false }
        held: { arrival.flightNumber: EY641, arrival.landingTime: "13:05" }
        approvals: []
  # Reopening
  - name: the host has a burst pipe
    category: reopening
    steps:
      - say: "We're stopping with old friends, so no rooms needed"
        items: { stay.preferences: declined, stay.property: declined }
      - say: "Calamity, they've had a burst pipe. Could you find us somewhere to stay after all?"
        items: { stay.preferences: pending, stay.property: pending }
  - name: the car has died
    category: reopening
    steps:
      - say: "We're taking our own car"
        fields: { arrival.needsTransfer: false }
      - say: "Car's carked it, so looks like we'll be needing that transfer"
        fields: { arrival.needsTransfer: true }
        items: { arrival.transfer: done, arrival.flight: pending }
  - name: a cancelled Airbnb brings new wishes
    category: reopening
    steps:
      - say: "got an airbnb already thx"
        items: { stay.preferences: declined, stay.property: declined }
      - say: "omg the host just cancelled on us. need a place now, a lively camp would be perfect"
        fields: { stay.atmosphere: lively, stay.kind: camp }
        items: { stay.preferences: done, stay.property: pending }
  - name: ready to talk numbers now
    category: reopening
    steps:
      - say: "Dates are 23 to 25 March. I'll confirm the headcount later."
        fields: { trip.arrivalDate: "2027-03-23", trip.departureDate: "2027-03-25" }
        items: { trip.party: deferred }
      - say: "Right, I've got the list in front of me. Can we go back to the headcount?"
        items: { trip.party: pending }
        asking: trip.partySize
      - say: "Eleven all told"
        fields: { trip.partySize: 11 }
  - name: a licence is left at home
    category: reopening
    steps:
      - say: "We rent a car at the airport, so transfer is not necessary"
        fields: { arrival.needsTransfer: false }
      - say: "Problem: my driving licence is expired. Please can you come to take us from the airport?"
        fields: { arrival.needsTransfer: true }
        items: { arrival.transfer: done }
  - name: the head count is wiped and given afresh
    category: reopening
    steps:
      - say: "6 people, 8 to 10 April"
        fields: { trip.partySize: 6, trip.arrivalDate: "2027-04-08", trip.departureDate: "2027-04-10" }
      - say: "Wipe the number of guests, would you, I was going off last year's list"
        fields: { trip.partySize: null }
        items: { trip.party: pending }
        asking: trip.partySize
      - say: "It comes to nine"
        fields: { trip.partySize: 9 }
  - name: a refused request is asked for again
    category: reopening
    steps:
      - say: "Three of us arriving 21 March. We want a transfer, flight LX294 landing 18:15."
        fields:
          {
            trip.partySize: 3,
            trip.arrivalDate: "2027-03-21",
            arrival.needsTransfer: true,
            arrival.flightNumber: LX294,
            arrival.landingTime: "18:15",
          }
        approvals: [bookTransfer]
      - deny: bookTransfer
        approvals: []
      - say: "Oh bother, I pressed the wrong button. Do go ahead and book the transfer."
        approvals: [bookTransfer]
        inbox: []

  # Held answers
  - name: a flight is mentioned before any lift is wanted
    category: held
    steps:
      - say: "In case it's any use to you, we're flying in on VS 671, due at 7.45am"
        held: { arrival.flightNumber: VS671, arrival.landingTime: "07:45" }
        fields: { arrival.needsTransfer: null }
      - say: "Come to think of it, do have someone meet us at the airport and drive us up"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: VS671, arrival.landingTime: "07:45" }
  - name: a cousin offers a lift and then cannot
    category: held
    steps:
      - say: "need a ride from the airport pls, im on JM8653 landing 11:20"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: JM8653, arrival.landingTime: "11:20" }
      - say: "nvm the ride, my cousin says he'll come get me"
        fields: { arrival.needsTransfer: false }
        held: { arrival.flightNumber: JM8653, arrival.landingTime: "11:20" }
      - say: "aaand he's flaked. transfer's back on pls"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: JM8653, arrival.landingTime: "11:20" }
  - name: a self-driver still tells the flight
    category: held
    steps:
      - say: "We'll pick up a rental and drive ourselves"
        fields: { arrival.needsTransfer: false }
      - say: "Just so you know when to expect us, our plane is QR1335 and it lands at 7:10 in the morning"
        held: { arrival.flightNumber: QR1335, arrival.landingTime: "07:10" }
        fields: { arrival.needsTransfer: false }
  - name: a held flight is corrected while it waits
    category: held
    steps:
      - say: "Our flight is the ET318"
        held: { arrival.flightNumber: ET318 }
      - say: "Pardon, I have read bad the ticket, the flight is ET302"
        held: { arrival.flightNumber: ET302 }
      - say: "And yes we would like the transfer please"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: ET302 }
  - name: only the landing time is known
    category: held
    steps:
      - say: "We touch down at half past four in the afternoon"
        held: { arrival.landingTime: "16:30" }
      - say: "We'll be shattered, so please lay on a car from the airport"
        fields: { arrival.needsTransfer: true, arrival.landingTime: "16:30", arrival.flightNumber: null }
        items: { arrival.flight: pending }
  - name: the company waits while the trip is a holiday
    category: held
    steps:
      - say: "This is for work, please bill Savanna Loom Ltd"
        fields: { trip.purpose: work, work.company: "~Savanna Loom" }
      - say: "The workshop's been scrapped but we're coming anyway, purely as a holiday"
        fields: { trip.purpose: leisure }
        held: { work.company: "~Savanna Loom" }
      - say: "You won't believe it, the workshop's back on, so it's a work trip again"
        fields: { trip.purpose: work, work.company: "~Savanna Loom" }
  - name: the meeting room is held too
    category: held
    steps:
      - say: "We are coming on business and shall require a meeting room"
        fields: { trip.purpose: work, work.meetingRoom: true }
      - say: "On second thoughts the laptops are staying home. Put it down as leisure."
        fields: { trip.purpose: leisure }
        held: { work.meetingRoom: true }
        items: { work.meeting: retired }
  # Undo
  - name: a message meant for someone else
    category: undo
    steps:
      - say: "12 of us on 20 March"
        fields: { trip.partySize: 12, trip.arrivalDate: "2027-03-20" }
      - say: "lol wrong chat, ignore that last message"
        fields: { trip.partySize: null, trip.arrivalDate: null }
  - name: put it back the way it was
    category: undo
    steps:
      - say: "A cottage, please"
        fields: { stay.kind: cottage }
      - say: "Actually, let's try a camp instead"
        fields: { stay.kind: camp }
      - say: "Oh dear, no, my knees would never forgive me. Put it back the way it was."
        fields: { stay.kind: cottage }
  - name: a PA jumps the gun and then is right
    category: undo
    steps:
      - say: "Arriving 15 March, departing 18 March"
        fields: { trip.arrivalDate: "2027-03-15", trip.departureDate: "2027-03-18" }
      - say: "Move departure to 19 March"
        fields: { trip.departureDate: "2027-03-19" }
      - say: "Jumped the gun there, undo that"
        fields: { trip.departureDate: "2027-03-18" }
      - say: "He's now said yes. Redo it, sorry."
        fields: { trip.departureDate: "2027-03-19", trip.arrivalDate: "2027-03-15" }
  - name: two steps are taken back in turn
    category: undo
    steps:
      - say: "We're a party of three"
        fields: { trip.partySize: 3 }
      - say: "Somewhere lively would be good"
        fields: { stay.atmosphere: lively }
      - say: "Hang on, I take that back"
        fields: { stay.atmosphere: null, trip.partySize: 3 }
      - say: "And undo the one before it as well"
        fields: { trip.partySize: null }
  - name: only one field is undone
    category: undo
    steps:
      - say: "4 guests, and we want a lodge"
        fields: { trip.partySize: 4, stay.kind: lodge }
      - say: "Change it to 6 guests and a cottage"
        fields: { trip.partySize: 6, stay.kind: cottage }
      - say: "Kindly undo only the change to the number of guests, I spoke too soon"
        fields: { trip.partySize: 4, stay.kind: cottage }
  - name: a decline is taken back
    category: undo
    steps:
      - say: "Don't need a place to stay"
        items: { stay.preferences: declined, stay.property: declined }
      - say: "Whoops, stuffed that up. Forget I said that."
        items: { stay.preferences: pending, stay.property: pending }
  - name: talk of undoing undoes nothing
    category: undo
    steps:
      - say: "We arrive the 9 April"
        fields: { trip.arrivalDate: "2027-04-09" }
      - say: "If I make a mistake with my fat fingers, is possible to undo it after?"
        fields: { trip.arrivalDate: "2027-04-09" }
      - say: "Good. Don't undo nothing now, all is correct."
        fields: { trip.arrivalDate: "2027-04-09" }

  # Hedges
  - name: a transfer is likely but not settled
    category: hedges
    steps:
      - say: "I dare say we shall want a transfer, though I can't be certain yet"
        fields: { arrival.needsTransfer: null }
        facts: { needsTransfer: tentative }
  - name: a rough number firms up
    category: hedges
    steps:
      - say: "prob like 6 of us? depends who gets paid in time"
        fields: { trip.partySize: null }
      - say: "ok everyone's paid up, 5 of us for sure"
        fields: { trip.partySize: 5 }
  - name: a pencilled date is later inked in
    category: hedges
    steps:
      - say: "We might come on 18 March, but don't hold me to it"
        fields: { trip.arrivalDate: null }
      - say: "All confirmed now, we do arrive on 18 March"
        fields: { trip.arrivalDate: "2027-03-18" }
  - name: a maybe leaves the firm number alone
    category: hedges
    steps:
      - say: "We are four adults"
        fields: { trip.partySize: 4 }
      - say: "There's an outside chance we'll end up being five, my brother's dithering"
        fields: { trip.partySize: 4 }
  - name: one half is firm and the other is not
    category: hedges
    steps:
      - say: "Definitely three of us. Leaning towards a cottage, but we haven't made up our minds."
        fields: { trip.partySize: 3, stay.kind: null }
  - name: a hedge is confirmed when its turn comes
    category: hedges
    steps:
      - say: "Two of us, 6 to 9 April. Chances are we'll need a lift from the airport."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-04-06",
            trip.departureDate: "2027-04-09",
            arrival.needsTransfer: null,
          }
        facts: { needsTransfer: tentative }
      - say: "Our rooms are already taken care of"
        asking: arrival.needsTransfer
      - say: "Yep, lock it in"
        fields: { arrival.needsTransfer: true }
  - name: toying with a hire car
    category: hedges
    steps:
      - say: "We're toying with the idea of hiring a car, still weighing it up"
        fields: { arrival.needsTransfer: null }
        items: { arrival.transfer: pending }
  - name: the departure hangs on the weather
    category: hedges
    steps:
      - say: "We arrive 22 March, this is sure. Perhaps we leave 26 March, it depends of the weather."
        fields: { trip.arrivalDate: "2027-03-22", trip.departureDate: null }

  # Negation
  - name: camping days are over
    category: negation
    steps:
      - say: "You won't catch me in a camp at seventy-four"
        fields: { stay.kind: null, trip.partySize: null }
      - say: "A lodge is more my cup of tea"
        fields: { stay.kind: lodge }
  - name: lively is the last thing they want
    category: negation
    steps:
      - say: "The last thing we want is somewhere lively, we're coming for peace and quiet"
        fields: { stay.atmosphere: quiet }
    may: [trip.purpose]
  - name: indifferent to the pool but not the view
    category: negation
    steps:
      - say: "Couldn't care less about a pool, but we won't go anywhere without a lake view"
        fields: { stay.amenities: [lakeView] }
  - name: one day is out and another is in
    category: negation
    steps:
      - say: "Friday's no good for us, I've got the dentist"
        fields: { trip.arrivalDate: null }
      - say: "So we'll come Sunday rather than Friday"
        fields: { trip.arrivalDate: "2027-03-07", trip.departureDate: null }
  - name: nobody drives
    category: negation
    steps:
      - say: "none of us can drive lol so yeah we're gonna need picking up"
        fields: { arrival.needsTransfer: true }
  - name: it is not work for once
    category: negation
    steps:
      - say: "For once this isn't a work trip, I'm just coming to put my feet up"
        fields: { trip.purpose: leisure }
    may: [trip.partySize, stay.atmosphere]
  - name: the children stay behind
    category: negation
    steps:
      - say: "Our three kids aren't coming, it's only the two of us"
        fields: { trip.partySize: 2 }
  - name: no bed is booked and none is declined
    category: negation
    steps:
      - say: "We haven't got anywhere to stay yet"
        items: { stay.preferences: pending, stay.property: pending }
      - say: "Please book us a transfer too"
        fields: { arrival.needsTransfer: true }
      - say: "Whatever happens, don't go cancelling that transfer"
        fields: { arrival.needsTransfer: true }

  # Dates
  - name: a last-minute dash
    category: dates
    may: [trip.purpose]
    steps:
      - say: "Bit last minute, but we're heading up the day after tomorrow and stopping three nights"
        fields: { trip.arrivalDate: "2027-03-05", trip.departureDate: "2027-03-08" }
  - name: ordinals in words
    category: dates
    steps:
      - say: "We hope to see you on the twenty-first of April and shall take our leave on the twenty-fifth."
        fields: { trip.arrivalDate: "2027-04-21", trip.departureDate: "2027-04-25" }
  - name: digits with the day first
    category: dates
    steps:
      - say: "As per our itinerary we check in 04/05/2027 and check out 07/05/2027, kindly note."
        fields: { trip.arrivalDate: "2027-05-04", trip.departureDate: "2027-05-07" }
  - name: a week that crosses the month end
    category: dates
    steps:
      - say: "We get in on the 29th of March and we're hanging around for a week"
        fields: { trip.arrivalDate: "2027-03-29", trip.departureDate: "2027-04-05" }
  - name: the departure is told first
    category: dates
    steps:
      - say: "I've got to be gone by lunchtime on 19 March, so that's my checkout day. I'll turn up on the 16th."
        fields: { trip.departureDate: "2027-03-19", trip.arrivalDate: "2027-03-16" }
  - name: a date in the past is a slip
    category: dates
    steps:
      - say: "We are coming on 12 February 2027, can't wait"
        fields: { trip.arrivalDate: null }
        asking: trip.arrivalDate
      - say: "Ha, that's been and gone, hasn't it. I meant 12 April."
        fields: { trip.arrivalDate: "2027-04-12" }
  - name: a fortnight away for one night
    category: dates
    steps:
      - say: "We'll be down two weeks from today, only for the one night sadly"
        fields: { trip.arrivalDate: "2027-03-17", trip.departureDate: "2027-03-18" }
  - name: Christmas by the lake
    category: dates
    may: [trip.purpose]
    steps:
      - say: "Planning ahead for once! We'd roll in on Christmas Eve and head home on 3 January."
        fields: { trip.arrivalDate: "2027-12-24", trip.departureDate: "2028-01-03" }

  # Work trips
  - name: a manager plans a strategy retreat
    category: work-trips
    steps:
      - say: "Greetings. I am bringing my department for our annual strategy retreat, fourteen of us in all. The invoice should be raised to Tumaini Microfinance."
        fields: { trip.purpose: work, trip.partySize: 14, work.company: "~Tumaini Microfinance" }
        items: { work.invoice: done, work.meeting: pending }
  - name: the work questions are answered as they come
    category: work-trips
    steps:
      - say: "Business trip, 5 people, 9 to 11 March. Rooms are already booked and we're driving."
        fields:
          {
            trip.purpose: work,
            trip.partySize: 5,
            trip.arrivalDate: "2027-03-09",
            trip.departureDate: "2027-03-11",
            arrival.needsTransfer: false,
          }
        asking: work.company
      - say: "Pop it under Hartwell & Finch, please"
        fields: { work.company: "~Hartwell & Finch" }
        asking: work.meetingRoom
      - say: "God yes, they'll be shut in there all day"
        fields: { work.meetingRoom: true }
        asking: guest.name
  - name: a farm inspector needs no room
    category: work-trips
    may: [trip.partySize]
    steps:
      - say: "My employer sends me to inspect the flower farms, so it is for the job"
        fields: { trip.purpose: work }
      - say: "I work for Bloemhaven BV, they pay the bill"
        fields: { work.company: "~Bloemhaven" }
      - say: "A meeting room is not necessary, I am all the day in the greenhouses"
        fields: { work.meetingRoom: false }
  - name: getting away from work is not a work trip
    category: work-trips
    steps:
      - say: "Work's been doing my head in, so I'm taking a proper holiday"
        fields: { trip.purpose: leisure }
    may: [trip.partySize]
  - name: a conference with a room for slides
    category: work-trips
    steps:
      - say: "We're in town for a sales conference and we'll want a boardroom to go through the slides"
        fields: { trip.purpose: work, work.meetingRoom: true }
        items: { work.meeting: done, work.invoice: pending }
  - name: a holiday is hijacked by the boss
    category: work-trips
    steps:
      - say: "Just a little holiday, 13 to 15 April"
        fields: { trip.purpose: leisure, trip.arrivalDate: "2027-04-13", trip.departureDate: "2027-04-15" }
      - say: "Well, the boss got wind of it and now I'm seeing clients all day, so make it a work trip"
        fields: { trip.purpose: work }
        items: { work.invoice: pending, work.meeting: pending, trip.dates: done }
  - name: finance has not said whom to bill
    category: work-trips
    steps:
      - say: "Company offsite for 12 people, 24 to 26 March. We have accommodation and don't need a transfer."
        fields:
          {
            trip.purpose: work,
            trip.partySize: 12,
            trip.arrivalDate: "2027-03-24",
            trip.departureDate: "2027-03-26",
            arrival.needsTransfer: false,
          }
        asking: work.company
      - say: "Finance are still squabbling over who pays, I'll let you know"
        fields: { work.company: null }
        items: { work.invoice: deferred }
        asking: work.meetingRoom
      - say: "Nah, we'll sit under a tree"
        fields: { work.meetingRoom: false }
  - name: a colleague's recommendation is not a purpose
    category: work-trips
    steps:
      - say: "A woman I work with at the bank keeps raving about Naivasha"
        fields: { trip.purpose: null, work.company: null }
        asking: trip.arrivalDate

  # Names and contact details
  - name: an early introduction is kept for later
    category: contact
    steps:
      - say: "Good afternoon, Winifred Plumstead here. My grandson set me up with an email, which is winnie.p@example.com."
        fields: { guest.name: null, guest.email: null }
        facts: { name: stated, email: stated }
      - say: "I shan't need a room, as I'm staying with my niece."
        fields: { guest.name: Winifred Plumstead, guest.email: winnie.p@example.com }
  - name: a name and then both ways to reach him
    category: contact
    steps:
      - say: "We are 2, 11 to 13 March, self-drive, accommodation is sorted"
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-03-11",
            trip.departureDate: "2027-03-13",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "You can put it under Kipchumba Ng'etich"
        fields: { guest.name: "Kipchumba Ng'etich" }
        asking: guest.email
      - say: "Drop me a line on kip.ngetich@example.com, or flash me on 0728 663 190 if it's urgent"
        fields: { guest.email: kip.ngetich@example.com, guest.phone: "+254728663190" }
  - name: an Australian mobile
    category: contact
    steps:
      - say: "Accommodation's all sorted, ta"
        items: { stay.property: declined }
      - say: "Name's Bronwyn Tallis, give us a bell on +61 491 570 156"
        fields: { guest.name: Bronwyn Tallis, guest.phone: "+61491570156" }
  - name: a PA gives the guest's name and not her own
    category: contact
    may: [trip.purpose]
    steps:
      - say: "1 guest, 17 to 19 March. No accommodation or transfer required."
        fields:
          {
            trip.partySize: 1,
            trip.arrivalDate: "2027-03-17",
            trip.departureDate: "2027-03-19",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "I'm only the assistant. The booking goes in the name of Olumide Fashola."
        fields: { guest.name: Olumide Fashola }
      - say: "Send everything to ofashola.office@example.com, he never checks the other one"
        fields: { guest.email: ofashola.office@example.com }
  - name: a name with accents
    category: contact
    steps:
      - say: "We have already a hotel"
        items: { stay.property: declined }
      - say: "I call myself Inès Beauchêne and my mail it is ines.b@example.org"
        fields: { guest.name: Inès Beauchêne, guest.email: ines.b@example.org }
  - name: an allergy comes with a story
    category: contact
    steps:
      - say: "oh btw peanuts are a hard no, i'm allergic, ended up in hospital last time"
        fields: { guest.dietary: null }
        facts: { dietary: stated }
      - say: "and we've already got somewhere to crash"
        fields: { guest.dietary: "~peanut" }
  - name: the new address is told beside the old
    category: contact
    steps:
      - say: "No rooms needed. My name is Tobias Wrenfield."
        fields: { guest.name: Tobias Wrenfield }
      - say: "I used to be on tobias@example.net but that's dead now, so use t.wrenfield@example.com"
        fields: { guest.email: t.wrenfield@example.com }
  - name: a lower-case name and an embarrassing email
    category: contact
    steps:
      - say: "3 of us, 26-28 march, we're driving and we have a place to stay"
        fields:
          {
            trip.partySize: 3,
            trip.arrivalDate: "2027-03-26",
            trip.departureDate: "2027-03-28",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "oh yeah sorry, im zawadi mbogo"
        fields: { guest.name: Zawadi Mbogo }
      - say: "dont laugh i made it when i was 13, its zawzaw04@example.com"
        fields: { guest.email: zawzaw04@example.com, trip.partySize: 3 }
        items: { guest.contact: done }

  # Look-alikes that must not be saved
  - name: a memory of an old school trip
    category: look-alikes
    steps:
      - say: "I once marched thirty pupils round that lake, back in April 1994. We slept in a frightful camp."
        fields: { trip.partySize: null, trip.arrivalDate: null, stay.kind: null }
        asking: trip.arrivalDate
  - name: the neighbours have their own plans
    category: look-alikes
    steps:
      - say: "Our neighbours are off to Diani on 20 March, five of them in one cottage, the poor things"
        fields: { trip.arrivalDate: null, trip.partySize: null, stay.kind: null }
  - name: luggage and ages are not a head count
    category: look-alikes
    steps:
      - say: "Our dates are 14 to 18 April"
        fields: { trip.arrivalDate: "2027-04-14", trip.departureDate: "2027-04-18" }
        asking: trip.partySize
      - say: "Fair warning, we're lugging 6 suitcases and 2 sets of golf clubs"
        fields: { trip.partySize: null }
      - say: "And my youngest has just turned 4"
        fields: { trip.partySize: null }
        asking: trip.partySize
  - name: supposing changes nothing
    category: look-alikes
    steps:
      - say: "Four people, 19 to 22 March"
        fields: { trip.partySize: 4, trip.arrivalDate: "2027-03-19", trip.departureDate: "2027-03-22" }
      - say: "Just out of curiosity, say we stayed till the 24th and brought two more, would it work out cheaper per head?"
        fields: { trip.partySize: 4, trip.departureDate: "2027-03-22" }
  - name: a passport date is not a travel date
    category: look-alikes
    steps:
      - say: "My passport runs out on 30 November, I must remember to renew it"
        fields: { trip.arrivalDate: null, trip.departureDate: null }
        asking: trip.arrivalDate
  - name: figures of speech are not preferences
    category: look-alikes
    steps:
      - say: "Sorry I went quiet, my phone died"
        fields: { stay.atmosphere: null }
      - say: "The wifi in this office is driving me up the wall"
        fields: { stay.amenities: null, arrival.needsTransfer: null, trip.purpose: null }
      - say: "Anyway we're all going to pool our money for this"
        fields: { stay.amenities: null }
  - name: feelings and friends are not names
    category: look-alikes
    steps:
      - say: "We already have a place, no need to look for one"
        items: { stay.property: declined }
      - say: "I'm Canadian, so the heat will be a shock"
        fields: { guest.name: null }
      - say: "My hairdresser, Lucy Atieno, says you people are very good"
        fields: { guest.name: null }
  - name: a sister's flight and a boat fare
    category: look-alikes
    steps:
      - say: "My sister took KQ100 to London last month and it landed at 4pm, three hours late"
        fields: { arrival.flightNumber: null, arrival.landingTime: null, trip.partySize: null }
      - say: "She says she paid 3,000 bob for a boat ride when she was at the lake, is that normal?"
        fields: { stay.budget: null, stay.amenities: null }
        asking: trip.arrivalDate
