# Model-written and model-labelled, without sight of the product.
fresh:
  # Real answers
  - {
      say: "hi, we get in on 18 march and leave on the 21st",
      want: { trip.arrivalDate: "2027-03-18", trip.departureDate: "2027-03-21" },
    }
  - { say: "Myself, my wife, our two boys and my mother-in-law.", want: { trip.partySize: 5 } }
  - {
      say: "day after tomorrow, 2 nights",
      want: { trip.arrivalDate: "2027-03-05", trip.departureDate: "2027-03-07" },
    }
  - {
      say: "We are 6 pax reaching on 15th April. Kindly do the needful.",
      want: { trip.partySize: 6, trip.arrivalDate: "2027-04-15" },
    }
  - {
      say: "Was going to say the 9th of April but no, make it the 10th",
      want: { trip.arrivalDate: "2027-04-10" },
    }
  - {
      say: "Sasa! Me and my two cousins are coming this Saturday, we have our own car",
      want: { trip.partySize: 3, trip.arrivalDate: "2027-03-06", arrival.needsTransfer: false },
    }
  - {
      say: "looking for a quiet cottage, max 15k KES a night",
      want: { stay.atmosphere: quiet, stay.kind: cottage, stay.budget: { amount: 15000, currency: KES } },
    }
  - {
      say: "A fortnight today, all being well, for three nights.",
      want: { trip.arrivalDate: "2027-03-17", trip.departureDate: "2027-03-20" },
    }
  - {
      say: "2 adults 3 kids, arrivng 02/04/2027",
      want: { trip.partySize: 5, trip.arrivalDate: "2027-04-02" },
    }
  - { say: "No tents please, we'd like a proper lodge", want: { stay.kind: lodge } }
  - {
      say: "I am come alone in 22 March for stay four night",
      want: { trip.partySize: 1, trip.arrivalDate: "2027-03-22", trip.departureDate: "2027-03-26" },
    }
  - {
      say: "It's a company offsite, twelve of us, May 4 through May 6.",
      want:
        {
          trip.purpose: work,
          trip.partySize: 12,
          trip.arrivalDate: "2027-05-04",
          trip.departureDate: "2027-05-06",
        },
    }
  - {
      say: "Please pick us from the airport, we land on KQ 117 at 5.45am on 20 March",
      want:
        {
          arrival.needsTransfer: true,
          arrival.flightNumber: KQ117,
          arrival.landingTime: "05:45",
          trip.arrivalDate: "2027-03-20",
        },
      may: [arrival.pickupDate],
    }
  - {
      say: "three couples, and we want somewhere lively",
      want: { trip.partySize: 6, stay.atmosphere: lively },
    }
  - { say: "not friday, sunday", want: { trip.arrivalDate: "2027-03-07" } }
  - {
      say: "The wedding is on 24 April and we'll arrive two days before",
      want: { trip.arrivalDate: "2027-04-22" },
      may: [trip.purpose],
    }
  - {
      say: "Must have a pool and wifi. We can go up to $180 per night.",
      want: { stay.amenities: [pool, wifi], stay.budget: { amount: 180, currency: USD } },
    }
  - { say: "We're hiring a 4x4 in Nairobi so won't need collecting", want: { arrival.needsTransfer: false } }
  - { say: "tmrw", want: { trip.arrivalDate: "2027-03-04" } }
  - { say: "there were going to be eight of us but two dropped out", want: { trip.partySize: 6 } }
  # Look-alikes
  - { say: "We last came in August 2019, five of us, and loved it" }
  - { say: "my daughter turns 7 on the 19th" }
  - { say: "Is Hell's Gate open on Sunday?" }
  - { say: "My passport expires on 30 June, is that a problem?" }
  - { say: "how many people fit in one boat, 6 or 8?" }
  - { say: "Our neighbours stayed at a tented camp for three nights and said the hippos were noisy" }
  - { say: "We have about 90,000 shillings for the entire trip including food" }
  - { say: "I'm at work till 5 so replies may be slow" }
  - { say: "The kids are 4 and 9" }
  - { say: "I have 2 questions before we start" }
  - { say: "My colleague Peter Otieno recommended you people" }
  - { say: "schools close on 2nd april so i am still figuring out dates" }
  - { say: "Is it true the drive from Nairobi takes 2 hours?" }
  - { say: "I emailed info@lakeboats.example on Monday and heard nothing" }
  - { say: "My brother is flying to Mombasa on KQ602 on Friday, lucky him" }
  - { say: "Somebody quoted 4000 bob for a boat ride, is it fair?" }
  - { say: "sorry for being so quiet, phone died" }
  - { say: "I will confirm dates tomorrow after discussing with family" }
  - { say: "May I know how cold it gets at night?" }
  - { say: "We're leaving our two dogs with a sitter, first time ever!" }
