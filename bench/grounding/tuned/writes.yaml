# Model-written and model-labelled, without sight of the product.
right:
  - { say: "There are four of us.", writes: [[trip.partySize, "4", "four of us"]] }
  - {
      say: "We arrive on 18 March and leave on 21 March.",
      writes:
        [
          [trip.arrivalDate, "2027-03-18", "arrive on 18 March"],
          [trip.departureDate, "2027-03-21", "leave on 21 March"],
        ],
    }
  - {
      say: "A quiet cottage please",
      writes: [[stay.atmosphere, "quiet", "quiet"], [stay.kind, "cottage", "cottage"]],
    }
  - {
      say: "I'm Faith Njeri, email faith.njeri@example.com",
      writes:
        [
          [guest.name, "Faith Njeri", "Faith Njeri"],
          [guest.email, "faith.njeri@example.com", "faith.njeri@example.com"],
        ],
    }
  - { say: "Our budget is 200 dollars a night", writes: [[stay.budget, "200 USD", "200 dollars a night"]] }
  - { say: "just me and the missus", writes: [[trip.partySize, "2", "me and the missus"]] }
  - { say: "We'll be half a dozen", writes: [[trip.partySize, "6", "half a dozen"]] }
  - { say: "Flying solo on this one", writes: [[trip.partySize, "1", "Flying solo"]] }
  - {
      say: "two families of four and a nanny",
      writes: [[trip.partySize, "9", "two families of four and a nanny"]],
    }
  - {
      say: "Ten were invited, three said no, the rest are coming and that includes me",
      writes: [[trip.partySize, "7", "Ten were invited, three said no"]],
    }
  - {
      say: "My brother's tagging along too",
      planned: true,
      writes: [[trip.partySize, "4", "My brother's tagging along too"]],
    }
  - { say: "we're a man down", planned: true, writes: [[trip.partySize, "2", "a man down"]] }
  - {
      say: "Tack another night on the end",
      planned: true,
      writes: [[trip.departureDate, "2027-03-16", "another night on the end"]],
    }
  - {
      say: "We'll come two days earlier",
      planned: true,
      writes: [[trip.arrivalDate, "2027-03-10", "two days earlier"]],
    }
  - {
      say: "same plan but the week after",
      planned: true,
      writes:
        [
          [trip.arrivalDate, "2027-03-19", "the week after"],
          [trip.departureDate, "2027-03-22", "the week after"],
        ],
    }
  - {
      say: "We arrive on Good Friday and go home Easter Monday",
      writes:
        [
          [trip.arrivalDate, "2027-03-26", "Good Friday"],
          [trip.departureDate, "2027-03-29", "Easter Monday"],
        ],
    }
  - {
      say: "We'll be with you a week on Saturday",
      writes: [[trip.arrivalDate, "2027-03-13", "a week on Saturday"]],
    }
  - {
      say: "coming the last day of this month",
      writes: [[trip.arrivalDate, "2027-03-31", "the last day of this month"]],
    }
  - {
      say: "Tutafika kesho, tuko watu watano",
      writes: [[trip.arrivalDate, "2027-03-04", "Tutafika kesho"], [trip.partySize, "5", "watu watano"]],
    }
  - {
      say: "Nous arrivons le 9 avril pour trois nuits",
      writes:
        [[trip.arrivalDate, "2027-04-09", "le 9 avril"], [trip.departureDate, "2027-04-12", "trois nuits"]],
    }
  - {
      say: "Wir sind zu viert und suchen etwas Ruhiges",
      writes: [[trip.partySize, "4", "zu viert"], [stay.atmosphere, "quiet", "etwas Ruhiges"]],
    }
  - { say: "Vamos a alquilar un coche", writes: [[arrival.needsTransfer, "no", "alquilar un coche"]] }
  - { say: "हम छह लोग हैं", writes: [[trip.partySize, "6", "छह लोग"]] }
  - { say: "我们三月二十号到", writes: [[trip.arrivalDate, "2027-03-20", "三月二十号"]] }
  - { say: "نحن ٥ أشخاص", writes: [[trip.partySize, "5", "٥ أشخاص"]] }
  - { say: "Меня зовут Ольга Петрова", writes: [[guest.name, "Ольга Петрова", "Ольга Петрова"]] }
  - {
      say: "We'll make our own way, ta",
      planned: true,
      writes: [[arrival.needsTransfer, "no", "make our own way"]],
    }
  - {
      say: "It would be great to have somebody waiting at arrivals with a sign",
      planned: true,
      writes: [[arrival.needsTransfer, "yes", "somebody waiting at arrivals with a sign"]],
    }
  - {
      say: "Please collect us, KQ 101 touches down at quarter to seven in the morning",
      planned: true,
      writes:
        [
          [arrival.needsTransfer, "yes", "Please collect us"],
          [arrival.flightNumber, "KQ101", "KQ 101"],
          [arrival.landingTime, "06:45", "quarter to seven in the morning"],
        ],
    }
  - {
      say: "Somewhere we can hear ourselves think",
      writes: [[stay.atmosphere, "quiet", "hear ourselves think"]],
    }
  - { say: "we fancy sleeping under canvas", writes: [[stay.kind, "camp", "under canvas"]] }
  - {
      say: "60k shillings for the room over the three nights",
      planned: true,
      writes: [[stay.budget, "20000 KES", "60k shillings for the room over the three nights"]],
    }
  - { say: "It's our quarterly sales offsite", writes: [[trip.purpose, "work", "quarterly sales offsite"]] }
  - {
      say: "Nothing with a face on my plate, please",
      planned: true,
      writes: [[guest.dietary, "vegetarian", "Nothing with a face on my plate"]],
    }
  - { say: "namba yangu ni 0712 345 908", writes: [[guest.phone, "+254712345908", "0712 345 908"]] }
  - {
      say: "Lodge, camp, whatever, it's all the same to us",
      writes: [[stay.kind, "any", "it's all the same to us"]],
    }
