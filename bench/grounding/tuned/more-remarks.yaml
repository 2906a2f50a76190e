# Model-written and model-labelled, without sight of the product.
fresh:
  # Real answers
  - {
      say: "Good afternoon. Check in 8 April, check out 11 April.",
      want: { trip.arrivalDate: "2027-04-08", trip.departureDate: "2027-04-11" },
    }
  - { say: "it'll be my parents, my brother and me", want: { trip.partySize: 4 } }
  - {
      say: "coming down this friday and staying a week",
      want: { trip.arrivalDate: "2027-03-05", trip.departureDate: "2027-03-12" },
    }
  - {
      say: "Our family of seven will be reaching Naivasha on 23rd March itself",
      want: { trip.partySize: 7, trip.arrivalDate: "2027-03-23" },
    }
  - { say: "March 16. Oops sorry, I meant March 17", want: { trip.arrivalDate: "2027-03-17" } }
  - {
      say: "Niaje, tuko four, we are driving from Nakuru tomorrow",
      want: { trip.partySize: 4, arrival.needsTransfer: false, trip.arrivalDate: "2027-03-04" },
    }
  - {
      say: "After a peaceful lodge for around £120 a night",
      want: { stay.atmosphere: quiet, stay.kind: lodge, stay.budget: { amount: 120, currency: GBP } },
    }
  - {
      say: "in ten days, just the one night",
      want: { trip.arrivalDate: "2027-03-13", trip.departureDate: "2027-03-14" },
    }
  - {
      say: "07/05/2027 to 09/05/2027, four adults plus a toddler",
      want: { trip.arrivalDate: "2027-05-07", trip.departureDate: "2027-05-09", trip.partySize: 5 },
    }
  - { say: "We've done lodges to death, this time we want a tented camp", want: { stay.kind: camp } }
  - {
      say: "Hello, we are two person, the arrival is the 29 of march, excuse my english",
      want: { trip.partySize: 2, trip.arrivalDate: "2027-03-29" },
    }
  - {
      say: "Business trip. Nine people. Arriving Monday.",
      want: { trip.purpose: work, trip.partySize: 9, trip.arrivalDate: "2027-03-08" },
    }
  - {
      say: "Need an airport transfer on April 6, flight EK719 gets in at 2:20 pm",
      want:
        {
          arrival.needsTransfer: true,
          trip.arrivalDate: "2027-04-06",
          arrival.flightNumber: EK719,
          arrival.landingTime: "14:20",
        },
      may: [arrival.pickupDate],
    }
  - {
      say: "me + 5 mates, we want music and a busy bar, nothing sleepy",
      want: { trip.partySize: 6, stay.atmosphere: lively },
      may: [trip.purpose],
    }
  - { say: "cant do the 10th so we'll come on the 11th", want: { trip.arrivalDate: "2027-03-11" } }
  - { say: "My exams finish on 18 May and we come the next day", want: { trip.arrivalDate: "2027-05-19" } }
  - {
      say: "a lake view is a must, budget ksh 22,000 per nite",
      want: { stay.amenities: [lakeView], stay.budget: { amount: 22000, currency: KES } },
    }
  - {
      say: "Don't worry about transport, my uncle is dropping us there",
      want: { arrival.needsTransfer: false },
    }
  - { say: "the 25th i think you call it thursday?", want: { trip.arrivalDate: "2027-03-25" } }
  - { say: "I'm bringing my husband and our twins", want: { trip.partySize: 4 } }
  # Look-alikes
  - { say: "Back in 2015 I spent four nights in a cottage there with my ex" }
  - { say: "Getting my yellow fever jab on the 9th" }
  - { say: "does the sanctuary close early on saturdays" }
  - { say: "Salary comes on 28th March, can I pay after that?" }
  - { say: "Do you know if groups of 10 get a discount at the park gate?" }
  - { say: "My boss took his family of six to some lodge and won't stop talking about it" }
  - { say: "All in, flights and everything, we don't want to spend more than $4,000" }
  - { say: "one sec, I'm driving" }
  - { say: "I am 67 and my knees are not what they were" }
  - { say: "Saw you got 5 stars from 38 people on Google" }
  - { say: "Am I speaking with Grace Wambui or is this a bot" }
  - { say: "our house move is on 12 april, so no idea yet when we can get away" }
  - { say: "Google says 90 km on the A104, is the road ok?" }
  - { say: "Is bookings@riftstays.example your address or is that a scam?" }
  - { say: "My niece is cabin crew, she was on ET308 yesterday and told me about the lake" }
  - { say: "heard the park entry is 26 USD each" }
  - { say: "My toddler is being very lively so excuse the typos" }
  - { say: "Lovely weather here in Leeds today" }
  - { say: "First things first, do I need malaria tablets?" }
  - { say: "My three sisters have all been and I'm the only one who hasn't" }
