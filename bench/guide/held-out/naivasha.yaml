# Model-written and model-labelled, before the search was tuned.
- ask: Would little ones get bored there?
  sections: [Visiting with children]
- ask: what kind of place works best for a family
  sections: [Visiting with children, "The difference between a lodge, a camp and a cottage"]
- ask: is it ok to let children play down by the water
  sections: [Looking after children]
- ask: Anything parents should watch out for?
  sections: [Looking after children]
- ask: how close can you get to the zebras
  sections: [Walking among the animals]
- ask: My gran isn't a strong walker. Is the ground on Crescent Island rough?
  sections: [Walking among the animals]
- ask: are the animals on the island tame
  sections: [Walking among the animals]
- ask: is crescent island open in the evening
  sections: [Getting to the island]
- ask: is there an entrance charge?
  after: Is Crescent Island worth a visit?
  sections: [Getting to the island]
- ask: whats the road like, will a vitz make it
  sections: [Driving from Nairobi]
- ask: Is it a bad idea to drive up from the city after dark?
  sections: [Driving from Nairobi, "Is Naivasha safe?"]
- ask: How long time it takes by car from the capital?
  sections: [Driving from Nairobi]
- ask: price of a van from the airport
  sections: [Airport transfers]
- ask: How do I know my shuttle is definitely booked?
  sections: [Airport transfers]
- ask: is that one way or return?
  after: What's the fare from Jomo Kenyatta?
  sections: [Airport transfers]
- ask: will the driver wait if we land behind schedule
  sections: [If your flight is late]
- ask: does the taxi firm track flights
  sections: [If your flight is late]
- ask: do the minibuses run all day
  sections: [By matatu or bus]
- ask: once i alight in naivasha town how do i reach the south shore
  sections: [By matatu or bus]
- ask: What paperwork do foreigners need to enter the country?
  sections: [Passports and visas]
- ask: where do i check entry rules for an indian passport
  sections: [Passports and visas]
- ask: hows security around there
  sections: ["Is Naivasha safe?"]
- ask: Do I have to worry about my camera getting stolen?
  sections: ["Is Naivasha safe?"]
- ask: what animals live in hell's gate
  sections: [The national park]
- ask: Which is the park with the red cliffs?
  sections: [The national park]
- ask: which gate has the bicycles
  sections: [Cycling]
- ask: is the cycle route paved or dirt
  sections: [Cycling]
- ask: Any advice for meeting buffalo while on a bike?
  sections: [Cycling]
- ask: Is biking in the park too much for primary school kids?
  sections: [Cycling with children]
- ask: can you get small ones for kids?
  after: Are there bikes for hire?
  sections: [Cycling with children]
- ask: I read about flash floods at Hells Gate. Do they shut it when it rains?
  sections: [The gorge]
- ask: what can you do at fischers tower
  sections: [The gorge]
- ask: whats olkaria
  sections: [The geothermal spa]
- ask: somewhere to soak in warm water after cycling?
  sections: [The geothermal spa, Swimming]
- ask: is the park open on sundays
  sections: [Opening hours and fees]
- ask: Where can I find the current KWS rates?
  sections: [Opening hours and fees]
- ask: and when does it shut?
  after: How early can we get into Hell's Gate?
  sections: [Opening hours and fees]
- ask: is mpesa accepted
  sections: ["Cash, cards and M-Pesa"]
- ask: Should I be carrying small bills?
  sections: ["Cash, cards and M-Pesa"]
- ask: where to withdraw shillings
  sections: ["Cash, cards and M-Pesa"]
- ask: do we give the boatman something extra
  sections: [Tipping]
- ask: and for a guide?
  after: What do people leave for waiters?
  sections: [Tipping]
- ask: is naivasha an expensive getaway
  sections: [What a weekend costs, What a room costs]
- ask: does it work out cheaper per person in a bigger group
  sections: [What a weekend costs]
- ask: how tall is mt longonot
  sections: [The climb]
- ask: I'm not super fit. Could I get to the rim?
  sections: [The climb]
- ask: do you need ropes or special equipment for the mountain
  sections: [The climb]
- ask: how far is the longonot trailhead from the lake
  sections: [Before you go]
- ask: will trainers do for longonot
  sections: [Before you go, The climb]
- ask: is it free?
  after: Can anyone hike up the volcano?
  sections: [Before you go]
- ask: tell me a bit about the lake
  sections: [About Lake Naivasha]
- ask: is naivasha in the rift valley
  sections: [About Lake Naivasha]
- ask: can you suggest an itinerary
  sections: [Things to do]
- ask: What would be worth adding if someone had an extra day?
  sections: [Things to do]
- ask: where do the boats go from
  sections: [Boat rides]
- ask: is one hour on the water enough
  sections: [Boat rides]
- ask: Do they provide lifejackets?
  sections: [Boat rides, Looking after children]
- ask: do hippos come out on land at night
  sections: [Hippos and safety, Looking after children]
- ask: Is it OK to take a stroll along the shore after dinner?
  sections: [Hippos and safety, "Is Naivasha safe?", Looking after children]
