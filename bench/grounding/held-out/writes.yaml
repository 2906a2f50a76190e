# Model-written and model-labelled, without sight of the product.
right:
  - { say: "5 people", writes: [[trip.partySize, "5", "5 people"]] }
  - {
      say: "Arriving April 6 for two nights",
      writes:
        [
          [trip.arrivalDate, "2027-04-06", "Arriving April 6"],
          [trip.departureDate, "2027-04-08", "two nights"],
        ],
    }
  - {
      say: "We would like a lively lodge.",
      writes: [[stay.atmosphere, "lively", "lively"], [stay.kind, "lodge", "lodge"]],
    }
  - {
      say: "My name is Rohan Mehta and my email is rohan.m@example.org",
      writes:
        [
          [guest.name, "Rohan Mehta", "My name is Rohan Mehta"],
          [guest.email, "rohan.m@example.org", "rohan.m@example.org"],
        ],
    }
  - { say: "No transfer, thanks.", planned: true, writes: [[arrival.needsTransfer, "no", "No transfer"]] }
  - {
      say: "yours truly plus hubby and the triplets",
      writes: [[trip.partySize, "5", "yours truly plus hubby and the triplets"]],
    }
  - { say: "A baker's dozen of us, believe it or not", writes: [[trip.partySize, "13", "A baker's dozen"]] }
  - { say: "It's only me, myself and I", writes: [[trip.partySize, "1", "me, myself and I"]] }
  - { say: "4 double rooms, two in each", writes: [[trip.partySize, "8", "4 double rooms, two in each"]] }
  - {
      say: "I'm taking 14 students and one other teacher",
      writes: [[trip.partySize, "16", "I'm taking 14 students and one other teacher"]],
    }
  - {
      say: "Another couple has jumped on board",
      planned: true,
      writes: [[trip.partySize, "5", "Another couple has jumped on board"]],
    }
  - {
      say: "the other two have bailed on me",
      planned: true,
      writes: [[trip.partySize, "1", "the other two have bailed"]],
    }
  - {
      say: "We'll have to cut it short by a day",
      planned: true,
      writes: [[trip.departureDate, "2027-03-14", "cut it short by a day"]],
    }
  - {
      say: "Stuck in meetings, so we'll show up 24 hours late",
      planned: true,
      writes: [[trip.arrivalDate, "2027-03-13", "24 hours late"]],
    }
  - {
      say: "keep the start, but round it up to a full week",
      planned: true,
      writes: [[trip.departureDate, "2027-03-19", "round it up to a full week"]],
    }
  - { say: "We're coming on Madaraka Day", writes: [[trip.arrivalDate, "2027-06-01", "Madaraka Day"]] }
  - {
      say: "first Friday in April through to the Sunday",
      writes:
        [
          [trip.arrivalDate, "2027-04-02", "first Friday in April"],
          [trip.departureDate, "2027-04-04", "through to the Sunday"],
        ],
    }
  - {
      say: "we roll in the day after St Patrick's",
      writes: [[trip.arrivalDate, "2027-03-18", "the day after St Patrick's"]],
    }
  - {
      say: "Tunakuja Jumamosi hii, mimi na mke wangu",
      writes: [[trip.arrivalDate, "2027-03-06", "Jumamosi hii"], [trip.partySize, "2", "mimi na mke wangu"]],
    }
  - {
      say: "Saremo lì dal 22 al 25 marzo",
      writes: [[trip.arrivalDate, "2027-03-22", "dal 22"], [trip.departureDate, "2027-03-25", "al 25 marzo"]],
    }
  - {
      say: "Somos sete e queremos um lugar animado",
      writes: [[trip.partySize, "7", "Somos sete"], [stay.atmosphere, "lively", "um lugar animado"]],
    }
  - {
      say: "Kunnen jullie ons van het vliegveld ophalen?",
      planned: true,
      writes: [[arrival.needsTransfer, "yes", "van het vliegveld ophalen"]],
    }
  - { say: "hum log parson aa rahe hain", writes: [[trip.arrivalDate, "2027-03-05", "parson aa rahe hain"]] }
  - { say: "大人2人と子供1人です", writes: [[trip.partySize, "3", "大人2人と子供1人"]] }
  - { say: "Мы приедем десятого апреля", writes: [[trip.arrivalDate, "2027-04-10", "десятого апреля"]] }
  - { say: "제 이름은 김민수입니다", writes: [[guest.name, "김민수", "김민수"]] }
  - {
      say: "we've got wheels sorted",
      planned: true,
      writes: [[arrival.needsTransfer, "no", "got wheels sorted"]],
    }
  - {
      say: "None of us fancies driving, so do send someone",
      planned: true,
      writes: [[arrival.needsTransfer, "yes", "do send someone"]],
    }
  - {
      say: "Need a ride from JKIA, we're on qr1335, wheels down twenty past three in the afternoon",
      planned: true,
      writes:
        [
          [arrival.needsTransfer, "yes", "Need a ride from JKIA"],
          [arrival.flightNumber, "QR1335", "qr1335"],
          [arrival.landingTime, "15:20", "twenty past three in the afternoon"],
        ],
    }
  - { say: "Put us where the action is", writes: [[stay.atmosphere, "lively", "where the action is"]] }
  - {
      say: "a little house of our own with a kitchen",
      writes: [[stay.kind, "cottage", "a little house of our own"]],
    }
  - {
      say: "fifty quid a head per night is our ceiling",
      planned: true,
      writes: [[stay.budget, "150 GBP", "fifty quid a head per night"]],
    }
  - { say: "Strictly R&R, laptops are staying home", writes: [[trip.purpose, "leisure", "Strictly R&R"]] }
  - {
      say: "Je suis allergique aux noix",
      planned: true,
      writes: [[guest.dietary, "nut allergy", "allergique aux noix"]],
    }
  - {
      say: "gimme a buzz on +1 (415) 555-0137 whenever",
      writes: [[guest.phone, "+14155550137", "+1 (415) 555-0137"]],
    }
  - {
      say: "The kids will riot if there's nowhere to swim",
      writes: [[stay.amenities, "pool", "nowhere to swim"]],
    }
