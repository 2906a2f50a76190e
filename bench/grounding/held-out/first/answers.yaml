# Model-written and model-labelled, without sight of the product.
given:
  event.occasion: retirement party
  event.date: "2027-04-17"
  event.startTime: "18:00"
  event.guests: 45
  hire.room: main
  hire.extras: [kitchen]
  hire.alcohol: true
  hire.budget: { amount: 220, currency: GBP }
  hirer.name: Helen Marsh
  hirer.email: helen.marsh@example.com
  hirer.phone: "+447400123456"
  hirer.postcode: LS6 2AB
answers:
  - { asked: event.occasion, say: "Baby shower", want: { event.occasion: "~baby shower" } }
  - { asked: event.occasion, say: "it's my dad's 70th birthday", want: { event.occasion: "~birthday" } }
  - {
      asked: event.occasion,
      say: "We're putting on a quiz night to raise money for the school",
      want: { event.occasion: "~quiz" },
    }
  - {
      asked: event.occasion,
      say: "is for christening of my nephew",
      want: { event.occasion: "~christening" },
    }
  - {
      asked: event.occasion,
      say: "Engagement party, on 24 April",
      want: { event.occasion: "~engagement", event.date: "2027-04-24" },
    }
  - { asked: event.occasion, say: "hello, is this the right place for the hall on Church Lane?" }
  - { asked: event.date, say: "Saturday 10th April", want: { event.date: "2027-04-10" } }
  - { asked: event.date, say: "08/05/2027", want: { event.date: "2027-05-08" } }
  - {
      asked: event.date,
      say: "We were hoping for the 20th of this month if it's free",
      want: { event.date: "2027-03-20" },
    }
  - {
      asked: event.date,
      say: "june 5 from 2pm",
      want: { event.date: "2027-06-05", event.startTime: "14:00" },
    }
  - { asked: event.date, say: "I'll have to ask my sister, she's not back till Friday" }
  - { asked: event.startTime, say: "7.30pm", want: { event.startTime: "19:30" } }
  - { asked: event.startTime, say: "half six in the evening", want: { event.startTime: "18:30" } }
  - { asked: event.startTime, say: "Midday please", want: { event.startTime: "12:00" } }
  - {
      asked: event.startTime,
      say: "we begin at 16:00, will be 60 persons",
      want: { event.startTime: "16:00", event.guests: 60 },
    }
  - { asked: event.startTime, say: "Is it true the music has to be off by 11pm?" }
  - { asked: event.guests, say: "35", want: { event.guests: 35 } }
  - { asked: event.guests, say: "about eighty i reckon", want: { event.guests: 80 } }
  - { asked: event.guests, say: "30 adults and 12 kids", want: { event.guests: 42 } }
  - {
      asked: event.guests,
      say: "There'll be 25 of us, so the garden room should do",
      want: { event.guests: 25, hire.room: garden },
    }
  - { asked: event.guests, say: "one sec, finding my list" }
  - { asked: hire.room, say: "main hall", want: { hire.room: main } }
  - { asked: hire.room, say: "The one upstairs please", want: { hire.room: studio } }
  - {
      asked: hire.room,
      say: "Garden room would be lovely, especially if the weather holds",
      want: { hire.room: garden },
    }
  - {
      asked: hire.room,
      say: "Mum can't manage stairs so not the studio. We'll take the main one",
      want: { hire.room: main },
    }
  - { asked: hire.room, say: "how big is the garden room?" }
  - { asked: hire.extras, say: "kitchen and speakers", want: { hire.extras: [kitchen, speakers] } }
  - { asked: hire.extras, say: "Just the projecter thanks", want: { hire.extras: [projector] } }
  - { asked: hire.extras, say: "all of them", want: { hire.extras: [kitchen, projector, speakers, stage] } }
  - {
      asked: hire.extras,
      say: "We need the stage and the kitchen. The DJ brings his own speakers",
      want: { hire.extras: [kitchen, stage] },
    }
  - { asked: hire.extras, say: "Does the kitchen have a dishwasher?" }
  - { asked: hire.alcohol, say: "Yes", want: { hire.alcohol: true } }
  - { asked: hire.alcohol, say: "nope, tea and squash only", want: { hire.alcohol: false } }
  - { asked: hire.alcohol, say: "Just a glass of prosecco each for the toast", want: { hire.alcohol: true } }
  - { asked: hire.alcohol, say: "We don't drink so no", want: { hire.alcohol: false } }
  - { asked: hire.alcohol, say: "would we need a licence for that" }
  - { asked: hire.budget, say: "£150", want: { hire.budget: { amount: 150, currency: GBP } } }
  - { asked: hire.budget, say: "300 quid tops", want: { hire.budget: { amount: 300, currency: GBP } } }
  - {
      asked: hire.budget,
      say: "I'd like to keep it under 250 if at all possible",
      want: { hire.budget: { amount: 250, currency: GBP } },
    }
  - {
      asked: hire.budget,
      say: "we can pay two hundred pounds",
      want: { hire.budget: { amount: 200, currency: GBP } },
    }
  - { asked: hire.budget, say: "Someone told me there's a £50 deposit, is that refundable?" }
  - { asked: hirer.name, say: "Priya Nair", want: { hirer.name: Priya Nair } }
  - { asked: hirer.name, say: "Put it under Declan O'Shea please", want: { hirer.name: "Declan O'Shea" } }
  - { asked: hirer.name, say: "my name is Agnieszka Wrona", want: { hirer.name: Agnieszka Wrona } }
  - {
      asked: hirer.name,
      say: "Tom Ashby, tom.ashby@example.org",
      want: { hirer.name: Tom Ashby, hirer.email: tom.ashby@example.org },
    }
  - { asked: hirer.name, say: "sorry someone at the door" }
  - { asked: hirer.email, say: "hmarsh62@example.com", want: { hirer.email: hmarsh62@example.com } }
  - { asked: hirer.email, say: "It's helen_m@example.net.", want: { hirer.email: helen_m@example.net } }
  - {
      asked: hirer.email,
      say: "Best use my work one, h.marsh@example.org, I never check the other",
      want: { hirer.email: h.marsh@example.org },
    }
  - {
      asked: hirer.email,
      say: "marshfamily@example.com and mobile is 07400 555218",
      want: { hirer.email: marshfamily@example.com, hirer.phone: "+447400555218" },
    }
  - { asked: hirer.phone, say: "07412 345678", want: { hirer.phone: "+447412345678" } }
  - { asked: hirer.phone, say: "+44 7400 987123", want: { hirer.phone: "+447400987123" } }
  - { asked: hirer.phone, say: "Landline is best, 0113 496 0321", want: { hirer.phone: "+441134960321" } }
  - {
      asked: hirer.phone,
      say: "07400221934 but text first as im usually at work",
      want: { hirer.phone: "+447400221934" },
    }
  - { asked: hirer.postcode, say: "LS8 4HT", want: { hirer.postcode: LS8 4HT } }
  - { asked: hirer.postcode, say: "bd18 3la", want: { hirer.postcode: BD18 3LA } }
  - {
      asked: hirer.postcode,
      say: "We're at 14 Moor View, Otley, LS21 2DP",
      want: { hirer.postcode: LS21 2DP },
    }
  - { asked: hirer.postcode, say: "my post code its HG1 5QE", want: { hirer.postcode: HG1 5QE } }
  - { asked: hirer.postcode, say: "Do locals get a discount then?" }