- ask: where can we go for a swim
  sections: [Swimming, "Pools, Wi-Fi and parking", The geothermal spa]
- ask: I do open water training. Could I do laps off the shore?
  sections: [Swimming]
- ask: what wildlife is around the lake
  sections: [Birds and wildlife, About Lake Naivasha]
- ask: any chance of spotting pelicans or kingfishers
  sections: [Birds and wildlife]
- ask: where should i go for them then?
  after: Does Naivasha always have flamingoes?
  sections: [Birds and wildlife]
- ask: how hot does it get
  sections: [Days and nights]
- ask: Can you tell me the forecast?
  sections: [Days and nights]
- ask: is july dry
  sections: [Rain and the best time to visit]
- ask: In the wet months does it pour the whole day?
  sections: [Rain and the best time to visit]
- ask: what do people wear there
  sections: [Clothes and kit]
- ask: worth bringing a flashlight and binoculars?
  sections: [Clothes and kit]
- ask: is it a maleria area
  sections: [Health]
- ask: Is there a hospital if somebody falls sick?
  sections: [Health]
- ask: are mosquitos a problem
  sections: [Health]
- ask: Will my UK charger fit the sockets?
  sections: [Plugs and phones]
- ask: hows the network there, can i make calls
  sections: [Plugs and phones]
- ask: how many properties do you work with
  sections: [An overview]
- ask: Are these real hotels?
  sections: [An overview]
- ask: where can one get away from the crowds
  sections: [Quiet places to stay, An overview]
- ask: ideas for a secluded romantic hideaway
  sections: [Quiet places to stay, An overview]
- ask: anywhere fun for a bunch of friends to stay
  sections: [Lively places to stay]
- ask: is there anything going on saturday nights
  sections: [Lively places to stay]
- ask: what exactly is a tented camp
  sections: ["The difference between a lodge, a camp and a cottage"]
- ask: can we cook for ourselves
  sections: [Meals and diets, "The difference between a lodge, a camp and a cottage"]
- ask: whats the price range for accommodation
  sections: [What a room costs, An overview, What a weekend costs]
- ask: Bei ya room ni how much?
  sections: [What a room costs, An overview, What a weekend costs]
- ask: will i have internet where we stay
  sections: ["Pools, Wi-Fi and parking"]
- ask: do the places come with swimming pools
  sections: ["Pools, Wi-Fi and parking"]
- ask: by when must we vacate the room
  sections: ["Checking in, and house rules"]
- ask: whats the cancelation policy
  sections: ["Checking in, and house rules"]
- ask: Are the properties wheelchair friendly?
  sections: ["Checking in, and house rules"]
- ask: can i smoke
  sections: ["Checking in, and house rules"]
- ask: Do you cater for corporate offsites?
  sections: [Meetings and work trips]
- ask: how many people fit?
  after: Is there a meeting room?
  sections: [Meetings and work trips]
- ask: do the camps serve dinner
  sections: [Meals and diets]
- ask: can they do gluten free
  sections: [Meals and diets]
- ask: are there crocodiles in the lake
  sections: []
- ask: can you go jet skiing or water skiing
  sections: []
- ask: Is there a museum about Joy Adamson?
  sections: []
- ask: do the tents have mosquito nets
  sections: []
- ask: which supermarket has the best wine selection
  sections: []
- ask: Can we visit a Maasai village?
  sections: []
- ask: is there a mosque in naivasha town
  sections: []
- ask: do you have a loyalty programme
  sections: []
- ask: Do I need a filming permit for YouTube videos in the park?
  sections: []
- ask: where can i get a haircut
  sections: []
- ask: any yoga classes
  sections: []
- ask: can we leave our bags somewhere after checkout
  sections: []
- ask: Are there volunteering opportunities at local schools?
  sections: []
- ask: what does the name naivasha mean
  sections: []
- ask: is there a zipline
  sections: []
- ask: how many people live in naivasha
  sections: []
- ask: Can I land a helicopter at the lodge?
  sections: []
- ask: do the cottages have a tv with dstv
  sections: []
- ask: who can fix a puncture on my car
  sections: []
- ask: what's the legal drinking age
  sections: []
- ask: is there a post office for sending postcards
  sections: []
- ask: can you arrange a birthday cake
  sections: []
- ask: Is land for sale around the lake?
  sections: []
- ask: how do i get to mombasa afterwards
  sections: []
- ask: are there snakes on the longonot path
  sections: []
- ask: can you recommend a photographer
  sections: []
- ask: is there a marathon in hells gate
  sections: []
- ask: do rooms have air conditioning
  sections: []
- ask: How much duty free can I bring into Kenya?
  sections: []
- ask: how much electricity does the geothermal plant make
  sections: []
- ask: what fish are in the lake
  sections: []
- ask: do you pay commission to travel agents
  sections: []
- ask: can I borrow a baby cot
  sections: []
- ask: who owns it?
  after: What is Crescent Island?
  sections: []
- ask: when did it last erupt?
  after: Is Longonot a volcano?
  sections: []
