# Model-written and model-labelled, before the search was tuned.
- ask: is naivasha any good for kids
  sections: [Visiting with children]
- ask: What is there to keep a toddler entertained?
  sections: [Visiting with children]
- ask: do the boats have life vests in child sizes
  sections: [Looking after children]
- ask: Should we bring our own booster seat for the car?
  sections: [Looking after children]
- ask: whats crescent island
  sections: [Walking among the animals]
- ask: I saw a video of people strolling right next to giraffes. Where is that?
  sections: [Walking among the animals, Things to do, Visiting with children]
- ask: how long do we need there?
  after: What can you see on Crescent Island?
  sections: [Walking among the animals]
- ask: how do u get to cresent island
  sections: [Getting to the island]
- ask: Is the sanctuary ticket included in the boat price?
  sections: [Getting to the island]
- ask: how far is it from nairobi
  sections: [Driving from Nairobi]
- ask: Do I need a 4x4?
  sections: [Driving from Nairobi]
- ask: is traffic bad on fridays
  sections: [Driving from Nairobi]
- ask: can someone pick us up from JKIA
  sections: [Airport transfers]
- ask: how much is it?
  after: Do you do airport pickups?
  sections: [Airport transfers]
- ask: Where will I find the driver after I land?
  sections: [Airport transfers]
- ask: what happens if my plane is delayed
  sections: [If your flight is late]
- ask: Airlines keep messing with the schedule. Who do I tell if I get put on a different flight?
  sections: [If your flight is late]
- ask: can i get there by public transport
  sections: [By matatu or bus]
- ask: Naweza pata matatu from Nairobi to Naivasha?
  sections: [By matatu or bus]
- ask: without a car how do we get around once we're there
  sections: [By matatu or bus]
- ask: Do Americans need a visa for Kenya?
  sections: [Passports and visas]
- ask: what is this ETA thing
  sections: [Passports and visas]
- ask: is it safe for a woman travelling alone
  sections: ["Is Naivasha safe?"]
- ask: My mum is worried about crime. Should she be?
  sections: ["Is Naivasha safe?"]
- ask: are there lions in hells gate
  sections: [The national park]
- ask: Can you explore Hell's Gate on foot?
  sections: [The national park]
- ask: how many hours should i set aside for hells gate
  sections: [The national park, Things to do]
- ask: where can i rent a bike
  sections: [Cycling]
- ask: is it hilly?
  after: Can we cycle in Hell's Gate?
  sections: [Cycling]
- ask: How many km is the bike ride to the gorge
  sections: [Cycling]
- ask: what age can kids do the bike ride
  sections: [Cycling with children]
- ask: do they have childrens helmets
  sections: [Cycling with children]
- ask: Do we need a guide for the canyon?
  sections: [The gorge]
- ask: any rock climbing around
  sections: [The gorge]
- ask: are there hot springs
  sections: [The geothermal spa, Swimming]
- ask: do you pay extra for that?
  after: Tell me about the Olkaria pool
  sections: [The geothermal spa]
- ask: what time does hells gate open
  sections: [Opening hours and fees]
- ask: Do residents pay less at the park than tourists?
  sections: [Opening hours and fees]
- ask: can i pay cash at the park gate
  sections: [Opening hours and fees]
- ask: do places take visa card
  sections: ["Cash, cards and M-Pesa"]
- ask: Is there an ATM nearby?
  sections: ["Cash, cards and M-Pesa"]
- ask: which money is used in kenya
  sections: ["Cash, cards and M-Pesa"]
- ask: how much should i tip
  sections: [Tipping]
- ask: Is gratuity expected at restaurants?
  sections: [Tipping]
- ask: roughly what should one budget for a weekend there
  sections: [What a weekend costs, What a room costs]
- ask: what are the main expenses apart from the room
  sections: [What a weekend costs]
- ask: how hard is longonot
  sections: [The climb]
- ask: How long does it take to go all round the crater?
  sections: [The climb]
- ask: is the volcano still active
  sections: [The climb]
- ask: how much water should i carry up longonot
  sections: [Before you go]
- ask: what time should we set off?
  after: Is Mt Longonot worth hiking?
  sections: [Before you go]
- ask: is the lake salty or fresh
  sections: [About Lake Naivasha]
- ask: What's the elevation there?
  sections: [About Lake Naivasha]
- ask: what is there to do
  sections: [Things to do]
- ask: First time in the area. What are the must sees?
  sections: [Things to do]
- ask: best time of day for a boat trip
  sections: [Boat rides]
- ask: Are boats charged per head or per boat?
  sections: [Boat rides, What a weekend costs]
- ask: do i need to haggle with the boat guys
  sections: [Boat rides]
- ask: are the hippos dangerous
  sections: [Hippos and safety, "Is Naivasha safe?"]
