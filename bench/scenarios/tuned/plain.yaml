# Model-written and model-labelled, without sight of the product.
# The readers were since tuned on it, so its score overstates.
workflow: naivasha
now: "2027-03-03T09:00:00+03:00"
scenarios:
  - name: "a polite enquiry with dates, party and style"
    category: several-answers
    may: [trip.purpose]
    steps:
      - say: "Good afternoon. My husband and I would like a peaceful lodge from 13 April until 16 April, please."
        fields:
          {
            trip.partySize: 2,
            stay.atmosphere: quiet,
            stay.kind: lodge,
            trip.arrivalDate: "2027-04-13",
            trip.departureDate: "2027-04-16",
          }
        asking: stay.property
  - name: "telegram style"
    category: several-answers
    steps:
      - say: "6 pax / in 22 Mar / out 25 Mar / tented camp / own car"
        fields:
          {
            trip.partySize: 6,
            trip.arrivalDate: "2027-03-22",
            trip.departureDate: "2027-03-25",
            stay.kind: camp,
            arrival.needsTransfer: false,
          }
        asking: stay.atmosphere
  - name: "an American family"
    category: several-answers
    may: [trip.purpose]
    steps:
      - say: "Hey there! We're a family of five getting in on June 11th and checking out June 15th. The kids are going to want a pool, and we'll need a ride from the airport."
        fields:
          {
            trip.partySize: 5,
            trip.arrivalDate: "2027-06-11",
            trip.departureDate: "2027-06-15",
            stay.amenities: [pool],
            arrival.needsTransfer: true,
          }
        asking: stay.atmosphere
  - name: "a Kenyan enquiry with a budget"
    category: several-answers
    steps:
      - say: "Habari, we are seven, checking in on 2nd April for 2 nights. Kindly get us a cottage, our budget is 25k KES per night."
        fields:
          {
            trip.partySize: 7,
            trip.arrivalDate: "2027-04-02",
            trip.departureDate: "2027-04-04",
            stay.kind: cottage,
            stay.budget: "*",
          }
        asking: stay.atmosphere
  - name: "a solo traveler with a flight"
    category: several-answers
    steps:
      - say: "travelling alone, land 18 march at 20:35 on LH590 and would love to be collected from the airport"
        fields:
          {
            trip.partySize: 1,
            trip.arrivalDate: "2027-03-18",
            arrival.landingTime: "20:35",
            arrival.flightNumber: LH590,
            arrival.needsTransfer: true,
          }
        approvals: [bookTransfer]
        asking: trip.departureDate
  - name: "one answer to a line"
    category: several-answers
    steps:
      - say: |-
          Check in: 7 May
          Check out: 10 May
          Adults: 3
          Children: 2
          Looking for: a lively camp
        fields:
          {
            trip.arrivalDate: "2027-05-07",
            trip.departureDate: "2027-05-10",
            trip.partySize: 5,
            stay.atmosphere: lively,
            stay.kind: camp,
          }
        asking: stay.property
  - name: "the answer brings three more with it"
    category: several-answers
    steps:
      - say: "we'll be there from the 23rd of March"
        fields: { trip.arrivalDate: "2027-03-23" }
        asking: trip.departureDate
      - say: "until the 27th, four adults, and ideally a calm spot with a view of the lake"
        fields:
          {
            trip.departureDate: "2027-03-27",
            trip.partySize: 4,
            stay.atmosphere: quiet,
            stay.amenities: [lakeView],
          }
        asking: stay.kind
  - name: "the fewest words possible"
    category: bare-answers
    steps:
      - say: hello
        asking: trip.arrivalDate
      - say: "apr 6"
        fields: { trip.arrivalDate: "2027-04-06" }
        asking: trip.departureDate
      - say: "apr 9"
        fields: { trip.departureDate: "2027-04-09" }
        asking: trip.partySize
      - say: "7"
        fields: { trip.partySize: 7 }
        asking: stay.atmosphere
      - say: lively
        fields: { stay.atmosphere: lively }
        asking: stay.kind
  - name: "no preference twice, then a card"
    category: bare-answers
    steps:
      - say: "Party of 2, May 3 through May 6"
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-05-03", trip.departureDate: "2027-05-06" }
        asking: stay.atmosphere
      - say: "don't mind"
        fields: { stay.atmosphere: any }
        asking: stay.kind
      - say: whichever
        fields: { stay.kind: any }
        asking: stay.property
      - say: "second one pls"
        fields: { stay.property: "*" }
        asking: arrival.needsTransfer
      - say: nope
        fields: { arrival.needsTransfer: false }
        asking: guest.name
  - name: "the flight, piece by piece"
    category: bare-answers
    steps:
      - say: "Three adults, 15 to 18 April. Our hotel is already booked."
        fields: { trip.partySize: 3, trip.arrivalDate: "2027-04-15", trip.departureDate: "2027-04-18" }
        asking: arrival.needsTransfer
      - say: yep
        fields: { arrival.needsTransfer: true }
        asking: arrival.flightNumber
      - say: "tk 607"
        fields: { arrival.flightNumber: TK607 }
        asking: arrival.landingTime
      - say: "3.25am"
        fields: { arrival.landingTime: "03:25" }
        approvals: [bookTransfer]
        asking: guest.name
  - name: "a day of the month and a number in words"
    category: bare-answers
    steps:
      - say: "Checking in 21 April"
        fields: { trip.arrivalDate: "2027-04-21" }
        asking: trip.departureDate
      - say: "the 24th"
        fields: { trip.departureDate: "2027-04-24" }
        asking: trip.partySize
      - say: eleven
        fields: { trip.partySize: 11, trip.departureDate: "2027-04-24" }
        asking: stay.atmosphere
  - name: "a lower-case name and an address"
    category: bare-answers
    steps:
      - say: "4 adults, 9-11 may, no accommodation needed, no transfer needed"
        fields:
          {
            trip.partySize: 4,
            trip.arrivalDate: "2027-05-09",
            trip.departureDate: "2027-05-11",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "kevin otieno odhiambo"
        fields: { guest.name: "Kevin Otieno Odhiambo" }
        asking: guest.email
      - say: kev.odhiambo88@example.com
        fields: { guest.email: kev.odhiambo88@example.com }
        ready: true
  - name: "a weekday, a length and a head count"
    category: bare-answers
    steps:
      - say: Hi!
        asking: trip.arrivalDate
      - say: Saturday
        fields: { trip.arrivalDate: "2027-03-06" }
        asking: trip.departureDate
      - say: "a week"
        fields: { trip.departureDate: "2027-03-13" }
        asking: trip.partySize
      - say: "only me"
        fields: { trip.partySize: 1 }
        asking: stay.atmosphere
  - name: "a military time"
    category: bare-answers
    steps:
      - say: "Airport pickup needed for 2 people, 20 April to 23 April. We've got our lodging covered."
        fields:
          {
            arrival.needsTransfer: true,
            trip.partySize: 2,
            trip.arrivalDate: "2027-04-20",
            trip.departureDate: "2027-04-23",
          }
        asking: arrival.flightNumber
      - say: WB452
        fields: { arrival.flightNumber: WB452 }
        asking: arrival.landingTime
      - say: "1745hrs"
        fields: { arrival.landingTime: "17:45" }
        asking: guest.name
  - name: "dates with their reasons"
    category: chatty-answers
    may: [trip.purpose]
    steps:
      - say: "Morning, hoping you can help me plan something"
        asking: trip.arrivalDate
      - say: "Well, the schools break up the day before, so we'll come on 27 March"
        fields: { trip.arrivalDate: "2027-03-27" }
        asking: trip.departureDate
      - say: "We have to head home on the 31st, sadly, as the dog sitter can't do any longer"
        fields: { trip.departureDate: "2027-03-31" }
        asking: trip.partySize
  - name: "a party told as a list of people"
    category: chatty-answers
    may: [trip.purpose]
    steps:
      - say: "Our dates are 10 to 13 June"
        fields: { trip.arrivalDate: "2027-06-10", trip.departureDate: "2027-06-13" }
        asking: trip.partySize
      - say: "so it'll be me, my partner and our two boys"
        fields: { trip.partySize: 4 }
        asking: stay.atmosphere
      - say: "oh quiet, please, we haven't slept properly in years"
        fields: { stay.atmosphere: quiet }
        asking: stay.kind
  - name: "friends who want some life"
    category: chatty-answers
    may: [trip.purpose]
    steps:
      - say: "eight of us coming down 16-18 April"
        fields: { trip.partySize: 8, trip.arrivalDate: "2027-04-16", trip.departureDate: "2027-04-18" }
        asking: stay.atmosphere
      - say: "honestly the livelier the better, we love a bit of music in the evening"
        fields: { stay.atmosphere: lively }
        asking: stay.kind
      - say: "let's go with a camp, never tried one and it sounds fun"
        fields: { stay.kind: camp }
        asking: stay.property
  - name: "a warm yes to the transfer"
    category: chatty-answers
    steps:
      - say: "We're two, 4 May to 8 May, and we have rooms booked already"
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-05-04", trip.departureDate: "2027-05-08" }
        asking: arrival.needsTransfer
      - say: "Oh that would be a huge help, yes, we'll be shattered after the flight"
        fields: { arrival.needsTransfer: true }
        asking: arrival.flightNumber
      - say: "hang on, checking the app... it's AF814"
        fields: { arrival.flightNumber: AF814 }
        asking: arrival.landingTime
      - say: "It's due in at ten past nine in the evening, all being well"
        fields: { arrival.landingTime: "21:10" }
        asking: guest.name
  - name: "a name and email with small talk"
    category: chatty-answers
    steps:
      - say: "3 people, April 12 to April 14. We have our own car and our own accommodation."
        fields:
          {
            trip.partySize: 3,
            trip.arrivalDate: "2027-04-12",
            trip.departureDate: "2027-04-14",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "Sure thing, you can put it under Marcus Delaney"
        fields: { guest.name: "Marcus Delaney" }
        asking: guest.email
      - say: "best one is mdelaney@example.org, I check it all the time"
        fields: { guest.email: mdelaney@example.org, guest.name: "Marcus Delaney" }
        ready: true
  - name: "a friendly no to the transfer"
    category: chatty-answers
    may: [trip.purpose]
    steps:
      - say: "Five of us from 26th to 28th March. We'll be putting up at my aunt's place so no need for a hotel."
        fields: { trip.partySize: 5, trip.arrivalDate: "2027-03-26", trip.departureDate: "2027-03-28" }
        items: { stay.preferences: declined, stay.property: declined }
        asking: arrival.needsTransfer
      - say: "Ah no, we're okay, my brother will drop us there. Asante!"
        fields: { arrival.needsTransfer: false }
        asking: guest.name
  - name: "a count after checking with the group"
    category: chatty-answers
    steps:
      - say: "in on 14 May, out on 17 May"
        fields: { trip.arrivalDate: "2027-05-14", trip.departureDate: "2027-05-17" }
        asking: trip.partySize
      - say: "Just counted the replies in the group chat and we come to 9"
        fields: { trip.partySize: 9 }
        asking: stay.atmosphere
      - say: "We're easy either way, really"
        fields: { stay.atmosphere: any }
        asking: stay.kind
      - say: "A cottage would be lovely as we like to do our own cooking"
        fields: { stay.kind: cottage }
        asking: stay.property
  - name: "packing before the departure"
    category: detours
    steps:
      - say: "We show up April 8"
        fields: { trip.arrivalDate: "2027-04-08" }
        asking: trip.departureDate
      - say: "Quick question first, do I need to bring a warm jacket?"
        fields: { trip.departureDate: null }
        asking: trip.departureDate
      - say: "Good to know. We head out April 12"
        fields: { trip.departureDate: "2027-04-12", trip.arrivalDate: "2027-04-08" }
        asking: trip.partySize
  - name: "two questions in a row"
    category: detours
    steps:
      - say: "19 to 22 May please"
        fields: { trip.arrivalDate: "2027-05-19", trip.departureDate: "2027-05-22" }
        asking: trip.partySize
      - say: "do places round there take mpesa"
        fields: { trip.partySize: null }
        asking: trip.partySize
      - say: "and how much is a boat for 6 people?"
        fields: { trip.partySize: null }
        asking: trip.partySize
      - say: "sawa. we are three"
        fields: { trip.partySize: 3 }
        asking: stay.atmosphere
  - name: "an answer and a question together"
    category: detours
    steps:
      - say: "Two adults, arriving 29 March. How far is Crescent Island from town?"
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-03-29" }
        asking: trip.departureDate
      - say: "Leaving 1 April. Will it be very wet then?"
        fields: { trip.departureDate: "2027-04-01", trip.arrivalDate: "2027-03-29" }
        asking: stay.atmosphere
  - name: "a question in place of the name"
    category: detours
    steps:
      - say: "I'm on my own, 6 to 9 April. Don't need a room or a transfer."
        fields:
          {
            trip.partySize: 1,
            trip.arrivalDate: "2027-04-06",
            trip.departureDate: "2027-04-09",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "Is Longonot a hard hike"
        fields: { guest.name: null }
        asking: guest.name
      - say: "one sec, someone at the door"
        fields: { guest.name: null }
        asking: guest.name
      - say: "Back now. Rosalind Achieng"
        fields: { guest.name: "Rosalind Achieng" }
        asking: guest.email
  - name: "the journey time before deciding on a transfer"
    category: detours
    steps:
      - say: "four of us, 11-14 April, place to stay is all arranged"
        fields: { trip.partySize: 4, trip.arrivalDate: "2027-04-11", trip.departureDate: "2027-04-14" }
        asking: arrival.needsTransfer
      - say: "How long does the drive from the airport take?"
        fields: { arrival.needsTransfer: null }
        asking: arrival.needsTransfer
      - say: "Right, in that case please do arrange the transfer"
        fields: { arrival.needsTransfer: true }
        asking: arrival.flightNumber
  - name: "a question about the kinds of place"
    category: detours
    steps:
      - say: "3 guests, 24 to 26 April, we like it quiet"
        fields:
          {
            trip.partySize: 3,
            trip.arrivalDate: "2027-04-24",
            trip.departureDate: "2027-04-26",
            stay.atmosphere: quiet,
          }
        asking: stay.kind
      - say: "Do the camps have proper bathrooms?"
        fields: { stay.kind: null }
        asking: stay.kind
      - say: "ok, lodge then"
        fields: { stay.kind: lodge }
        asking: stay.property
  - name: "each date is corrected"
    category: corrections
    steps:
      - say: "Put us down for 13 to 18 April"
        fields: { trip.arrivalDate: "2027-04-13", trip.departureDate: "2027-04-18" }
      - say: "Apologies, I was looking at the wrong week. Arrival should be 15 April."
        fields: { trip.arrivalDate: "2027-04-15", trip.departureDate: "2027-04-18" }
      - say: "and checkout is the 19th rather than the 18th"
        fields: { trip.arrivalDate: "2027-04-15", trip.departureDate: "2027-04-19" }
  - name: "a typo in the party size"
    category: corrections
    steps:
      - say: "we're a group of 21"
        fields: { trip.partySize: 21 }
      - say: "argh typo, 12 of us"
        fields: { trip.partySize: 12 }
  - name: "style and kind both change"
    category: corrections
    steps:
      - say: "After a lively camp"
        fields: { stay.atmosphere: lively, stay.kind: camp }
      - say: "On second thoughts, make it a lodge, my back isn't up to tents"
        fields: { stay.kind: lodge, stay.atmosphere: lively }
      - say: "and can you switch lively to quiet please"
        fields: { stay.atmosphere: quiet, stay.kind: lodge }
  - name: "the flight and then its time"
    category: corrections
    steps:
      - say: "Please pick us up at JKIA, flight QR1335 landing 07:15"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: QR1335, arrival.landingTime: "07:15" }
      - say: "The airline has rebooked us, we're on QR1341 now"
        fields: { arrival.flightNumber: QR1341 }
      - say: "new landing time is 1:40 pm"
        fields: { arrival.landingTime: "13:40", arrival.flightNumber: QR1341 }
  - name: "name spelling and email"
    category: corrections
    steps:
      - say: "2 guests, 5 to 7 April, self drive, we've booked a place already"
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-04-05",
            trip.departureDate: "2027-04-07",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "Katherine Mwangi"
        fields: { guest.name: "Katherine Mwangi" }
        asking: guest.email
      - say: "Sorry, autocorrect. My name is Cathryn Mwangi"
        fields: { guest.name: "Cathryn Mwangi" }
        asking: guest.email
      - say: cmwangi@example.com
        fields: { guest.email: cmwangi@example.com }
      - say: "Actually use cathryn.m@example.net, the other inbox is full"
        fields: { guest.email: cathryn.m@example.net, guest.name: "Cathryn Mwangi" }
  - name: "the phone number is replaced"
    category: corrections
    steps:
      - say: "Solo trip, 17-19 May. I have somewhere to sleep already and I'll be driving myself."
        fields:
          {
            trip.partySize: 1,
            trip.arrivalDate: "2027-05-17",
            trip.departureDate: "2027-05-19",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "Daniel Kiprono"
        fields: { guest.name: "Daniel Kiprono" }
        asking: guest.email
      - say: "dkiprono@example.com, 0733 410 285"
        fields: { guest.email: dkiprono@example.com, guest.phone: "+254733410285" }
      - say: "gave you my old line by mistake, the right number is 0701 662 934"
        fields: { guest.phone: "+254701662934", guest.email: dkiprono@example.com }
  - name: "the company and the meeting room change"
    category: corrections
    steps:
      - say: "Business trip. Please invoice Olkaria Seed Traders. We need a meeting room."
        fields: { trip.purpose: work, work.company: "~Olkaria Seed", work.meetingRoom: true }
      - say: "Correction from our finance people: the company name should be Kedong Valley Holdings"
        fields: { work.company: "~Kedong Valley" }
      - say: "turns out we won't be needing the meeting room"
        fields: { work.meetingRoom: false, work.company: "~Kedong Valley" }
  - name: "one more joins"
    category: relative-changes
    steps:
      - say: "There'll be four of us"
        fields: { trip.partySize: 4 }
      - say: "One more person is joining us"
        fields: { trip.partySize: 5 }
  - name: "two drop out"
    category: relative-changes
    steps:
      - say: "headcount is 10"
        fields: { trip.partySize: 10 }
      - say: "two people have dropped out unfortunately"
        fields: { trip.partySize: 8 }
  - name: "an extra night"
    category: relative-changes
    steps:
      - say: "Staying 12 April to 15 April"
        fields: { trip.arrivalDate: "2027-04-12", trip.departureDate: "2027-04-15" }
      - say: "Please add one more night at the end"
        fields: { trip.arrivalDate: "2027-04-12", trip.departureDate: "2027-04-16" }
  - name: "a day earlier at each end in turn"
    category: relative-changes
    steps:
      - say: "May 20 thru May 25"
        fields: { trip.arrivalDate: "2027-05-20", trip.departureDate: "2027-05-25" }
      - say: "We're going to arrive a day earlier, same checkout"
        fields: { trip.arrivalDate: "2027-05-19", trip.departureDate: "2027-05-25" }
      - say: "and now we have to leave two days sooner"
        fields: { trip.arrivalDate: "2027-05-19", trip.departureDate: "2027-05-23" }
  - name: "the whole trip slides"
    category: relative-changes
    steps:
      - say: "6th to 9th April, 2 adults"
        fields: { trip.arrivalDate: "2027-04-06", trip.departureDate: "2027-04-09", trip.partySize: 2 }
      - say: "Kindly move the whole trip one week later"
        fields: { trip.arrivalDate: "2027-04-13", trip.departureDate: "2027-04-16", trip.partySize: 2 }
  - name: "the plane lands later"
    category: relative-changes
    steps:
      - say: "need collecting from the airport, ET318 gets in at 10:20"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: ET318, arrival.landingTime: "10:20" }
      - say: "schedule change, we land an hour later now"
        fields: { arrival.landingTime: "11:20", arrival.flightNumber: ET318 }
  - name: "a relative comes too and the stay shortens"
    category: relative-changes
    may: [trip.purpose]
    steps:
      - say: "Three of us, 8 June for five nights"
        fields: { trip.partySize: 3, trip.arrivalDate: "2027-06-08", trip.departureDate: "2027-06-13" }
      - say: "my mum's decided to come along too"
        fields: { trip.partySize: 4 }
      - say: "we need to cut the stay short by one night"
        fields: { trip.arrivalDate: "2027-06-08", trip.departureDate: "2027-06-12", trip.partySize: 4 }
  - name: "a list grows twice"
    category: lists
    steps:
      - say: "It has to have wi-fi"
        fields: { stay.amenities: [wifi] }
      - say: "oh and somewhere to park"
        fields: { stay.amenities: [wifi, parking] }
      - say: "A swimming pool as well, please"
        fields: { stay.amenities: [wifi, parking, pool] }
  - name: "one entry is taken off"
    category: lists
    steps:
      - say: "wish list: lake view, pool, wifi"
        fields: { stay.amenities: [lakeView, pool, wifi] }
      - say: "you can take the pool off, none of us swims"
        fields: { stay.amenities: [lakeView, wifi] }
  - name: "one entry is swapped"
    category: lists
    steps:
      - say: "We'd want parking and a pool"
        fields: { stay.amenities: [parking, pool] }
      - say: "Swap the pool for a lake view"
        fields: { stay.amenities: [parking, lakeView] }
  - name: "the list shrinks to one"
    category: lists
    steps:
      - say: "Looking for a place with internet, secure parking and a swimming pool"
        fields: { stay.amenities: [wifi, parking, pool] }
      - say: "Actually just the wifi, forget the rest"
        fields: { stay.amenities: [wifi] }
  - name: "adding and removing at once"
    category: lists
    steps:
      - say: "must have a pool + wifi"
        fields: { stay.amenities: [pool, wifi] }
      - say: "add parking and remove wifi"
        fields: { stay.amenities: [pool, parking] }
  - name: "a repeat does not double an entry"
    category: lists
    steps:
      - say: "We'd love a room overlooking the lake"
        fields: { stay.amenities: [lakeView] }
      - say: "don't forget the lake view! wifi too"
        fields: { stay.amenities: [lakeView, wifi] }
      - say: "Are the pools there usually heated?"
        fields: { stay.amenities: [lakeView, wifi] }
  - name: "the flight is not bought yet"
    category: deferring
    steps:
      - say: "Two travelers, April 19 to April 23, we have a place lined up. We do want the airport shuttle."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-04-19",
            trip.departureDate: "2027-04-23",
            arrival.needsTransfer: true,
          }
        asking: arrival.flightNumber
      - say: "Haven't bought the tickets yet, can I get back to you on that?"
        fields: { arrival.flightNumber: null }
        items: { arrival.flight: deferred }
        asking: guest.name
      - say: "Tickets done! KL565, landing 21:45"
        fields: { arrival.flightNumber: KL565, arrival.landingTime: "21:45", guest.name: null }
        items: { arrival.flight: done }
        asking: guest.name
  - name: "numbers are awaited"
    category: deferring
    steps:
      - say: "from 30 April to 2 May"
        fields: { trip.arrivalDate: "2027-04-30", trip.departureDate: "2027-05-02" }
        asking: trip.partySize
      - say: "Still waiting for people to confirm, I will revert on the numbers"
        fields: { trip.partySize: null }
        items: { trip.party: deferred }
        asking: stay.atmosphere
      - say: "Final count is 14 people"
        fields: { trip.partySize: 14 }
        items: { trip.party: done }
  - name: "dates are put off"
    category: deferring
    steps:
      - say: "Hi, I'd like to plan a visit"
        asking: trip.arrivalDate
      - say: "We haven't fixed dates yet, let's come back to that"
        fields: { trip.arrivalDate: null }
        items: { trip.dates: deferred }
        asking: trip.partySize
      - say: "3"
        fields: { trip.partySize: 3 }
        asking: stay.atmosphere
  - name: "the transfer is put off"
    category: deferring
    steps:
      - say: "5 adults 7-10 June, we've sorted our own accommodation"
        fields: { trip.partySize: 5, trip.arrivalDate: "2027-06-07", trip.departureDate: "2027-06-10" }
        asking: arrival.needsTransfer
      - say: "ask me later, I need to talk to the others"
        fields: { arrival.needsTransfer: null }
        items: { arrival.transfer: deferred }
        asking: guest.name
  - name: "choosing a place is put off"
    category: deferring
    steps:
      - say: "A quiet lodge for two, 11 to 13 May"
        fields:
          {
            stay.atmosphere: quiet,
            stay.kind: lodge,
            trip.partySize: 2,
            trip.arrivalDate: "2027-05-11",
            trip.departureDate: "2027-05-13",
          }
        asking: stay.property
      - say: "I'd like to show these to my wife and choose later"
        fields: { stay.property: null, trip.partySize: 2 }
        items: { stay.property: deferred }
        asking: arrival.needsTransfer
  - name: "the email cannot be skipped"
    category: deferring
    steps:
      - say: "One person, 22-24 March. No hotel needed and I've got a car."
        fields:
          {
            trip.partySize: 1,
            trip.arrivalDate: "2027-03-22",
            trip.departureDate: "2027-03-24",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "Imogen Thackeray"
        fields: { guest.name: "Imogen Thackeray" }
        asking: guest.email
      - say: "can we skip this one for now"
        fields: { guest.email: null, guest.name: "Imogen Thackeray" }
        items: { guest.contact: pending }
        ready: false
        asking: guest.email
  - name: "an Airbnb is booked"
    category: declining
    steps:
      - say: "6 of us, 9 to 12 April"
        fields: { trip.partySize: 6, trip.arrivalDate: "2027-04-09", trip.departureDate: "2027-04-12" }
        asking: stay.atmosphere
      - say: "Oh, we've already got an Airbnb, thanks"
        fields: { stay.atmosphere: null, stay.kind: null }
        items: { stay.preferences: declined, stay.property: declined }
        asking: arrival.needsTransfer
  - name: "public transport"
    category: declining
    steps:
      - say: "No transfer for us, we'll take a matatu from town"
        fields: { arrival.needsTransfer: false }
        items: { arrival.transfer: declined, arrival.flight: inapplicable, arrival.booking: inapplicable }
        asking: trip.arrivalDate
  - name: "both are declined in one go"
    category: declining
    steps:
      - say: "We won't be needing a place to stay or an airport pickup"
        fields: { arrival.needsTransfer: false }
        items: { stay.preferences: declined, stay.property: declined, arrival.transfer: declined }
        asking: trip.arrivalDate
  - name: "a rental is reserved"
    category: declining
    steps:
      - say: "We've reserved a rental SUV at the airport so we'll get there on our own"
        fields: { arrival.needsTransfer: false }
        items: { arrival.transfer: declined }
  - name: "declining withdraws the request"
    category: declining
    steps:
      - say: "Transfer for 3 please, arriving 14 April on BA65 at 21:50"
        fields:
          {
            arrival.needsTransfer: true,
            trip.partySize: 3,
            trip.arrivalDate: "2027-04-14",
            arrival.flightNumber: BA65,
            arrival.landingTime: "21:50",
          }
        approvals: [bookTransfer]
      - say: "Please call off the pickup, a friend has offered to fetch us"
        fields: { arrival.needsTransfer: false, trip.partySize: 3 }
        held: { arrival.flightNumber: BA65, arrival.landingTime: "21:50" }
        approvals: []
        items: { arrival.transfer: declined }
  - name: "staying with family"
    category: declining
    may: [trip.purpose]
    steps:
      - say: "I'll be sleeping at my sister's house, so skip the accommodation part"
        fields: { stay.kind: null, guest.name: null }
        items: { stay.preferences: declined, stay.property: declined }
        asking: trip.arrivalDate
  - name: "a booking fell through"
    category: reopening
    steps:
      - say: "Lodging is taken care of already"
        items: { stay.preferences: declined, stay.property: declined }
      - say: "Bad news, our booking fell through. Can you help us find somewhere to stay?"
        items: { stay.preferences: pending, stay.property: pending }
  - name: "the car is in the garage"
    category: reopening
    steps:
      - say: "we're coming in our own car"
        fields: { arrival.needsTransfer: false }
      - say: "car's in the garage so we'll need that transfer after all"
        fields: { arrival.needsTransfer: true }
        items: { arrival.transfer: done, arrival.flight: pending }
  - name: "a preference reopens the stay"
    category: reopening
    steps:
      - say: "2 people, 3 to 5 May, we don't need a hotel"
        fields: { trip.partySize: 2, trip.arrivalDate: "2027-05-03", trip.departureDate: "2027-05-05" }
        items: { stay.preferences: declined, stay.property: declined }
        asking: arrival.needsTransfer
      - say: "Changed my mind about the accommodation, please find us a quiet cottage"
        fields: { stay.atmosphere: quiet, stay.kind: cottage }
        items: { stay.preferences: done, stay.property: pending }
        asking: stay.property
  - name: "going back to a deferred question"
    category: reopening
    steps:
      - say: "17 April - 20 April"
        fields: { trip.arrivalDate: "2027-04-17", trip.departureDate: "2027-04-20" }
        asking: trip.partySize
      - say: "I'll tell you later"
        fields: { trip.partySize: null }
        items: { trip.party: deferred }
        asking: stay.atmosphere
      - say: "Can we go back to the number of guests now?"
        fields: { trip.partySize: null }
        items: { trip.party: pending }
        asking: trip.partySize
      - say: six
        fields: { trip.partySize: 6 }
        asking: stay.atmosphere
  - name: "the dates are withdrawn"
    category: reopening
    steps:
      - say: "Four guests, May 12 to May 15"
        fields: { trip.partySize: 4, trip.arrivalDate: "2027-05-12", trip.departureDate: "2027-05-15" }
      - say: "Please clear both dates, my leave wasn't approved"
        fields: { trip.arrivalDate: null, trip.departureDate: null, trip.partySize: 4 }
        items: { trip.dates: pending }
        asking: trip.arrivalDate
  - name: "a no to the transfer turns to yes"
    category: reopening
    steps:
      - say: "3 of us 23-26 March, already booked somewhere to stay"
        fields: { trip.partySize: 3, trip.arrivalDate: "2027-03-23", trip.departureDate: "2027-03-26" }
        asking: arrival.needsTransfer
      - say: "no thank you"
        fields: { arrival.needsTransfer: false }
        asking: guest.name
      - say: "Come to think of it, we would like to be picked up from the airport"
        fields: { arrival.needsTransfer: true, guest.name: null }
        asking: arrival.flightNumber
  - name: "a flight mentioned first"
    category: held
    steps:
      - say: "FYI we fly in on EK721, touching down at 19:55"
        fields: { arrival.needsTransfer: null }
        held: { arrival.flightNumber: EK721, arrival.landingTime: "19:55" }
      - say: "Could you send a driver to meet us at the airport?"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: EK721, arrival.landingTime: "19:55" }
  - name: "a held flight returns on a yes"
    category: held
    steps:
      - say: "Two adults, 13-16 May. Got a place to stay already. Our flight's LX294, lands 18:30."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-05-13",
            trip.departureDate: "2027-05-16",
            arrival.needsTransfer: null,
          }
        held: { arrival.flightNumber: LX294, arrival.landingTime: "18:30" }
        asking: arrival.needsTransfer
      - say: "sure, go ahead"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: LX294, arrival.landingTime: "18:30" }
        approvals: [bookTransfer]
        asking: guest.name
  - name: "a held flight is corrected"
    category: held
    steps:
      - say: "I'm booked on KQ117"
        held: { arrival.flightNumber: KQ117 }
      - say: "sorry, misread that, the flight is KQ113"
        held: { arrival.flightNumber: KQ113 }
      - say: "and I'd like an airport transfer"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: KQ113 }
  - name: "a flight given by a self-driver"
    category: held
    steps:
      - say: "We land at 8:05am on KQ003 and we're hiring a car from there"
        fields: { arrival.needsTransfer: false }
        held: { arrival.flightNumber: KQ003, arrival.landingTime: "08:05" }
        items: { arrival.flight: inapplicable }
  - name: "off and on again keeps the flight"
    category: held
    steps:
      - say: "pickup from the airport please. MS849, lands 03:40"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: MS849, arrival.landingTime: "03:40" }
      - say: "never mind the pickup, my uncle is collecting us"
        fields: { arrival.needsTransfer: false }
        held: { arrival.flightNumber: MS849, arrival.landingTime: "03:40" }
      - say: "uncle can't make it. put the transfer back on please"
        fields: { arrival.needsTransfer: true, arrival.flightNumber: MS849, arrival.landingTime: "03:40" }
  - name: "work answers wait while it is a vacation"
    category: held
    steps:
      - say: "I'm traveling on business and I'll need a conference room"
        fields: { trip.purpose: work, work.meetingRoom: true }
      - say: "The meetings got canceled, so this is just a vacation now"
        fields: { trip.purpose: leisure }
        held: { work.meetingRoom: true }
      - say: "Meetings are back on, it's a work trip again"
        fields: { trip.purpose: work, work.meetingRoom: true }
    may: [trip.partySize]
  - name: "the last message only"
    category: undo
    steps:
      - say: "We'd prefer a cottage"
        fields: { stay.kind: cottage }
      - say: "nine people"
        fields: { trip.partySize: 9 }
      - say: "Could you undo that last one?"
        fields: { trip.partySize: null, stay.kind: cottage }
  - name: "a changed date comes back"
    category: undo
    steps:
      - say: "14 to 18 June"
        fields: { trip.arrivalDate: "2027-06-14", trip.departureDate: "2027-06-18" }
      - say: "change checkout to 20 June"
        fields: { trip.departureDate: "2027-06-20" }
      - say: "no wait, put it back how it was"
        fields: { trip.arrivalDate: "2027-06-14", trip.departureDate: "2027-06-18" }
  - name: "undo and then redo"
    category: undo
    steps:
      - say: "a lively lodge with parking"
        fields: { stay.atmosphere: lively, stay.kind: lodge, stay.amenities: [parking] }
      - say: "pls undo"
        fields: { stay.atmosphere: null, stay.kind: null, stay.amenities: null }
      - say: "sorry, redo that, it was right"
        fields: { stay.atmosphere: lively, stay.kind: lodge, stay.amenities: [parking] }
  - name: "two undos in a row"
    category: undo
    steps:
      - say: "We number five"
        fields: { trip.partySize: 5 }
      - say: "Change it to 7 people"
        fields: { trip.partySize: 7 }
      - say: "Quiet would suit us"
        fields: { stay.atmosphere: quiet }
      - say: Undo.
        fields: { stay.atmosphere: null, trip.partySize: 7 }
      - say: "Undo again."
        fields: { trip.partySize: 5 }
  - name: "a decline is taken back"
    category: undo
    steps:
      - say: "we have accommodation"
        items: { stay.preferences: declined, stay.property: declined }
      - say: "whoops, ignore my last message"
        items: { stay.preferences: pending, stay.property: pending }
  - name: "an addition to a list is undone"
    category: undo
    steps:
      - say: "Good wifi is essential"
        fields: { stay.amenities: [wifi] }
      - say: "plus a pool"
        fields: { stay.amenities: [wifi, pool] }
      - say: "scratch that"
        fields: { stay.amenities: [wifi] }
  - name: "a loose head count firms up"
    category: hedges
    steps:
      - say: "Possibly eight of us, nothing's settled"
        fields: { trip.partySize: null }
      - say: "Everyone has paid up, we're 7"
        fields: { trip.partySize: 7 }
  - name: "a firm date beside a soft transfer"
    category: hedges
    steps:
      - say: "We arrive on 16 April. We may want an airport pickup, not sure."
        fields: { trip.arrivalDate: "2027-04-16", arrival.needsTransfer: null }
        facts: { needsTransfer: tentative }
        asking: trip.departureDate
  - name: "a hedge does not move a firm number"
    category: hedges
    steps:
      - say: "Booking for 4 adults"
        fields: { trip.partySize: 4 }
      - say: "it might end up being 6, we'll see"
        fields: { trip.partySize: 4 }
  - name: "a soft date is confirmed in its turn"
    category: hedges
    steps:
      - say: "We'll most likely arrive on 10 May"
        fields: { trip.arrivalDate: null }
        asking: trip.arrivalDate
      - say: "yes, that's right"
        fields: { trip.arrivalDate: "2027-05-10" }
        asking: trip.departureDate
  - name: "a soft kind beside a firm party"
    category: hedges
    steps:
      - say: "There are three of us. Perhaps a camp, but I haven't made up my mind."
        fields: { trip.partySize: 3, stay.kind: null }
      - say: "Decided: a cottage."
        fields: { stay.kind: cottage, trip.partySize: 3 }
  - name: "a soft transfer is confirmed later"
    category: hedges
    steps:
      - say: "2 adults, 21-24 May, chances are we'll need a transfer"
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-05-21",
            trip.departureDate: "2027-05-24",
            arrival.needsTransfer: null,
          }
        facts: { needsTransfer: tentative }
      - say: "we've got a hotel already btw"
        fields: { arrival.needsTransfer: null }
        asking: arrival.needsTransfer
      - say: "yeah we do need it"
        fields: { arrival.needsTransfer: true }
        asking: arrival.flightNumber
  - name: "one kind out, one in"
    category: negation
    steps:
      - say: "Definitely not a camp. A lodge, please."
        fields: { stay.kind: lodge }
  - name: "not lively"
    category: negation
    steps:
      - say: "We don't want anywhere lively, we're after peace and quiet"
        fields: { stay.atmosphere: quiet }
  - name: "an amenity is waved away"
    category: negation
    steps:
      - say: "Not bothered about wifi, but we do need parking"
        fields: { stay.amenities: [parking] }
  - name: "not for work"
    category: negation
    steps:
      - say: "This isn't a business trip, it's our honeymoon"
        fields: { trip.purpose: leisure }
    may: [trip.partySize]
  - name: "no rental car"
    category: negation
    steps:
      - say: "We won't be renting a car, so please book us the airport transfer"
        fields: { arrival.needsTransfer: true }
  - name: "a date that is ruled out"
    category: negation
    steps:
      - say: "12 April doesn't work for us"
        fields: { trip.arrivalDate: null, trip.departureDate: null }
        asking: trip.arrivalDate
      - say: "not the 12th but the 13th of April is when we arrive"
        fields: { trip.arrivalDate: "2027-04-13", trip.departureDate: null }
        asking: trip.departureDate
  - name: "ruling out alone saves nothing"
    category: negation
    steps:
      - say: "I really don't fancy a cottage"
        fields: { stay.kind: null }
        asking: trip.arrivalDate
      - say: "we aren't bringing the kids, so it's 2 adults only"
        fields: { trip.partySize: 2 }
  - name: "too many people"
    category: invalid-values
    steps:
      - say: "We are 65 from our church, arriving 17 April"
        fields: { trip.partySize: null, trip.arrivalDate: "2027-04-17" }
        asking: trip.departureDate
      - say: "Okay, only 35 of us will travel"
        fields: { trip.partySize: 35 }
    may: [trip.purpose]
  - name: "nobody at all"
    category: invalid-values
    steps:
      - say: "4th to 6th May"
        fields: { trip.arrivalDate: "2027-05-04", trip.departureDate: "2027-05-06" }
        asking: trip.partySize
      - say: "0"
        fields: { trip.partySize: null }
        asking: trip.partySize
      - say: "ha, meant 10"
        fields: { trip.partySize: 10 }
        asking: stay.atmosphere
  - name: "a day that does not exist"
    category: invalid-values
    steps:
      - say: "Two of us, checking in June 31"
        fields: { trip.partySize: 2, trip.arrivalDate: null }
        asking: trip.arrivalDate
      - say: "Duh. June 30"
        fields: { trip.arrivalDate: "2027-06-30" }
        asking: trip.departureDate
  - name: "leaving before arriving"
    category: invalid-values
    steps:
      - say: "Our arrival is 20 April"
        fields: { trip.arrivalDate: "2027-04-20" }
        asking: trip.departureDate
      - say: "we check out on 18 April 2027"
        fields: { trip.departureDate: null, trip.arrivalDate: "2027-04-20" }
        asking: trip.departureDate
      - say: "I meant 28 April"
        fields: { trip.departureDate: "2027-04-28", trip.arrivalDate: "2027-04-20" }
        asking: trip.partySize
  - name: "a past date does not displace a good one"
    category: invalid-values
    steps:
      - say: "I arrive on 9 April"
        fields: { trip.arrivalDate: "2027-04-09" }
      - say: "Change the arrival to 9 January 2027"
        fields: { trip.arrivalDate: "2027-04-09" }
  - name: "an impossible landing time"
    category: invalid-values
    steps:
      - say: "1 adult, 12-15 May, I have a room already. Transfer needed from flight KQ311."
        fields:
          {
            trip.partySize: 1,
            trip.arrivalDate: "2027-05-12",
            trip.departureDate: "2027-05-15",
            arrival.needsTransfer: true,
            arrival.flightNumber: KQ311,
          }
        asking: arrival.landingTime
      - say: "27:15"
        fields: { arrival.landingTime: null }
        asking: arrival.landingTime
      - say: "17:15 sorry"
        fields: { arrival.landingTime: "17:15" }
        asking: guest.name
  - name: "a broken email beside a good phone"
    category: invalid-values
    steps:
      - say: "Party of three, 1-4 June, we're driving up and have a house to stay in"
        fields:
          {
            trip.partySize: 3,
            trip.arrivalDate: "2027-06-01",
            trip.departureDate: "2027-06-04",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "Tobias Wren"
        fields: { guest.name: "Tobias Wren" }
        asking: guest.email
      - say: "email tobias.wren@ and mobile 0745 218 903"
        fields: { guest.email: null, guest.phone: "+254745218903", guest.name: "Tobias Wren" }
        asking: guest.email
  - name: "digits are day first"
    category: dates
    steps:
      - say: "check in 04/06/2027, check out 08/06/2027"
        fields: { trip.arrivalDate: "2027-06-04", trip.departureDate: "2027-06-08" }
  - name: "the day after tomorrow"
    category: dates
    steps:
      - say: "Coming the day after tomorrow and staying three nights"
        fields: { trip.arrivalDate: "2027-03-05", trip.departureDate: "2027-03-08", trip.partySize: null }
  - name: "weekday to weekday"
    category: dates
    steps:
      - say: "this Friday till Monday"
        fields: { trip.arrivalDate: "2027-03-05", trip.departureDate: "2027-03-08" }
  - name: "over the end of a month"
    category: dates
    steps:
      - say: "We'd be with you from Tuesday 30th March through to Friday 2nd April"
        fields: { trip.arrivalDate: "2027-03-30", trip.departureDate: "2027-04-02" }
  - name: "an offset and a single night"
    category: dates
    steps:
      - say: "We arrive two weeks from today"
        fields: { trip.arrivalDate: "2027-03-17" }
        asking: trip.departureDate
      - say: "just the one night"
        fields: { trip.departureDate: "2027-03-18", trip.partySize: null }
        asking: trip.partySize
  - name: "dates in words"
    category: dates
    steps:
      - say: "Arriving on the twenty-first of May and departing on the twenty-fifth"
        fields: { trip.arrivalDate: "2027-05-21", trip.departureDate: "2027-05-25" }
  - name: "a month already gone means next year"
    category: dates
    steps:
      - say: "Planning way ahead: Jan 14-18"
        fields: { trip.arrivalDate: "2028-01-14", trip.departureDate: "2028-01-18" }
  - name: "a retreat in one message"
    category: work-trips
    steps:
      - say: "I'm organising a staff retreat for 18 people, 20-22 April. Bill it to Mawingu Analytics Ltd. We'll need a meeting room."
        fields:
          {
            trip.purpose: work,
            trip.partySize: 18,
            trip.arrivalDate: "2027-04-20",
            trip.departureDate: "2027-04-22",
            work.company: "~Mawingu Analytics",
            work.meetingRoom: true,
          }
        items: { work.invoice: done, work.meeting: done }
        asking: stay.atmosphere
  - name: "work questions asked in turn"
    category: work-trips
    steps:
      - say: "Work trip for 3, 10 to 12 May. Hotel's booked and we have a company car."
        fields:
          {
            trip.purpose: work,
            trip.partySize: 3,
            trip.arrivalDate: "2027-05-10",
            trip.departureDate: "2027-05-12",
            arrival.needsTransfer: false,
          }
        asking: work.company
      - say: "Harrow & Finch LLP"
        fields: { work.company: "~Harrow & Finch" }
        asking: work.meetingRoom
      - say: "no, we're meeting at the client's office"
        fields: { work.meetingRoom: false }
        asking: guest.name
  - name: "a company name with trip words in it"
    category: work-trips
    steps:
      - say: "Coming on official business, 2 people, 6-8 April. We don't require accommodation or a transfer."
        fields:
          {
            trip.purpose: work,
            trip.partySize: 2,
            trip.arrivalDate: "2027-04-06",
            trip.departureDate: "2027-04-08",
            arrival.needsTransfer: false,
          }
        asking: work.company
      - say: "Quiet Lodge Furniture Company"
        fields: { work.company: "~Quiet Lodge Furniture", stay.kind: null, stay.atmosphere: null }
        asking: work.meetingRoom
      - say: "Yes kindly, for the morning sessions"
        fields: { work.meetingRoom: true }
        asking: guest.name
  - name: "a conference"
    category: work-trips
    steps:
      - say: "We're attending a conference there for our jobs"
        fields: { trip.purpose: work }
        items: { work.invoice: pending, work.meeting: pending }
        asking: trip.arrivalDate
      - say: "The invoice should be made out to Redwood Basin Inc."
        fields: { work.company: "~Redwood Basin" }
        asking: trip.arrivalDate
  - name: "no meeting room from the start"
    category: work-trips
    steps:
      - say: "It's for business, though no meeting room is needed"
        fields: { trip.purpose: work, work.meetingRoom: false }
        items: { work.meeting: done, work.invoice: pending }
  - name: "time off work is leisure"
    category: work-trips
    steps:
      - say: "Finally got some time off work, so this one's purely a holiday"
        fields: { trip.purpose: leisure, work.company: null }
        asking: trip.arrivalDate
  - name: "an introduction is kept for later"
    category: contact-details
    steps:
      - say: "Hello, this is Beatrice Nyambura. We are four, arriving 9th April."
        fields: { guest.name: null, trip.partySize: 4, trip.arrivalDate: "2027-04-09" }
        facts: { name: stated }
        asking: trip.departureDate
      - say: "Leaving on 11th. We have already booked where to stay."
        fields: { trip.departureDate: "2027-04-11", guest.name: "Beatrice Nyambura" }
        asking: arrival.needsTransfer
  - name: "everything in reply to the name question"
    category: contact-details
    steps:
      - say: "Two of us May 5-9, lodging's handled, and we're renting a car"
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-05-05",
            trip.departureDate: "2027-05-09",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "Jordan Castellano, jcastellano@example.com, +1 415 555 0142"
        fields:
          {
            guest.name: "Jordan Castellano",
            guest.email: jcastellano@example.com,
            guest.phone: "+14155550142",
          }
        ready: true
  - name: "a signature"
    category: contact-details
    steps:
      - say: |-
          Dear team,

          We are a party of six visiting from 14 to 17 June.

          Kind regards,
          Alistair Penhaligon
          alistair.p@example.org
        fields:
          {
            trip.partySize: 6,
            trip.arrivalDate: "2027-06-14",
            trip.departureDate: "2027-06-17",
            guest.name: null,
            guest.email: null,
          }
        facts: { name: stated, email: stated }
        asking: stay.atmosphere
      - say: "We have made our own arrangements for accommodation."
        fields: { guest.name: "Alistair Penhaligon", guest.email: alistair.p@example.org }
        asking: arrival.needsTransfer
    may: [trip.purpose]
  - name: "a number and an allergy come first"
    category: contact-details
    steps:
      - say: "you can whatsapp me on 0790 554 317. also i'm allergic to peanuts"
        fields: { guest.phone: null, guest.dietary: null }
        facts: { phone: stated, dietary: stated }
        asking: trip.arrivalDate
      - say: "not looking for a place to stay, got one"
        fields: { guest.phone: "+254790554317", guest.dietary: "~peanut" }
  - name: "the email arrives before the name"
    category: contact-details
    steps:
      - say: "3 adults, 27-29 April. Accommodation and transport are both sorted, we're driving."
        fields:
          {
            trip.partySize: 3,
            trip.arrivalDate: "2027-04-27",
            trip.departureDate: "2027-04-29",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "my email's zawadi.h@example.com"
        fields: { guest.email: zawadi.h@example.com, guest.name: null }
        asking: guest.name
      - say: "My names are Zawadi Hassan"
        fields: { guest.name: "Zawadi Hassan" }
        ready: true
  - name: "a name with an apostrophe and a British mobile"
    category: contact-details
    steps:
      - say: "Me and a friend, 18-21 May. We've somewhere to stay and don't need picking up."
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-05-18",
            trip.departureDate: "2027-05-21",
            arrival.needsTransfer: false,
          }
        asking: guest.name
      - say: "It's Siobhan O'Leary-Brandt"
        fields: { guest.name: "Siobhan O'Leary-Brandt" }
        asking: guest.email
      - say: "siobhan+kenya@example.com or ring +44 7911 123456. I'm vegan by the way"
        fields:
          { guest.email: siobhan+kenya@example.com, guest.phone: "+447911123456", guest.dietary: "~vegan" }
  - name: "an early name is corrected before it is used"
    category: contact-details
    steps:
      - say: "My name's Brian Wafla"
        fields: { guest.name: null }
        facts: { name: stated }
      - say: "typo sorry, my name is Brian Wafula"
        fields: { guest.name: null }
      - say: "I won't need accommodation"
        fields: { guest.name: "Brian Wafula" }
  - name: "an e-ticket"
    category: pasted-itineraries
    may: [trip.arrivalDate]
    steps:
      - say: "We'd like to be met at the airport"
        fields: { arrival.needsTransfer: true }
      - say: |-
          ELECTRONIC TICKET RECEIPT
          PNR: H7KD2M
          Kenya Airways KQ117
          From: Amsterdam (AMS) 15 Apr 2027 20:35
          To: Nairobi (NBO) 16 Apr 2027 06:25
          Seat 24C, Economy
        fields:
          {
            arrival.flightNumber: KQ117,
            arrival.landingTime: "06:25",
            trip.partySize: null,
            trip.departureDate: null,
          }
  - name: "a connection gives the last leg"
    category: pasted-itineraries
    steps:
      - say: "Arriving May 8, and we need a transfer from the airport"
        fields: { trip.arrivalDate: "2027-05-08", arrival.needsTransfer: true }
      - say: |-
          Here's what the airline sent:
          QR702 New York JFK 7 May 11:20 -> Doha 8 May 06:40
          QR1341 Doha 8 May 08:15 -> Nairobi 8 May 13:35
        fields:
          {
            arrival.flightNumber: QR1341,
            arrival.landingTime: "13:35",
            trip.arrivalDate: "2027-05-08",
            trip.departureDate: null,
          }
  - name: "a return ticket gives the inbound flight"
    category: pasted-itineraries
    steps:
      - say: "2 of us, 10 to 17 June, airport transfer please"
        fields:
          {
            trip.partySize: 2,
            trip.arrivalDate: "2027-06-10",
            trip.departureDate: "2027-06-17",
            arrival.needsTransfer: true,
          }
      - say: |-
          Outbound: Thu 10 Jun, LH590, Frankfurt 11:10 - Nairobi 20:35
          Return: Thu 17 Jun, LH591, Nairobi 22:25 - Frankfurt 05:50 (+1)
          Total paid: EUR 1,486.20
        fields:
          {
            arrival.flightNumber: LH590,
            arrival.landingTime: "20:35",
            trip.arrivalDate: "2027-06-10",
            trip.departureDate: "2027-06-17",
            trip.partySize: 2,
            stay.budget: null,
          }
  - name: "a text from the airline"
    category: pasted-itineraries
    steps:
      - say: "I come on 25 March and I will need a pickup from JKIA"
        fields: { trip.arrivalDate: "2027-03-25", arrival.needsTransfer: true }
      - say: "Dear customer, your flight JM8604 on 25MAR departs Mombasa 09:40 and arrives Nairobi 10:45. Check-in closes 30 min before departure. Ref W4P9ZT."
        fields:
          {
            arrival.flightNumber: JM8604,
            arrival.landingTime: "10:45",
            trip.arrivalDate: "2027-03-25",
            trip.partySize: null,
            guest.name: null,
          }
  - name: "a pasted flight with no transfer is held"
    category: pasted-itineraries
    may: [trip.arrivalDate]
    steps:
      - say: |-
          copying from my app:
          Emirates EK719
          Dubai DXB 10:15 AM
          Nairobi NBO 2:25 PM
          Duration 5h 10m, nonstop
        fields: { arrival.needsTransfer: null, trip.partySize: null }
        held: { arrival.flightNumber: EK719, arrival.landingTime: "14:25" }
  - name: "a plan from the group chat"
    category: pasted-itineraries
    may: [trip.purpose]
    steps:
      - say: |-
          Pasting our plan from the group:
          NAIVASHA TRIP
          Arrive: Fri 23 April
          Sat 24 April: bikes at Hell's Gate, 8am start
          Depart: Sun 25 April
          People: 9
          Transport: own cars
        fields:
          {
            trip.arrivalDate: "2027-04-23",
            trip.departureDate: "2027-04-25",
            trip.partySize: 9,
            arrival.needsTransfer: false,
            arrival.landingTime: null,
          }
        asking: stay.atmosphere
  - name: "ages are not a head count"
    category: look-alikes
    may: [trip.purpose]
    steps:
      - say: "Our daughter is 6 and mad about giraffes"
        fields: { trip.partySize: null }
        asking: trip.arrivalDate
      - say: "she turns 7 on 2 September"
        fields: { trip.partySize: null, trip.arrivalDate: null, trip.departureDate: null }
        asking: trip.arrivalDate
  - name: "an earlier visit"
    category: look-alikes
    may: [trip.purpose]
    steps:
      - say: "Last time I was there, in 2019, I spent three nights at a very quiet lodge"
        fields:
          {
            stay.atmosphere: null,
            stay.kind: null,
            trip.arrivalDate: null,
            trip.departureDate: null,
            trip.partySize: null,
          }
        asking: trip.arrivalDate
  - name: "a colleague's plans"
    category: look-alikes
    steps:
      - say: "A colleague of mine is flying in on KQ101 on 5 April for his own trip"
        fields:
          { arrival.flightNumber: null, trip.arrivalDate: null, trip.purpose: null, trip.partySize: null }
        asking: trip.arrivalDate
  - name: "what-ifs change nothing"
    category: look-alikes
    steps:
      - say: "4 people, 13-15 April, in a cottage"
        fields:
          {
            trip.partySize: 4,
            trip.arrivalDate: "2027-04-13",
            trip.departureDate: "2027-04-15",
            stay.kind: cottage,
          }
      - say: "Just curious, would a camp work out cheaper?"
        fields: { stay.kind: cottage }
      - say: "If we stayed till the 17th, would there be enough to do?"
        fields: { trip.departureDate: "2027-04-15", trip.arrivalDate: "2027-04-13" }
  - name: "I am, but not a name"
    category: look-alikes
    may: [trip.purpose]
    steps:
      - say: "I'm Canadian and it's my first time in Kenya"
        fields: { guest.name: null }
      - say: "I'm Really Looking Forward To It"
        fields: { guest.name: null }
      - say: "we've already got a place to stay"
        fields: { guest.name: null }
        items: { stay.preferences: declined, stay.property: declined }
        asking: trip.arrivalDate
  - name: "luggage and prices"
    category: look-alikes
    steps:
      - say: "We are five"
        fields: { trip.partySize: 5 }
      - say: "we'll have 8 suitcases between us lol"
        fields: { trip.partySize: 5 }
      - say: "I read that park entry is 26 dollars, is that still right?"
        fields: { trip.partySize: 5, stay.budget: null }
  - name: "amenity words in other senses"
    category: look-alikes
    steps:
      - say: "sorry for the slow replies, the wifi in my office is terrible"
        fields: { stay.amenities: null, trip.purpose: null }
        asking: trip.arrivalDate
      - say: "things have gone quiet here now so I can type"
        fields: { stay.atmosphere: null }
        asking: trip.arrivalDate
