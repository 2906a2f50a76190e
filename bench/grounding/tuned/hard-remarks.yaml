# Model-written and model-labelled, without sight of the product.
# Everyday messages that a keyword reader would misread, sent on Wednesday 2027-03-03.
fresh:
  # Nothing to write
  - { say: "my leave gets approved on Friday" }
  - { say: "I'll come back to you tomorrow" }
  - { say: "our passports should arrive on Monday" }
  - { say: "I have to leave for work now" }
  - { say: "it's a quiet day at work so I'm finally doing this" }
  - { say: "two of us have been before" }
  - { say: "one of us will call you" }
  - { say: "I've asked three people and they all said Naivasha" }
  - { say: "we had a long night with the baby" }
  - { say: "last time we did three nights in a camp" }
  - { say: "the kids get back from camp on Saturday" }
  - { say: "I need to lodge my visa form first" }
  - { say: "we're going to pool our money" }
  - { say: "you've gone quiet" }
  - { say: "keep it quiet, it's a surprise" }
  - { say: "I can transfer the money today" }
  - { say: "I'm driving, will reply in a bit" }
  - { say: "I have to pick up the kids at 4" }
  - { say: "my name is hard to spell" }
  - { say: "the name rings a bell" }
  - { say: "I got your number from a friend at work" }
  - { say: "that link doesn't work for me" }
  - { say: "my brother paid 12k a night last year" }
  - { say: "the flights alone came to 900 dollars" }
  - { say: "my neighbours are going on 20 March with their three kids" }
  - { say: "we can't come on Friday" }
  - { say: "Do the hippos come on land at night?" }
  - { say: "I wrote to info@example.com and nobody answered" }
  - { say: "sorry, the wifi here is terrible" }
  - { say: "This is Great News" }
  # True answers
  - { say: "me, mum, dad and my little brother", want: { trip.partySize: 4 } }
  - { say: "three couples and a baby", want: { trip.partySize: 7 } }
  - { say: "I'm coming with five friends", want: { trip.partySize: 6 } }
  - { say: "six of us plus my mother", want: { trip.partySize: 7 } }
  - { say: "there are 8 of us including the 3 kids", want: { trip.partySize: 8 } }
  - { say: "we were going to be seven but two dropped out", want: { trip.partySize: 5 } }
  - { say: "Wanjiku, Otieno, Grace and me", want: { trip.partySize: 4 } }
  - { say: "my husband, me and the twins, who are 6", want: { trip.partySize: 4 } }
  - { say: "we're a family of five but only three are coming", want: { trip.partySize: 3 } }
  - { say: "4 adults, no wait, 5, and one child", want: { trip.partySize: 6 } }
  - { say: "my wife can't make it so it's only me", want: { trip.partySize: 1 } }
  - { say: "two families, four in each", want: { trip.partySize: 8 } }
  - { say: "2 rooms for 5 people", want: { trip.partySize: 5 } }
  - { say: "both my parents, my wife and I, no children", want: { trip.partySize: 4 } }
  - { say: "we arrive a week from tomorrow", want: { trip.arrivalDate: "2027-03-11" } }
  - {
      say: "arriving the day after tomorrow for two nights",
      want: { trip.arrivalDate: "2027-03-05", trip.departureDate: "2027-03-07" },
    }
  - { say: "we'll come on 9 April, sorry, I mean the 10th", want: { trip.arrivalDate: "2027-04-10" } }
  - {
      say: "the wedding is on 20 March and we arrive two days before",
      want: { trip.arrivalDate: "2027-03-18" },
      may: [trip.purpose],
    }
  - {
      say: "we check out on 22 March after three nights",
      want: { trip.arrivalDate: "2027-03-19", trip.departureDate: "2027-03-22" },
    }
  - { say: "I work till Friday so we'll arrive Saturday", want: { trip.arrivalDate: "2027-03-06" } }
  - { say: "we leave home on 16 April and get to you on the 17th", want: { trip.arrivalDate: "2027-04-17" } }
  - {
      say: "in on 30 April, out on the 2nd",
      want: { trip.arrivalDate: "2027-04-30", trip.departureDate: "2027-05-02" },
    }
  - {
      say: "from 4/6 to 7/6 please",
      want: { trip.arrivalDate: "2027-06-04", trip.departureDate: "2027-06-07" },
    }
  - {
      say: "ten nights in Kenya, two of them with you, arriving in Naivasha 8 May",
      want: { trip.arrivalDate: "2027-05-08", trip.departureDate: "2027-05-10" },
    }
  - { say: "not tomorrow, we come on Monday", want: { trip.arrivalDate: "2027-03-08" } }
  - { say: "we don't want quiet, we want music and a busy bar", want: { stay.atmosphere: lively } }
  - { say: "as far from the party crowd as possible", want: { stay.atmosphere: quiet } }
  - { say: "quiet or lively, either is fine", want: { stay.atmosphere: any } }
  - { say: "we did a lodge last year, this time we want a camp", want: { stay.kind: camp } }
  - { say: "a camp, or no, make it a cottage", want: { stay.kind: cottage } }
  - { say: "my camping days are over, lodge please", want: { stay.kind: lodge } }
  - { say: "we can live without a pool but not without wifi", want: { stay.amenities: [wifi] } }
  - {
      say: "20k a night is too much, 12k is our limit",
      want: { stay.budget: { amount: 12000, currency: KES } },
    }
  - {
      say: "budget was 100 dollars a night but we've raised it to 150",
      want: { stay.budget: { amount: 150, currency: USD } },
    }
  - { say: "none of us can drive so please send a car to the airport", want: { arrival.needsTransfer: true } }
  - { say: "we're not hiring a car, we need picking up", want: { arrival.needsTransfer: true } }
  - {
      say: "we pick up our rental at the airport and drive ourselves",
      want: { arrival.needsTransfer: false },
    }
  - { say: "no work this time, it's purely a holiday", want: { trip.purpose: leisure } }
  - { say: "I wish it were a holiday but it's a work trip", want: { trip.purpose: work } }
  - {
      say: "we land at 7:15 on KQ117, not KQ101, and need a transfer",
      want: { arrival.needsTransfer: true, arrival.flightNumber: KQ117, arrival.landingTime: "07:15" },
    }