planned:
  # Real answers and corrections
  - { say: "small change, there's six of us now", want: { trip.partySize: 6 } }
  - { say: "Please add my mother to the booking, she's decided to come", want: { trip.partySize: 5 } }
  - { say: "We'd like to extend by two nights", want: { trip.departureDate: "2027-03-16" } }
  - {
      say: "Kindly prepone our arrival to 10th March, departure remains same",
      want: { trip.arrivalDate: "2027-03-10" },
      may: [arrival.pickupDate],
    }
  - {
      say: "rebooked!! now on BA 65 getting in 9.50pm, same day",
      want: { arrival.flightNumber: BA65, arrival.landingTime: "21:50" },
    }
  - {
      say: "I'm locked out of that inbox, send everything to alee77@mailbox.example",
      want: { guest.email: "alee77@mailbox.example" },
    }
  - { say: "Should have mentioned, shellfish brings me out in hives", want: { guest.dietary: "~shellfish" } }
  - {
      say: "We've decided to take a matatu, so nobody has to come for us",
      want: { arrival.needsTransfer: false },
    }
  - { say: "Put the booking under my husband's name, Daniel Okoth", want: { guest.name: "Daniel Okoth" } }
  - { say: "My WhatsApp is +44 7700 900412", want: { guest.phone: "+447700900412" } }
  - { say: "both kids are staying home with grandma so its only the two of us", want: { trip.partySize: 2 } }
  - {
      say: "New plan: arrive April 2, leave April 5.",
      want: { trip.arrivalDate: "2027-04-02", trip.departureDate: "2027-04-05" },
      may: [arrival.pickupDate],
    }
  - { say: "We eat only halal", want: { guest.dietary: "~halal" } }
  - { say: "Gone off the cottage idea tbh, let's do a camp", want: { stay.kind: camp }, may: [stay.property] }
  - { say: "Same flight but it's been retimed to land an hour later", want: { arrival.landingTime: "07:30" } }
  - { say: "our limit is 140 euros per night", want: { stay.budget: { amount: 140, currency: EUR } } }
  - { say: "we have to go home saturday 13th, not sunday", want: { trip.departureDate: "2027-03-13" } }
  - {
      say: "We're travelling on business by the way, the company is Tamarind Logistics Ltd",
      want: { trip.purpose: work, work.company: "~Tamarind Logistics" },
    }
  - { say: "no longer need the pickup, thx", want: { arrival.needsTransfer: false } }
  - { say: "So now it is me, my wife, her parents and my younger brother", want: { trip.partySize: 5 } }
  - { say: "I gave you the wrong flight, it's not KQ101 it's KQ113", want: { arrival.flightNumber: KQ113 } }
  - {
      say: "Everything slides one day later, in and out",
      want: { trip.arrivalDate: "2027-03-13", trip.departureDate: "2027-03-15" },
      may: [arrival.pickupDate],
    }
  # Look-alikes
  - { say: "Thinking Crescent Island on Saturday, leaving around 9:30" }
  - { say: "3 of us want massages" }
  - { say: "On the 17th we carry on to Zanzibar on KQ490" }
  - { say: "Our connecting flight lands in London at 14:05, then a long wait" }
  - { say: "My cousin is arriving in Kisumu on 9 March with her 3 kids, we'll see them another time" }
  - { say: "My husband drives a bus for a living so he's thrilled to be a passenger" }
  - { say: "The little one's name is Maya and she is mad about giraffes" }
  - { say: "Your confirmation came from noreply@concierge.example and went to spam" }
  - { say: "Is 2000 shillings a day a decent tip?" }
  - { say: "our eldest is 15, does he pay adult price at the park" }
  - { say: "We're meeting a party of eight for lunch at the golf club" }
  - { say: "Need 4 bikes and 2 small helmets" }
  - { say: "The lodge we had in Amboseli at Christmas was 250 dollars a night and awful" }
  - { say: "Last time our transfer never showed up and we waited till 11:00" }
  - { say: "I'm allergic to early mornings lol" }
  - { say: "Dog goes into kennels from the 10th to the 16th" }
  - { say: "Just curious, would it have been cheaper in May?" }
  - { say: "Will pay the balance by Friday" }
  - { say: "The boatman wrote 0711 204 668 on his flyer, is he licensed?" }
  - { say: "We got seats 22A to 22D, all together" }
  - { say: "Is there any TV? Arsenal are playing at 18:30 on the 14th" }
  - { say: "My friend Priya Nair wants to do the same trip in June with 2 others" }
driving:
  - {
      say: "Hire company let us down. Could you send a driver to the airport like before?",
      want: { arrival.needsTransfer: true },
      may: [arrival.flightNumber, arrival.landingTime, arrival.pickupDate],
    }
  - { say: "The rental has to be back at the depot by 17:00 on the 15th" }
  - { say: "its a 7 seater, Mazda CX9" }
  - {
      say: "With our own wheels we can stay on until Monday the 15th, please change it",
      want: { trip.departureDate: "2027-03-15" },
    }
  - { say: "Can I pay the park fees by bank transfer?" }
  - { say: "also my daughter is coeliac", want: { guest.dietary: "~coeliac" } }
