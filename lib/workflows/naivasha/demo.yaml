# What `npm run demo` plays. The people are invented, and the conversations are model-written.

# Changes after a booking
- hoursAgo: 0.6
  steps:
    - "Hi, I'm Wanjiru Kamau. Three of us, arriving {+1} for two nights. We need a transfer."
    - "KQ 101, landing at 06:30"
    - approve: bookTransfer
    - { succeed: transfer, response: "Ref TX-4471. Your driver is Joseph." }
    - "Somewhere quiet please, a cottage if you have one"
    - "The airline has moved us, so we now arrive {+2} instead"
    - "yes"
- hoursAgo: 5
  steps:
    - "My name is Daniel Okoth, phone 0722 555 014. Two of us, arriving {+5}, leaving {+8}."
    - "We need a transfer. Flight BA65, landing at 21:50"
    - approve: bookTransfer
    - { succeed: transfer, response: "Ref TX-4502, saloon car" }
    - "Good news, my parents are joining. Make it 4 people."
    - "yes"
    - note: "A saloon won't take four with luggage. Ask them for the van."
- hoursAgo: 27
  steps:
    - "I'm Ingrid Sørensen. Just me, arriving {+9} for three nights, and I need a transfer"
    - "KL565 landing 20:25"
    - approve: bookTransfer
    - { succeed: transfer, response: "Ref TX-4390" }
    - "Change of plan, I'll rent a car"
    - "yes"
- hoursAgo: 80
  steps:
    - "We are 5 people arriving {+12}, we need a transfer. My name is Priya Raman"
    - "EK719, landing at 13:45"
    - approve: bookTransfer
    - { succeed: transfer, response: "Ref TX-4288, van" }
    - "Our flight now lands at 19:10"
    - "yes"
- hoursAgo: 2
  steps:
    - "I'm Tom O'Brien. Two of us arriving {+6} and we'd like a transfer"
    - "Sorry, we arrive {+7}"

# Requests for the supplier desk
- hoursAgo: 1.5
  steps:
    - "Two adults and two kids, arriving {+2} for two nights. We need a transfer. I'm Grace Achieng, grace.achieng@example.com"
    - "KQ 611, landing 10:15"
    - approve: bookTransfer
    - "Can children cycle in Hell's Gate?"
- hoursAgo: 9
  steps:
    - "It's a work trip for 12 people, arriving {+4}, leaving {+6}. My name is Samuel Mwangi"
    - "We need a transfer, flight ET308 landing at 13:10"
    - approve: bookTransfer
    - "Invoice to Rift Logistics, and we need a meeting room"
- hoursAgo: 20
  steps:
    - "I'm Chloé Marchand. 2 people, arriving {+15}. Transfer please, AF814 landing at 20:35"
    - approve: bookTransfer
- hoursAgo: 3
  supplierIsDown: true
  steps:
    - "My name is Kenji Watanabe. Three of us arriving {+3}, we need a transfer"
    - "QR1335 landing at 07:05"
    - approve: bookTransfer

# People and questions
- hoursAgo: 0.05
  steps:
    - "I'm Lena Fischer, my number is 0722 555 014. Two of us, arriving {+0} for three nights. We need a transfer."
    - "KQ 117, landing at 06:30"
    - approve: bookTransfer
    - { succeed: transfer, response: "Ref TX-4502. Your driver is Samuel." }
    - "We're outside arrivals and our driver hasn't shown up"
- hoursAgo: 0.15
  steps:
    - "I'm Fatuma Hassan, my number is 0733 555 021. Six of us arriving {+3}."
    - "My mother uses a wheelchair"
    - "I'd like to speak to a person about which rooms have no steps"
- hoursAgo: 0.3
  steps:
    - "My name is Peter Njoroge. We are 30 people, arriving {+20}"
    - "Can I talk to someone?"
    - reply: "Hello Peter. Thirty is more than most places hold, so let me help. What is the occasion?"
    - "It's my father's 70th. We would like everyone in one place."
- hoursAgo: 4
  steps:
    - "Two of us, arriving {+8}. I'm Lena Hoffmann"
    - "Is there anywhere to hire a telescope?"
    - "ask a person"
- hoursAgo: 30
  steps:
    - "Can we bring our dog?"
    - "ask a person"
- hoursAgo: 50
  steps:
    - "I'm Aisha Noor, four of us arriving {+10} for two nights, we'll drive"
    - "Could someone bake a birthday cake?"
    - "ask a person"
    - { succeed: question, response: "Yes. Every lodge can, with two days' notice." }

# Follow-ups
- hoursAgo: 70
  steps:
    - "My name is Marco Bianchi. Two of us, arriving {+2}, leaving {+4}. We need a transfer."
    - "I'll send my flight number later"