planned:
  # Nothing to write
  - { say: "we'll leave a tip on Sunday" }
  - { say: "I'll leave it with you till Monday" }
  - { say: "we leave the dog at the kennels on Thursday" }
  - { say: "I'm on leave until the 22nd" }
  - { say: "we want to leave at 6 on Saturday for the boat" }
  - { say: "our cleaner comes on Thursday" }
  - { say: "the cake should arrive on Saturday" }
  - { say: "my new boots arrive tomorrow" }
  - { say: "we'll come down for breakfast at 8" }
  - { say: "some friends are coming for lunch on the 13th" }
  - { say: "I'll check in with you on Monday" }
  - { say: "we'll check out the market on Saturday" }
  - { say: "I'm back at work on the 16th" }
  - { say: "my salary lands on the 10th" }
  - { say: "we land in Dubai at 11pm to change planes" }
  - { say: "the flight takes off at 19:25" }
  - { say: "the flight is 8 hours" }
  - { say: "we fly home on KQ100" }
  - { say: "my boss is on KQ117 that day, small world" }
  - { say: "last time we landed at 9 and queued for ages" }
  - { say: "we should be out of the airport by 7:30" }
  - { say: "we'll do a game drive on Saturday" }
  - { say: "the kids are driving me mad" }
  - { say: "we'll drive to Heathrow and leave the car there" }
  - { say: "we have our own car seat" }
  - { say: "no need for a big car" }
  - { say: "my daughter gets sick in the car" }
  - { say: "I can't do a bank transfer" }
  - { say: "we don't need a transfer to the park, we'll cycle" }
  - { say: "we need to pick up some water on the way" }
  - { say: "I won't pick up if you call at night" }
  - { say: "one night we'd like to eat out" }
  - { say: "I haven't slept for two nights" }
  - { say: "after that we have three nights in the Mara" }
  - { say: "night night, talk tomorrow" }
  - { say: "two of us don't swim" }
  - { say: "only one of us has been to Africa" }
  - { say: "a table for six on Saturday please" }
  - { say: "they say the boat takes 7 people" }
  - { say: "can you take a photo of the two of us?" }
  - { say: "we are 40 next month, both of us" }
  - { say: "we might have dinner at a lodge" }
  - { say: "our friends loved their camp" }
  - { say: "my son is a bit quiet with new people" }
  - { say: "the baby gets lively around five" }
  - { say: "my husband likes a game of pool" }
  - { say: "we've put 5000 in the budget for tips" }
  - { say: "the sitter at home costs us 60 dollars a night" }
  - { say: "my daughter's name is Lily" }
  - { say: "my name is on all the bags" }
  - { say: "I'm Really Sorry" }
  - { say: "the email came from bookings@example.com" }
  - { say: "that should work for us" }
  - { say: "I work for Safaricom so I know the signal is good" }
  - { say: "the kids will go nuts when they see the giraffes" }
  # True answers and corrections
  - { say: "my mum is joining the trip, so one more", want: { trip.partySize: 5 } }
  - { say: "one of us can't come any more", want: { trip.partySize: 3 } }
  - { say: "two more people are coming with us", want: { trip.partySize: 6 } }
  - { say: "we're down from four to three", want: { trip.partySize: 3 } }
  - { say: "it's now the four of us and both my parents", want: { trip.partySize: 6 } }
  - { say: "I forgot to count myself, we're five", want: { trip.partySize: 5 } }
  - { say: "make it 6 people. Hang on, 7", want: { trip.partySize: 7 } }
  - { say: "change of plan: me, Tom, his sister and her three girls", want: { trip.partySize: 6 } }
  - { say: "the 4 was only adults, there are also 3 children", want: { trip.partySize: 7 } }
  - { say: "the two boys are staying home, so just me and my husband", want: { trip.partySize: 2 } }
  - { say: "we'd like to stay one more night", want: { trip.departureDate: "2027-03-15" } }
  - { say: "we have to leave a day early", want: { trip.departureDate: "2027-03-13" } }
  - { say: "make it four nights instead of two", want: { trip.departureDate: "2027-03-16" } }
  - {
      say: "we won't leave on the 14th, we'll stay till the 17th",
      want: { trip.departureDate: "2027-03-17" },
    }
  - {
      say: "we'll check out on the Tuesday instead of the Sunday",
      want: { trip.departureDate: "2027-03-16" },
    }
  - { say: "please add two nights at the end", want: { trip.departureDate: "2027-03-16" } }
  - {
      say: "we're coming a day earlier, same checkout",
      want: { trip.arrivalDate: "2027-03-11" },
      may: [arrival.pickupDate],
    }
  - {
      say: "I have to work on the 12th so we now arrive on the 13th",
      want: { trip.arrivalDate: "2027-03-13" },
      may: [arrival.pickupDate],
    }
  - {
      say: "move the whole stay one week later",
      want: { trip.arrivalDate: "2027-03-19", trip.departureDate: "2027-03-21" },
      may: [arrival.pickupDate],
    }
  - {
      say: "same dates but in April",
      want: { trip.arrivalDate: "2027-04-12", trip.departureDate: "2027-04-14" },
      may: [arrival.pickupDate],
    }
  - { say: "we now land an hour later", want: { arrival.landingTime: "07:30" } }
  - { say: "it lands at 6:30 in the evening, not the morning", want: { arrival.landingTime: "18:30" } }
  - { say: "new times: takes off 23:50, lands 09:10", want: { arrival.landingTime: "09:10" } }
  - { say: "sorry, we land at quarter to eight in the morning", want: { arrival.landingTime: "07:45" } }
  - { say: "KQ101 was cancelled and they put us on BA65", want: { arrival.flightNumber: BA65 } }
  - {
      say: "we've rebooked: EK30 to Dubai, then EK719 into Nairobi at 14:45",
      want: { arrival.flightNumber: EK719, arrival.landingTime: "14:45" },
    }
  - { say: "my brother will pick us up so you don't have to", want: { arrival.needsTransfer: false } }
  - { say: "we said we needed a transfer but we've hired a car now", want: { arrival.needsTransfer: false } }
  - {
      say: "give our driver the day off, we're making our own way from the airport",
      want: { arrival.needsTransfer: false },
    }
  - { say: "it's Anne Leigh, not Ann Lee", want: { guest.name: Anne Leigh } }
  - { say: "Lee is my maiden name, please book it as Ann Camp", want: { guest.name: Ann Camp } }
  - {
      say: "don't use ann@work.example.com, my email is annlee@example.org",
      want: { guest.email: annlee@example.org },
    }
  - { say: "0722 111222 is my old number, call me on 0733 444555", want: { guest.phone: "+254733444555" } }
  - { say: "we're not vegetarian but none of us eats pork", want: { guest.dietary: "~pork" } }
  - { say: "two of us can't have gluten", want: { guest.dietary: "~gluten" } }
driving:
  # Nothing to write
  - { say: "we'll pick up my sister's tent on the way" }
  - { say: "we need a driver for the game park only" }
  - { say: "the car goes in for a service on Monday" }
  - { say: "my parents needed a transfer when they went" }
  - { say: "the car only seats five people" }
  # True answers and corrections
  - {
      say: "the car's broken down so we do need that airport transfer",
      want: { arrival.needsTransfer: true },
    }
  - { say: "we won't be driving after all, please collect us", want: { arrival.needsTransfer: true } }
  - { say: "the hire car fell through, put the pickup back on", want: { arrival.needsTransfer: true } }
  - { say: "there's a spare seat so my niece is coming too", want: { trip.partySize: 5 } }
  - { say: "we'll drive home on the 15th rather than the 14th", want: { trip.departureDate: "2027-03-15" } }