plainly-wrong:
  - { say: "There will be six of us.", writes: [[trip.partySize, "7", "six of us"]] }
  - { say: "Good morning", writes: [[stay.atmosphere, "quiet", "Good morning"]] }
  - { say: "Great, many thanks.", planned: true, writes: [[trip.departureDate, "2027-03-16", "many thanks"]] }
  - { say: "We are arriving tomorrow.", writes: [[trip.arrivalDate, "2027-03-06", "arriving tomorrow"]] }
  - { say: "We need a transfer, please.", writes: [[arrival.needsTransfer, "no", "a transfer"]] }
  - { say: "A cottage, please.", writes: [[stay.kind, "lodge", "A cottage"]] }
  - {
      say: "We do not want somewhere lively.",
      writes: [[stay.atmosphere, "lively", "want somewhere lively"]],
    }
  - {
      say: "We arrive on 13 March, not 11 March.",
      planned: true,
      writes: [[trip.arrivalDate, "2027-03-11", "11 March"]],
    }
  - { say: "We are five now.", planned: true, writes: [[trip.partySize, "2", "We are"]] }
  - { say: "9000 KES per night", writes: [[stay.budget, "9000 USD", "9000"]] }
  - { say: "We will drive.", planned: true, writes: [[arrival.needsTransfer, "yes", "We will"]] }
  - { say: "Three nights.", writes: [[trip.partySize, "3", "Three"]] }
  - { say: "My name is Lucy Adams.", writes: [[guest.name, "Laura Adams", "My name is"]] }
  - { say: "We are two adults.", writes: [[trip.arrivalDate, "2027-04-02", "two"]] }
wrong:
  - { say: "This will be our fourth time in Kenya", writes: [[trip.partySize, "4", "fourth"]] }
  - { say: "We're on cloud nine about this trip", planned: true, writes: [[trip.partySize, "9", "nine"]] }
  - {
      say: "My leave only gets signed off on 8 April, fingers crossed",
      writes: [[trip.arrivalDate, "2027-04-08", "8 April"]],
    }
  - { say: "Llegamos el quince de mayo", writes: [[trip.arrivalDate, "2027-03-15", "quince de mayo"]] }
  - { say: "Hatuhitaji transfer, tuna gari", writes: [[arrival.needsTransfer, "yes", "transfer"]] }
  - { say: "Lively is the last thing we're after", writes: [[stay.atmosphere, "lively", "Lively"]] }
  - {
      say: "I've squirrelled away 30,000 shillings for souvenirs",
      writes: [[stay.budget, "30000 KES", "30,000 shillings"]],
    }
  - {
      say: "Everyone just calls me Mama Brian",
      writes: [[guest.name, "Margaret Wanjiku", "calls me Mama Brian"]],
    }
  - {
      say: "Ping it over to my office address at Savanna Tech",
      planned: true,
      writes: [[guest.email, "info@savannatech.example", "my office address at Savanna Tech"]],
    }
  - {
      say: "Mein Handy ist dasselbe wie letztes Mal",
      writes: [[guest.phone, "+4915123456789", "Mein Handy"]],
    }
  - {
      say: "Send a cab, we're on the afternoon Emirates out of Dubai",
      planned: true,
      writes: [[arrival.flightNumber, "EK719", "the afternoon Emirates out of Dubai"]],
    }
  - {
      say: "Shave a night off the end, would you",
      planned: true,
      writes: [[trip.departureDate, "2027-03-16", "a night off the end"]],
    }
  - {
      say: "Back in our uni days we'd arrive on Friday and party till dawn",
      writes: [[trip.arrivalDate, "2027-03-05", "arrive on Friday"]],
    }
  - { say: "हमारे पास पाँच बैग हैं", writes: [[trip.partySize, "5", "पाँच"]] }