- hoursAgo: 120
  steps:
    - "I'm Naledi Dlamini, 0711 555 033. Arriving {+1} for three nights, three of us, with a transfer please"
    - "I don't have the flight details yet, I'll let you know"
- hoursAgo: 48
  steps:
    - "Four of us arriving {+25}, we need a transfer. I'm Oliver Grant"
    - "I'll send the flight number later"

# Ready, with nothing for the desk
- hoursAgo: 96
  steps:
    - "Two of us, arriving {+0} for two nights, we'll drive. Somewhere quiet, a cottage."
    - "the first one"
    - "I'm Brian Otieno, brian.otieno@example.com, 0712 555 047"
- hoursAgo: 140
  steps:
    - "Arriving {+0}, leaving {+3}, 4 people. A lively lodge with a pool. We need a transfer."
    - "KQ 117, landing at 05:50"
    - approve: bookTransfer
    - { succeed: transfer, response: "Ref TX-4105. Your driver is Mercy." }
    - "the first one"
    - "My name is Sofia Almeida, sofia.almeida@example.com, +351 912 345 678. One of us is vegetarian"
- hoursAgo: 60
  steps:
    - "Just me, arriving {+1} for one night, driving. A quiet camp."
    - "the first one"
    - "I'm Zawadi Mutua, zawadi@example.com"
- hoursAgo: 200
  steps:
    - "Company retreat for 18 people, arriving {+5}, leaving {+7}. We'll drive. Any atmosphere, a lodge."
    - "the first one"
    - "Invoice to Baobab Software. We need a meeting room"
    - "I'm Esther Wambui, esther@example.com, 0700 555 052"
- hoursAgo: 36
  steps:
    - "Two of us arriving {+4} for two nights. We already have somewhere to stay, but we need a transfer"
    - "LH590 landing 20:30"
    - approve: bookTransfer
    - { succeed: transfer, response: "Ref TX-4420" }
    - "I'm Jonas Weber, jonas.weber@example.com"
- hoursAgo: 12
  steps:
    - "Arriving {+6} for two nights, me and my wife, by car. A quiet lodge with a lake view"
    - "Actually make it 3 people"
    - "the first one"
    - "My name is Yusuf Abdi, yusuf.abdi@example.com. We eat halal"

# Still planning, or stopped halfway
- hoursAgo: 0.05
  steps:
    - "We're arriving {+7}, there are three of us, and we'll probably need a transfer. Before we get into that, is there somewhere quiet to stay?"
- hoursAgo: 45
  steps: ["Are the hippos dangerous?", "And what is the weather like?"]
- hoursAgo: 100
  steps: ["How far is it from Nairobi?"]
- hoursAgo: 75
  steps:
    [
      "We are 55 people",
      "OK, 45 people then",
      "Can I talk to a person?",
      { succeed: person, response: "We take up to 40 at once. Two groups would work." },
    ]
- hoursAgo: 130
  steps:
    [
      "Two of us, arriving {+14}",
      "leaving {+13}",
      "sorry, leaving {+16}",
      "somewhere quiet, a camp",
      "How much does it cost?",
    ]
- hoursAgo: 160
  steps:
    ["4 people arriving {+18} for two nights, a lively lodge", "Make it 5 people", "We arrive {+19} instead"]
- hoursAgo: 55
  steps:
    [
      "Three of us arriving {+11} for two nights, we'll drive. A quiet cottage",
      "the first one",
      "I'm Hannah Levi",
      "hannah.levi@example",
    ]
- hoursAgo: 26
  steps:
    - "I'm Carlos Ruiz. 2 people arriving {+9}, we need a transfer. TK607 landing at 03:15"
    - approve: bookTransfer
    - { fail: transfer, response: "No driver is free before 05:00 that day." }
- hoursAgo: 15
  steps:
    [
      "I'm Mei Lin. Two of us arriving {+13}, we need a transfer. SQ478 landing at 09:40",
      { deny: bookTransfer },
    ]
- hoursAgo: 7
  steps: ["I'm Amara Obi. Just me, arriving {+5}. I need a transfer, KQ533 landing 19:20"]

# Over
- hoursAgo: 400
  steps:
    - "Two of us, arriving {-10} for two nights, we'll drive. A quiet camp."
    - "the first one"
    - "I'm Ruth Chebet, ruth.chebet@example.com"
    - end: closed
- hoursAgo: 300
  steps:
    [
      "I'm Victor Kiprop. Eight of us arriving {+3} for one night",
      { note: "Rang to say that the wedding has moved." },
      { end: cancelled },
    ]
- hoursAgo: 6
  steps:
    - "My name is Nadia Petrova. 2 people arriving {+6}, we need a transfer. KQ311 landing at 06:05"
    - approve: bookTransfer
    - { succeed: transfer, response: "Ref TX-4519" }
    - note: "She phoned: a family illness. No charge."
    - end: cancelled