- ask: Could a hippo tip the boat over? im a bit nervous
  sections: [Hippos and safety]
- ask: can we swim in the lake
  sections: [Swimming]
- ask: Is the water clean enough for a dip?
  sections: [Swimming]
- ask: will we see flamingos
  sections: [Birds and wildlife]
- ask: good for birdwatching?
  sections: [Birds and wildlife]
- ask: are there monkeys
  sections: [Birds and wildlife]
- ask: does it get cold at night
  sections: [Days and nights]
- ask: hows the wether
  sections: [Days and nights, Rain and the best time to visit]
- ask: when is rainy season
  sections: [Rain and the best time to visit]
- ask: Which month is best for visit?
  sections: [Rain and the best time to visit]
- ask: and in november?
  after: Does it rain a lot in April?
  sections: [Rain and the best time to visit]
- ask: what should i pack
  sections: [Clothes and kit]
- ask: Do I need a sweater?
  sections: [Clothes and kit, Days and nights]
- ask: is sunblock necessary
  sections: [Clothes and kit]
- ask: can you drink the tap water
  sections: [Health]
- ask: Which jabs do I need before coming?
  sections: [Health]
- ask: is there a chemist in town
  sections: [Health]
- ask: what adapter do i need
  sections: [Plugs and phones]
- ask: where do i get a local sim
  sections: [Plugs and phones]
- ask: which side of the lake is best to stay on
  sections: [An overview]
- ask: What sort of accomodation do you have?
  sections: [An overview, "The difference between a lodge, a camp and a cottage"]
- ask: Work has been brutal. Any suggestions for somewhere peaceful?
  sections: [Quiet places to stay]
- ask: is there any nightlife
  sections: [Lively places to stay]
- ask: where's the vibe, somewhere social with music
  sections: [Lively places to stay]
- ask: lodge vs camp whats the difference
  sections: ["The difference between a lodge, a camp and a cottage"]
- ask: do the tents have proper beds
  sections: ["The difference between a lodge, a camp and a cottage"]
- ask: how much per night
  sections: [What a room costs, An overview, What a weekend costs]
- ask: and the cottages?
  after: What do the lodges charge?
  sections: [What a room costs]
- ask: is there wifi
  sections: ["Pools, Wi-Fi and parking"]
- ask: will there be somewhere to leave the car
  sections: ["Pools, Wi-Fi and parking"]
- ask: what time is check in
  sections: ["Checking in, and house rules"]
- ask: Are dogs allowed?
  sections: ["Checking in, and house rules"]
- ask: do you have conference facilities
  sections: [Meetings and work trips]
- ask: can i get an invoice for my company
  sections: [Meetings and work trips]
- ask: is vegetarian food easy to get
  sections: [Meals and diets]
- ask: How do you handle nut allergies?
  sections: [Meals and diets]
- ask: do i need a permit to fish in the lake
  sections: []
- ask: is there horse riding
  sections: []
- ask: can i get laundry done at the lodge
  sections: []
- ask: Can I fly my drone in Hell's Gate?
  sections: []
- ask: is there a golf course near the lake
  sections: []
- ask: can we tour a flower farm
  sections: []
- ask: hot air balloon rides?
  sections: []
- ask: Is there a church nearby for Sunday mass?
  sections: []
- ask: where can i buy souvenirs
  sections: []
- ask: do you sell gift vouchers
  sections: []
- ask: can i charge an electric car in naivasha
  sections: []
- ask: Do the lodges offer babysitting?
  sections: []
- ask: how deep is the lake
  sections: []
- ask: can we rent kayaks
  sections: []
- ask: what language do people speak there
  sections: []
- ask: Are plastic bags really banned in Kenya?
  sections: []
- ask: is there a gym
  sections: []
- ask: what happens if the airline loses my luggage
  sections: []
- ask: Can we hold a wedding by the lake?
  sections: []
- ask: how far is the maasai mara from there
  sections: []
- ask: do you get power cuts often
  sections: []
- ask: which travel insurance do you recommend
  sections: []
- ask: can i camp overnight on top of longonot
  sections: []
- ask: are there toilets on crescent island
  sections: []
- ask: what is the time difference with london
  sections: []
- ask: When is the safari rally?
  sections: []
- ask: do the rooms have hair dryers
  sections: []
- ask: Is my UK driving licence valid in Kenya?
  sections: []
- ask: any quad biking
  sections: []
- ask: whats the price of petrol
  sections: []
- ask: are you hiring
  sections: []
- ask: Why is it called Hell's Gate?
  sections: []
- ask: can i get a massage
  sections: []
- ask: are there lockers there?
  after: Where is the geothermal spa?
  sections: []
- ask: is there a weight limit?
  after: Can you hire bicycles at the park?
  sections: []