planned:
  # Real answers and corrections
  - { say: "Actually we'll be 5", want: { trip.partySize: 5 } }
  - { say: "my sister and her husband are joining us too", want: { trip.partySize: 6 } }
  - { say: "Can we stay one more night?", want: { trip.departureDate: "2027-03-15" } }
  - {
      say: "We're coming a day earlier, same checkout",
      want: { trip.arrivalDate: "2027-03-11" },
      may: [arrival.pickupDate],
    }
  - {
      say: "Airline moved us to KQ103, lands 09:15",
      want: { arrival.flightNumber: KQ103, arrival.landingTime: "09:15" },
    }
  - {
      say: "pls use ann.lee@post.example instead, the other one is old",
      want: { guest.email: "ann.lee@post.example" },
    }
  - { say: "My son is severely allergic to peanuts", want: { guest.dietary: "~peanut" } }
  - {
      say: "A friend has offered to fetch us from JKIA so you can stand the driver down",
      want: { arrival.needsTransfer: false },
    }
  - { say: "It's Anne Leigh, not Ann Lee", want: { guest.name: "Anne Leigh" } }
  - { say: "you can reach me on 0722 481 903", want: { guest.phone: "+254722481903" } }
  - { say: "One of us can't make it any more, sadly", want: { trip.partySize: 3 } }
  - {
      say: "Kindly change the dates to 19th-21st March",
      want: { trip.arrivalDate: "2027-03-19", trip.departureDate: "2027-03-21" },
      may: [arrival.pickupDate],
    }
  - { say: "two of us are pure veg, no egg also", want: { guest.dietary: "~veg" } }
  - {
      say: "On second thoughts we'd rather have a lodge than a cottage",
      want: { stay.kind: lodge },
      may: [stay.property],
    }
  - { say: "we land at 7:10 now not 6:30", want: { arrival.landingTime: "07:10" } }
  - {
      say: "Need to keep it under 12,000 shillings a night",
      want: { stay.budget: { amount: 12000, currency: KES } },
    }
  - { say: "checking out tuesday the 16th insted", want: { trip.departureDate: "2027-03-16" } }
  - {
      say: "This has become a work trip, please invoice Baobab Analytics",
      want: { trip.purpose: work, work.company: "~Baobab Analytics" },
    }
  - { say: "Scrap the transfer, we're gonna rent a car", want: { arrival.needsTransfer: false } }
  - { say: "Final headcount: me, Tom, both our mums and the three children", want: { trip.partySize: 7 } }
  - {
      say: "Forget quiet, the teenagers want somewhere with a bit of buzz",
      want: { stay.atmosphere: lively },
      may: [stay.property],
    }
  - {
      say: "Push the whole thing back by a week please",
      want: { trip.arrivalDate: "2027-03-19", trip.departureDate: "2027-03-21" },
      may: [arrival.pickupDate],
    }
  # Look-alikes
  - { say: "We'd like to do the boat on the 13th at 7am" }
  - { say: "Only two of us will climb Longonot" }
  - { say: "Our flight home is KQ100 at 23:50" }
  - { say: "we take off from Heathrow at 18:25 on the 11th" }
  - { say: "My sister lands on BA65 on the 20th for her own safari" }
  - { say: "Can you drive inside Hell's Gate or is it bikes only?" }
  - { say: "The guide we used last time was called Joseph Mwangi" }
  - { say: "The bike hire chap's email is rentals@gorgebikes.example, in case other guests ask" }
  - { say: "we've put aside 300 dollars for activities" }
  - { say: "Grandpa is 78 so not too much walking" }
  - { say: "Table for 6 on Saturday night, two local friends are popping over just for dinner" }
  - { say: "We will be having 5 suitcases and 1 pram" }
  - { say: "After Naivasha we have three nights at a camp in the Mara" }
  - { say: "Last year we rented a car and got two punctures, never again" }
  - { say: "Do the hippos eat fish or are they vegetarian?" }
  - { say: "I'm back at work on the 16th, boo" }
  - { say: "what would it cost if we were 6?" }
  - { say: "Our anniversary is March 13th!" }
  - { say: "someone called me from 0733 555 210, was that your driver?" }
  - { say: "My visa was approved on 1 March, ref ET4471" }
  - { say: "The baby usually wakes at 05:30 so early starts are no bother" }
  - { say: "hope the market is lively on saturday" }
driving:
  - {
      say: "Car's broken down, so we do need the airport pick-up after all",
      want: { arrival.needsTransfer: true },
      may: [arrival.flightNumber, arrival.landingTime, arrival.pickupDate],
    }
  - { say: "We'll set off from Nairobi at 8 and should be there by 10:30" }
  - { say: "number plate is KDA 482, white Prado" }
  - { say: "Since there's a spare seat my nephew is coming along as well", want: { trip.partySize: 5 } }
  - { say: "Where do we pick up the keys?" }
  - { say: "we'll need parking at the cottage", want: { stay.amenities: [parking] } }
