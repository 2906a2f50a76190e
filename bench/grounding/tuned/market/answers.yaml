# Model-written and model-labelled, without sight of the product.
workflow: b-one
given:
  business.name: The Dumpling Den
  business.goods: Dumplings and noodles
  business.food: true
  business.hygiene: 5
  business.licence: ST-20417
  pitch.type: single
  pitch.facilities: [power]
  pitch.staff: 2
  pitch.first: "2027-03-20"
  pitch.setUp: "07:00"
  pitch.rent: { amount: 50, currency: GBP }
  trader.name: Mei Lin Chow
  trader.email: mei@example.com
  trader.phone: "+447400123456"
answers:
  - { asked: business.name, say: "Crumbs & Co", want: { business.name: "Crumbs & Co" } }
  - { asked: business.name, say: "We're called Two Fat Olives", want: { business.name: Two Fat Olives } }
  - {
      asked: business.name,
      say: "i go by Sunday Best Vintage on insta so use that",
      want: { business.name: Sunday Best Vintage },
    }
  - {
      asked: business.name,
      say: "It's Wick and Willow, we sell soy candles",
      want: { business.name: Wick and Willow, business.goods: "~candles" },
    }
  - { asked: business.goods, say: "second hand vinyl", want: { business.goods: "~vinyl" } }
  - {
      asked: business.goods,
      say: "Mostly jams and chutneys that my mum makes, £4 a jar",
      want: { business.goods: "~chutneys" },
    }
  - {
      asked: business.goods,
      say: "we do up old chairs and tables and sell them on",
      want: { business.goods: "~chairs" },
    }
  - {
      asked: business.goods,
      say: "jerk chicken, cooked fresh on the stall",
      want: { business.goods: "~jerk chicken" },
      may: [business.food],
    }
  - { asked: business.food, say: "yeah on two gas burners", want: { business.food: true } }
  - { asked: business.food, say: "No it's all made at home the night before", want: { business.food: false } }
  - { asked: business.food, say: "cold stuff only", want: { business.food: false } }
  - { asked: business.food, say: "We certainly will", want: { business.food: true } }
  - { asked: business.hygiene, say: "five stars!", want: { business.hygiene: 5 } }
  - {
      asked: business.hygiene,
      say: "They gave us a 4, lost a point on paperwork",
      want: { business.hygiene: 4 },
    }
  - { asked: business.hygiene, say: "3 out of 5", want: { business.hygiene: 3 } }
  - { asked: business.licence, say: "ST-88104", want: { business.licence: ST-88104 } }
  - { asked: business.licence, say: "its st 30952", want: { business.licence: ST-30952 } }
  - { asked: business.licence, say: "ST61277, runs out in November", want: { business.licence: ST-61277 } }
  - { asked: pitch.type, say: "a corner one if there's any left", want: { pitch.type: corner } }
  - { asked: pitch.type, say: "We work out of a converted Citroen van", want: { pitch.type: van } }
  - { asked: pitch.type, say: "indoors please, I froze in a gazebo last year", want: { pitch.type: table } }
  - { asked: pitch.type, say: "single is plenty", want: { pitch.type: single } }
  - { asked: pitch.facilities, say: "electric and water", want: { pitch.facilities: [power, water] } }
  - {
      asked: pitch.facilities,
      say: "Two chairs and somewhere to park would be great",
      want: { pitch.facilities: [chairs, parking] },
    }
  - {
      asked: pitch.facilities,
      say: "got our own lighting so just the hookup",
      want: { pitch.facilities: [power] },
    }
  - {
      asked: pitch.facilities,
      say: "could we have lights? and a permit for the car",
      want: { pitch.facilities: [lights, parking] },
    }
  - { asked: pitch.staff, say: "3", want: { pitch.staff: 3 } }
  - { asked: pitch.staff, say: "just me", want: { pitch.staff: 1 } }
  - { asked: pitch.staff, say: "Me, my brother and his girlfriend", want: { pitch.staff: 3 } }
  - { asked: pitch.staff, say: "there'll be four of us, it gets manic at lunch", want: { pitch.staff: 4 } }
  - { asked: pitch.first, say: "this sat", want: { pitch.first: "2027-03-06" } }
  - {
      asked: pitch.first,
      say: "Our stock should be in by then so April 10th",
      want: { pitch.first: "2027-04-10" },
    }
  - { asked: pitch.first, say: "the first saturday in may", want: { pitch.first: "2027-05-01" } }
  - { asked: pitch.first, say: "is the 13th too soon?", want: { pitch.first: "2027-03-13" } }
  - { asked: pitch.setUp, say: "6am sharp", want: { pitch.setUp: "06:00" } }
  - { asked: pitch.setUp, say: "We'll be there at quarter to seven", want: { pitch.setUp: "06:45" } }
  - { asked: pitch.setUp, say: "7.30, it only takes us 20 mins", want: { pitch.setUp: "07:30" } }
  - { asked: pitch.rent, say: "forty quid", want: { pitch.rent: { amount: 40, currency: GBP } } }
  - {
      asked: pitch.rent,
      say: "I could stretch to £65 for a good spot",
      want: { pitch.rent: { amount: 65, currency: GBP } },
    }
  - {
      asked: pitch.rent,
      say: "37.50, same as we pay at Frome",
      want: { pitch.rent: { amount: 37.5, currency: GBP } },
    }
  - { asked: pitch.rent, say: "no more than 55 a day", want: { pitch.rent: { amount: 55, currency: GBP } } }
  - { asked: trader.name, say: "That'd be me, Carl Jennings", want: { trader.name: Carl Jennings } }
  - { asked: trader.name, say: "my business partner Yasmin Haddad", want: { trader.name: Yasmin Haddad } }
  - { asked: trader.name, say: "Jo van der Berg", want: { trader.name: Jo van der Berg } }
  - { asked: trader.name, say: "Luca Romano is running it", want: { trader.name: Luca Romano } }
  - {
      asked: trader.email,
      say: "hello@dumplingden.example.com",
      want: { trader.email: hello@dumplingden.example.com },
    }
  - {
      asked: trader.email,
      say: "our bookkeeper does all that, she's accounts@example.org",
      want: { trader.email: accounts@example.org },
    }
  - {
      asked: trader.email,
      say: "mei.chow@example.net and my mobile is 07960 471 225",
      want: { trader.email: mei.chow@example.net, trader.phone: "+447960471225" },
    }
  - { asked: trader.phone, say: "07724903118", want: { trader.phone: "+447724903118" } }
  - {
      asked: trader.phone,
      say: "Text rather than ring, 07488 560 372",
      want: { trader.phone: "+447488560372" },
    }
  - { asked: trader.phone, say: "sure thing 07891-204-655", want: { trader.phone: "+447891204655" } }
  # Not answers
  - { asked: business.name, say: "does it have to match what's on my bank account?" }
  - { asked: business.goods, say: "What sort of footfall do you get" }
  - { asked: business.food, say: "would coffee count as hot food?" }
  - { asked: business.licence, say: "it's in the van, can I do that bit later" }
  - { asked: pitch.type, say: "How big is the single gazebo?" }
  - { asked: pitch.first, say: "shame about the rain last Saturday" }
  - { asked: pitch.staff, say: "one sec, got a customer" }
  - { asked: trader.name, say: "We haven't decided yet" }
