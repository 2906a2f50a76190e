# Model-written and model-labelled, without sight of the product.
given:
  car.model: Ford Focus
  car.registration: YD18 KLM
  car.fuel: petrol
  car.mileage: 64000
  car.lastService: "2026-02-10"
  job.work: [mot, service]
  job.dropOffDate: "2027-03-15"
  job.dropOffTime: "08:30"
  job.collectDate: "2027-03-17"
  job.courtesyCar: false
  job.spendLimit: { amount: 350, currency: GBP }
  customer.name: Martin Cole
  customer.phone: "+447400123456"
answers:
  - { asked: car.model, say: "vauxhall corsa", want: { car.model: "~corsa" } }
  - { asked: car.model, say: "It's a Peugeot 208", want: { car.model: "~208" } }
  - {
      asked: car.model,
      say: "Skoda Octavia estate, diesel",
      want: { car.model: "~octavia", car.fuel: diesel },
    }
  - { asked: car.model, say: "I have Toyota Yaris, small red one", want: { car.model: "~yaris" } }
  - { asked: car.model, say: "do you do vans as well or just cars" }
  - { asked: car.registration, say: "MK67 WPD", want: { car.registration: MK67 WPD } }
  - { asked: car.registration, say: "sn15 xrt", want: { car.registration: SN15 XRT } }
  - { asked: car.registration, say: "The number plate is LB21FHE", want: { car.registration: LB21FHE } }
  - {
      asked: car.registration,
      say: "reg is GU69 TZC, it's a petrol",
      want: { car.registration: GU69 TZC, car.fuel: petrol },
    }
  - { asked: car.registration, say: "I can never remember it, give me 2 mins to go and look" }
  - { asked: car.fuel, say: "Petrol", want: { car.fuel: petrol } }
  - { asked: car.fuel, say: "deisel", want: { car.fuel: diesel } }
  - { asked: car.fuel, say: "it's the hybrid version", want: { car.fuel: hybrid } }
  - { asked: car.fuel, say: "Takes unleaded", want: { car.fuel: petrol } }
  - { asked: car.fuel, say: "Why, do you charge more for diesels?" }
  - { asked: car.mileage, say: "72,450", want: { car.mileage: 72450 } }
  - { asked: car.mileage, say: "about 90k", want: { car.mileage: 90000 } }
  - { asked: car.mileage, say: "Dash says 118203 miles, still going strong!", want: { car.mileage: 118203 } }
  - { asked: car.mileage, say: "45 thousand more or less", want: { car.mileage: 45000 } }
  - { asked: car.mileage, say: "no idea, my wife has it at work until 5" }
  - { asked: car.lastService, say: "12 March 2026", want: { car.lastService: "2026-03-12" } }
  - {
      asked: car.lastService,
      say: "The stamp in the book says 04/09/25",
      want: { car.lastService: "2025-09-04" },
    }
  - { asked: car.lastService, say: "last year, 18th of june", want: { car.lastService: "2026-06-18" } }
  - { asked: car.lastService, say: "Nov 2nd", want: { car.lastService: "2026-11-02" } }
  - { asked: car.lastService, say: "Should be on your system shouldn't it?" }
  - { asked: job.work, say: "MOT", want: { job.work: [mot] } }
  - { asked: job.work, say: "full service and mot pls", want: { job.work: [mot, service] } }
  - {
      asked: job.work,
      say: "The brakes are squealing and I need two new front tyres",
      want: { job.work: [brakes, tyres] },
    }
  - {
      asked: job.work,
      say: "New battery. Can I bring it in tomorrow?",
      want: { job.work: [battery], job.dropOffDate: "2027-03-04" },
    }
  - { asked: job.work, say: "how much is an MOT these days" }
  - { asked: job.dropOffDate, say: "this Friday", want: { job.dropOffDate: "2027-03-05" } }
  - { asked: job.dropOffDate, say: "Tues 9th", want: { job.dropOffDate: "2027-03-09" } }
  - {
      asked: job.dropOffDate,
      say: "I'm off work on 22 March so that would suit",
      want: { job.dropOffDate: "2027-03-22" },
    }
  - {
      asked: job.dropOffDate,
      say: "monday at 8am",
      want: { job.dropOffDate: "2027-03-08", job.dropOffTime: "08:00" },
    }
  - { asked: job.dropOffDate, say: "Are you open Saturdays?" }
  - { asked: job.dropOffTime, say: "8:15", want: { job.dropOffTime: "08:15" } }
  - {
      asked: job.dropOffTime,
      say: "About quarter past nine, after the school run",
      want: { job.dropOffTime: "09:15" },
    }
  - { asked: job.dropOffTime, say: "i can come 10 o clock in morning", want: { job.dropOffTime: "10:00" } }
  - { asked: job.dropOffTime, say: "1pm", want: { job.dropOffTime: "13:00" } }
  - { asked: job.collectDate, say: "the next day", want: { job.collectDate: "2027-03-16" } }
  - { asked: job.collectDate, say: "18th", want: { job.collectDate: "2027-03-18" } }
  - { asked: job.collectDate, say: "I'll get it on the Wednesday", want: { job.collectDate: "2027-03-17" } }
  - {
      asked: job.collectDate,
      say: "Friday 19 March, and I'll need a courtesy car till then",
      want: { job.collectDate: "2027-03-19", job.courtesyCar: true },
    }
  - { asked: job.courtesyCar, say: "yes please", want: { job.courtesyCar: true } }
  - { asked: job.courtesyCar, say: "Nah I'll get the bus", want: { job.courtesyCar: false } }
  - {
      asked: job.courtesyCar,
      say: "That would be a big help, I can't get to work otherwise",
      want: { job.courtesyCar: true },
    }
  - { asked: job.courtesyCar, say: "not needed", want: { job.courtesyCar: false } }
  - { asked: job.courtesyCar, say: "is it an automatic?" }
  - { asked: job.spendLimit, say: "400", want: { job.spendLimit: { amount: 400, currency: GBP } } }
  - {
      asked: job.spendLimit,
      say: "Anything over £250 give me a call first",
      want: { job.spendLimit: { amount: 250, currency: GBP } },
    }
  - {
      asked: job.spendLimit,
      say: "maximum 180 pound",
      want: { job.spendLimit: { amount: 180, currency: GBP } },
    }
  - {
      asked: job.spendLimit,
      say: "let's say five hundred",
      want: { job.spendLimit: { amount: 500, currency: GBP } },
    }
  - { asked: job.spendLimit, say: "The last garage stung me for £900 so I'm a bit wary. Let me think" }
  - { asked: customer.name, say: "Gareth Pugh", want: { customer.name: Gareth Pugh } }
  - { asked: customer.name, say: "I'm Fatima Al-Sayed", want: { customer.name: Fatima Al-Sayed } }
  - { asked: customer.name, say: "joanne kirk", want: { customer.name: "~joanne kirk" } }
  - {
      asked: customer.name,
      say: "Minh Tran 07400 662810",
      want: { customer.name: Minh Tran, customer.phone: "+447400662810" },
    }
  - { asked: customer.phone, say: "07455 310287", want: { customer.phone: "+447455310287" } }
  - {
      asked: customer.phone,
      say: "You can get me on 07400 118 642 any time after 10",
      want: { customer.phone: "+447400118642" },
    }
  - { asked: customer.phone, say: "its +447411204953 cheers", want: { customer.phone: "+447411204953" } }
  - { asked: customer.phone, say: "you won't send me marketing texts will you" }
