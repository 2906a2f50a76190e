# Model-written and model-labelled, without sight of the product.
fresh:
  - {
      say: "Hi, looking for somewhere to stay 19 to 21 March for 2 people",
      want: { trip.arrivalDate: "2027-03-19", trip.departureDate: "2027-03-21", trip.partySize: 2 },
    }
  - { say: "quiet cottage pls", want: { stay.atmosphere: quiet, stay.kind: cottage } }
  - {
      say: "We are 6 persons coming for holiday, arrive 2 April",
      want: { trip.partySize: 6, trip.purpose: leisure, trip.arrivalDate: "2027-04-02" },
    }
  - {
      say: "I need a lodge with wifi, it's a work trip",
      want: { stay.kind: lodge, stay.amenities: [wifi], trip.purpose: work },
    }
  - {
      say: "Budget is about 15,000 shillings a night",
      want: { stay.budget: { amount: 15000, currency: KES } },
    }
  - {
      say: "Hello! My name is Grace Wanjiru and I'd like to plan a stay by the lake",
      want: { guest.name: Grace Wanjiru },
      may: [stay.amenities],
    }
  - {
      say: "arriving this friday, 2 nights",
      want: { trip.arrivalDate: "2027-03-05", trip.departureDate: "2027-03-07" },
    }
  - {
      say: "Me and my husband would love somewhere with a pool and a view of the lake",
      want: { trip.partySize: 2, stay.amenities: [pool, lakeView] },
      may: [trip.purpose],
    }
  - {
      say: "We land in Nairobi on KQ117 at 7:15am and will need picking up",
      want: { arrival.flightNumber: KQ117, arrival.landingTime: "07:15", arrival.needsTransfer: true },
    }
  - {
      say: "Team offsite for Baraka Logistics, 12 of us",
      want: { trip.purpose: work, work.company: Baraka Logistics, trip.partySize: 12 },
    }
  - {
      say: "Want to book a tented camp, somewhere lively, max KES 9000 per night",
      want: { stay.kind: camp, stay.atmosphere: lively, stay.budget: { amount: 9000, currency: KES } },
    }
  - { say: "just me, checking in tomorrow", want: { trip.partySize: 1, trip.arrivalDate: "2027-03-04" } }
  - {
      say: "Family holiday, 2 adults 3 kids, April 10-14",
      want:
        {
          trip.purpose: leisure,
          trip.partySize: 5,
          trip.arrivalDate: "2027-04-10",
          trip.departureDate: "2027-04-14",
        },
    }
  - {
      say: "We'll be driving ourselves so no airport transfer, but we do need parking",
      want: { arrival.needsTransfer: false, stay.amenities: [parking] },
    }
  - { say: "Please send options to d.otieno@example.com", want: { guest.email: d.otieno@example.com } }
  - {
      say: "This is Samuel Kiprop, my number is +254 712 345678",
      want: { guest.name: Samuel Kiprop, guest.phone: "+254712345678" },
    }
  - {
      say: "Before we start, I'm vegetarian so please bear that in mind",
      want: { guest.dietary: "~vegetarian" },
    }
  - { say: "somwhere peacefull for four of us", want: { stay.atmosphere: quiet, trip.partySize: 4 } }
  - {
      say: "good evening i want reserve lodge from 1 may until 4 may",
      want: { stay.kind: lodge, trip.arrivalDate: "2027-05-01", trip.departureDate: "2027-05-04" },
    }
  - {
      say: "Not fussy about the type of place, as long as it has wifi",
      want: { stay.kind: any, stay.amenities: [wifi] },
      may: [stay.atmosphere],
    }
  - { say: "Is Naivasha really only 2 hours from Nairobi?" }
  - { say: "Hi, how does this work?" }
  - { say: "My cousin got married there on 14 February and hasn't stopped talking about it" }
  - { say: "what's the difference between a lodge and a camp" }
  - { say: "Is your office open on Sunday?" }
  - { say: "Sorry if I'm slow to reply, I'm at work" }
  - { say: "I got a message from offers@example.com, is that you guys?" }
  - { say: "Someone said the boat rides are 3000 shillings, is that right?" }
  - { say: "Does it rain much in April?" }
  - { say: "tried calling +254 700 111222 but nobody picked" }
  - { say: "I read there are over 400 kinds of birds at the lake!" }
  - { say: "What time does Hell's Gate open, 6am?" }
  - { say: "My friend Peter Mwangi recommended you" }
  - { say: "give me 5 minutes, need to find my diary" }
  - { say: "Last time I was in Kenya was 2019, I expect a lot has changed" }
  - { say: "the wifi on this train is awful so I might drop off" }
  - { say: "Are you a real person or bot? it's very quiet in here" }
  - { say: "do children under 5 pay park fees" }
  - { say: "Good morning, how is the weather there today?" }
  - { say: "We have a Kenyan neighbour at number 27 who says the hippos come right up on the grass" }