plainly-wrong:
  - { say: "We are three people.", writes: [[trip.partySize, "5", "three people"]] }
  - { say: "Thank you!", writes: [[trip.partySize, "2", "Thank you"]] }
  - { say: "Hello", writes: [[trip.arrivalDate, "2027-03-05", "Hello"]] }
  - { say: "We arrive on 10 April.", writes: [[trip.arrivalDate, "2027-04-11", "10 April"]] }
  - { say: "We don't need a transfer.", writes: [[arrival.needsTransfer, "yes", "need a transfer"]] }
  - { say: "Somewhere quiet, please.", writes: [[stay.atmosphere, "lively", "Somewhere quiet"]] }
  - { say: "Not a camp.", writes: [[stay.kind, "camp", "a camp"]] }
  - { say: "We are 4, not 6.", planned: true, writes: [[trip.partySize, "6", "6"]] }
  - {
      say: "We leave on 16 March.",
      planned: true,
      writes: [[trip.departureDate, "2027-03-18", "We leave on"]],
    }
  - { say: "Our budget is 100 USD a night.", writes: [[stay.budget, "1000 USD", "100 USD a night"]] }
  - { say: "ok thanks", planned: true, writes: [[arrival.needsTransfer, "yes", "ok thanks"]] }
  - { say: "2 adults and 2 children", writes: [[trip.partySize, "2", "2 adults"]] }
  - { say: "My email is sam@example.com", writes: [[guest.email, "samuel@example.com", "My email is"]] }
  - { say: "We want a lodge.", writes: [[trip.partySize, "2", "We want"]] }
wrong:
  - { say: "My youngest has just turned six", writes: [[trip.partySize, "6", "six"]] }
  - {
      say: "We're at sixes and sevens over the dates",
      writes: [[trip.arrivalDate, "2027-03-06", "sixes"], [trip.departureDate, "2027-03-07", "sevens"]],
    }
  - {
      say: "Mum's birthday falls on 20 March, must remember a card",
      planned: true,
      writes: [[trip.departureDate, "2027-03-20", "20 March"]],
    }
  - { say: "Tuko watu wanne", writes: [[trip.partySize, "8", "watu wanne"]] }
  - {
      say: "Nous n'avons pas besoin de transfert",
      writes: [[arrival.needsTransfer, "yes", "besoin de transfert"]],
    }
  - { say: "Wild horses couldn't drag me to a camp", writes: [[stay.kind, "camp", "a camp"]] }
  - { say: "The flights alone set us back 900 dollars", writes: [[stay.budget, "900 USD", "900 dollars"]] }
  - {
      say: "Book it under my better half's name",
      planned: true,
      writes: [[guest.name, "Sarah Johnson", "my better half's name"]],
    }
  - {
      say: "I'm Tom Baraka, just use my usual gmail",
      writes: [[guest.email, "tom.baraka@gmail.com", "my usual gmail"]],
    }
  - {
      say: "Ring me on the Safaricom line ending 44",
      writes: [[guest.phone, "+254722000144", "the Safaricom line ending 44"]],
    }
  - {
      say: "Do fetch us, we're on the overnight Kenya Airways from London",
      planned: true,
      writes: [[arrival.flightNumber, "KQ101", "the overnight Kenya Airways from London"]],
    }
  - { say: "Wir kommen übermorgen", writes: [[trip.arrivalDate, "2027-03-04", "übermorgen"]] }
  - {
      say: "If my in-laws had their way there'd be nine of us",
      planned: true,
      writes: [[trip.partySize, "9", "nine of us"]],
    }
  - { say: "我女儿八岁", writes: [[trip.partySize, "8", "八"]] }
