# Model-written and model-labelled, before the search was tuned.
- ask: how much space does a one bed apartment take up
  sections: ["What size do I need?"]
- ask: No idea how big a unit to get. Can you help?
  sections: ["What size do I need?"]
- ask: can i back my truck right up to the door
  sections: [Drive-up units]
- ask: are they heated?
  after: Do you have outdoor containers?
  sections: [Drive-up units]
- ask: will my books go mouldy
  sections: [Damp and temperature]
- ask: Do you have climate control?
  sections: [Damp and temperature]
- ask: can i keep a caravan with you over winter
  sections: ["Cars, motorbikes and caravans"]
- ask: how much is it?
  after: Do you store boats?
  sections: ["Cars, motorbikes and caravans"]
- ask: I sell on ebay. Is it ok to keep my stock there?
  sections: [Business customers]
- ask: can i register my company at your address
  sections: [Business customers]
- ask: any discount for uni students
  sections: [Students]
- ask: how much do you charge
  sections: [Our rates]
- ask: whats the cheapest locker cost
  sections: [Our rates]
- ask: any deals on at the moment
  sections: [Offers, Students]
- ask: Another place quoted me less. Would you match it?
  sections: [Offers]
- ask: do i have to put money down as security
  sections: ["Is there a deposit?"]
- ask: when do i get it back?
  after: How big is the deposit?
  sections: ["Is there a deposit?"]
- ask: can i pay cash
  sections: [How to pay]
- ask: Is billing weekly or monthly?
  sections: [How to pay]
- ask: what happens if i miss a payment
  sections: [If you fall behind]
- ask: would you really auction my stuff
  sections: [If you fall behind]
- ask: Do you hike the price after a few months like the big chains?
  sections: ["Will my rent go up?"]
- ask: can i move in same day
  sections: [Reserving]
- ask: how far in advance can i book
  sections: [Reserving]
- ask: Which documents I must show for signing?
  sections: [What to bring on the day]
- ask: do you have a van i can borrow
  sections: [Van hire and removals]
- ask: can you recomend a mover
  sections: [Van hire and removals]
- ask: is there an elevator
  sections: [Trolleys and the lift]
- ask: will someone help me carry things in
  sections: [Trolleys and the lift, Van hire and removals]
- ask: do u sell bubble wrap
  sections: [Boxes and packing]
- ask: What if the unit turns out too small?
  sections: [Changing units]
- ask: whats the shortest i can rent for
  sections: ["How do I leave?"]
- ask: how much notice to cancel my contract
  sections: ["How do I leave?"]
- ask: can i dump an old mattress there
  sections: [Rubbish]
- ask: what time do you close
  sections: [Opening hours]
- ask: and on sundays?
  after: When is the office open?
  sections: [Opening hours]
- ask: can i get to my stuff at 2am
  sections: [Opening hours]
- ask: where are you located
  sections: [Finding us]
- ask: is there a bus that goes near you
  sections: [Finding us]
- ask: Can my brother fetch something for me?
  sections: ["Can someone else use my unit?"]
- ask: forgot my gate pin
  sections: [Lost keys and forgotten codes]
- ask: what does that cost?
  after: Can you cut my lock off?
  sections: [Lost keys and forgotten codes]
- ask: can a courier drop off packages when im not there
  sections: [Deliveries]
- ask: do you have cctv
  sections: ["How safe are my things?"]
- ask: what if there's a fire
  sections: ["How safe are my things?", Insurance]
- ask: do i need my own lock
  sections: [Padlocks]
- ask: Do your staff have a key to my unit?
  sections: [Padlocks, Lost keys and forgotten codes]
- ask: is insurance compulsary
  sections: [Insurance]
- ask: can i use my own instead?
  after: What does your cover cost?
  sections: [Insurance]
- ask: can i store a bbq propane tank
  sections: ["What can't I store?"]
- ask: is there anything thats not allowed
  sections: ["What can't I store?"]
- ask: Had a bad experience elsewhere. Do you get mice?
  sections: [Pests]
- ask: is there wifi in the building
  sections: []
- ask: do the units have power sockets
  sections: []
- ask: Is there a customer toilet?
  sections: []
- ask: do you have any jobs going
  sections: []
- ask: can you ship my boxes overseas
  sections: []
- ask: do you offer document shredding
  sections: []
- ask: do i get anything for referring a friend
  sections: []
- ask: Do you have other branches?
  sections: []
- ask: how high are the ceilings
  sections: []
- ask: is there an app
  sections: []
- ask: can i charge my electric car while i unload
  sections: []
- ask: who owns the company
  sections: []
- ask: has the site ever flooded
  sections: []
- ask: How do I make a formal complaint?
  sections: []
- ask: do you buy second hand furniture
  sections: []
- ask: can we film a music video in the corridors
  sections: []
- ask: what make is it?
  after: Is the van free?
  sections: []
- ask: do they come in different colours?
  after: Do you sell padlocks?
  sections: []