planned:
  - { say: "Actually we'll be 5", want: { trip.partySize: 5 } }
  - { say: "Can we leave on the 15th instead?", want: { trip.departureDate: "2027-03-15" } }
  - {
      say: "We're now arriving 11 March, same checkout",
      want: { trip.arrivalDate: "2027-03-11" },
      may: [arrival.pickupDate],
    }
  - {
      say: "please move the whole thing to 19-21 March",
      want: { trip.arrivalDate: "2027-03-19", trip.departureDate: "2027-03-21" },
      may: [arrival.pickupDate],
    }
  - {
      say: "Flight's changed, we're on KQ103 now",
      want: { arrival.flightNumber: KQ103 },
      may: [arrival.landingTime],
    }
  - { say: "the airline moved our landing to 8.45am", want: { arrival.landingTime: "08:45" } }
  - {
      say: "Cancel the transfer, we've decided to hire a car",
      want: { arrival.needsTransfer: false },
      may: [arrival.flightNumber, arrival.landingTime, arrival.pickupDate],
    }
  - { say: "Wrong email sorry, use ann.lee@example.org", want: { guest.email: ann.lee@example.org } }
  - { say: "It's Anne Lee, with an e", want: { guest.name: Anne Lee } }
  - { say: "my mobile is +44 7400 123456", want: { guest.phone: "+447400123456" } }
  - { say: "One of us has a nut allergy", want: { guest.dietary: "~nut" } }
  - { say: "On second thoughts we'd prefer a lodge", want: { stay.kind: lodge } }
  - { say: "We need to keep it to 20k a night", want: { stay.budget: { amount: 20000, currency: KES } } }
  - { say: "A pool is a must, the kids have insisted", want: { stay.amenities: [pool] }, may: [trip.purpose] }
  - { say: "My brother has dropped out so there's only three of us now", want: { trip.partySize: 3 } }
  - { say: "we want stay one more night", want: { trip.departureDate: "2027-03-15" } }
  - { say: "The others have outvoted me, they want somewhere lively", want: { stay.atmosphere: lively } }
  - {
      say: "This is a business trip by the way, company is Northfield Seeds",
      want: { trip.purpose: work, work.company: Northfield Seeds },
    }
  - {
      say: "KQ102 not KQ101, lands 21:10",
      want: { arrival.flightNumber: KQ102, arrival.landingTime: "21:10" },
    }
  - { say: "Could you put the booking in my husband's name, David Lee", want: { guest.name: David Lee } }
  - {
      say: "we'll need wifi, and gluten free meals for me",
      want: { stay.amenities: [wifi], guest.dietary: "~gluten" },
    }
  - {
      say: "make it 6 poeple and checkout on tuesday 16th",
      want: { trip.partySize: 6, trip.departureDate: "2027-03-16" },
    }
  - { say: "The 13th is my birthday, so excited!" }
  - { say: "Is breakfast served before 7:30?" }
  - { say: "I get paid on 10 March, can I settle up then?" }
  - { say: "My sister stayed at a camp last year and a monkey stole her sandwich" }
  - { say: "is 1000 shillings an ok tip for the driver?" }
  - { say: "Two of us have never been to Africa before" }
  - { say: "Will the confirmation come from bookings@example.com? Just so I can check my junk folder" }
  - { say: "I'll talk it over with David tonight and get back to you tomorrow" }
  - { say: "Can't wait to get away from work for a bit", may: [trip.purpose] }
  - { say: "what happens if KQ101 is an hour late" }
  - { say: "Do the boats take more than 6 people?" }
  - { say: "We have to be at Heathrow by 4pm the day before, going to be a long one" }
  - { say: "My passport expires 20 November 2027, is that ok for entry?" }
  - { say: "had a missed call from +254 722 000111, was it you" }
  - { say: "Is Naivasha town lively in the evenings?" }
  - { say: "our friends flew BA65 in January and said immigration took ages" }
  - { say: "Forecast says 27 degrees, lovely" }
  - { say: "Papyrus Cottage looks gorgeous in the photos, thanks so much" }
  - { say: "how long is walk to Crescent Island, more than 30 minutes?" }
  - { say: "brb, parking the car" }
  - { say: "Does Ramadan affect shop opening hours? I think it ends around 9 March" }
  - {
      say: "My youngest has been practising in the school pool all term, he thinks he's going to swim with the hippos",
    }
driving:
  - {
      say: "Car hire fell through, can we have the airport pickup after all?",
      want: { arrival.needsTransfer: true },
      may: [arrival.flightNumber, arrival.landingTime, arrival.pickupDate],
    }
  - { say: "We'll need parking since we're bringing a car", want: { stay.amenities: [parking] } }
  - {
      say: "we'll drive up on the 13th instead, still leaving on the 14th",
      want: { trip.arrivalDate: "2027-03-13" },
      may: [arrival.pickupDate],
    }
  - { say: "Is the A104 the best road from the airport?" }
  - { say: "The hire car desk opens at 7am so we'll grab a coffee first" }
  - { say: "They've given us a pickup truck lol, 8000 a day" }
