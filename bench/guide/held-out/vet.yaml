# Model-written and model-labelled, before the search was tuned.
- ask: what are your hours
  sections: ["When are you open?"]
- ask: and saturdays?
  after: How late are you open on weekdays?
  sections: ["When are you open?"]
- ask: is there anywhere to park
  sections: [Where we are]
- ask: whats the address
  sections: [Where we are]
- ask: Just moved to the area. Are you accepting new clients?
  sections: [Registering]
- ask: how do i get the records over from my old vet
  sections: [Registering]
- ask: do you take walk ins
  sections: [Appointments]
- ask: is there a charge for a no show
  sections: [Appointments]
- ask: do you treat bearded dragons
  sections: ["Which animals do you see?"]
- ask: Can the doctor see goats also?
  sections: ["Which animals do you see?"]
- ask: My dog barks and lunges at other dogs. Can we avoid the waiting room?
  sections: [Nervous pets]
- ask: do you do house calls
  sections: [Home visits]
- ask: how much is that?
  after: Can the vet come to my place?
  sections: [Home visits]
- ask: who do i call in the middle of the night
  sections: [Out of hours]
- ask: cat keeps going to the litter box but cant pee, can it wait
  sections: ["What counts as urgent?"]
- ask: what should i do if my dog has a seizure
  sections: ["What counts as urgent?"]
- ask: dog ate chocolate what do i do
  sections: [Poisons]
- ask: Are lillies bad for cats?
  sections: [Poisons]
- ask: found a hurt pigeon, can i bring it in
  sections: [Strays and wildlife]
- ask: There's a cat hanging round our garden. Can you check if it belongs to someone?
  sections: [Strays and wildlife]
- ask: when do puppies get their first shots
  sections: [Vaccinations]
- ask: and kittens?
  after: What age do you vaccinate puppies?
  sections: [Vaccinations]
- ask: how often should i deworm
  sections: ["Fleas, ticks and worms"]
- ask: can i put the dog's flea drops on the cat
  sections: ["Fleas, ticks and worms"]
- ask: does my cat have to be chipped by law
  sections: [Microchipping]
- ask: do you trim nails
  sections: [Nurse clinics]
- ask: my lab is getting fat, can someone advise on feeding
  sections: [Nurse clinics]
- ask: how often should a senior cat be seen
  sections: [Older pets]
- ask: What does a dog need to travel to France?
  sections: [Taking your pet abroad]
- ask: do you do rabies jabs
  sections: [Taking your pet abroad]
- ask: how do i get a refill of her meds
  sections: [Repeat prescriptions]
- ask: can i buy the medication online instead
  sections: [Repeat prescriptions]
- ask: how much to spay a cat
  sections: [Neutering]
- ask: At what age can a pup get the snip?
  sections: [Neutering]
- ask: can he have breakfast before surgery
  sections: [Before an operation]
- ask: what about water?
  after: Does she need to fast before her op?
  sections: [Before an operation]
- ask: I'm scared about her being put under. How risky is it?
  sections: ["Is the anaesthetic safe?"]
- ask: how long does the cone stay on
  sections: [Going home afterwards]
- ask: will he be kept overnight after the operation
  sections: [Going home afterwards]
- ask: dogs breath stinks, anything you can do
  sections: [Teeth]
- ask: what does it cost?
  after: Do you do dental cleaning?
  sections: [Teeth]
- ask: how long does bloodwork take to come back
  sections: ["X-rays, scans and blood tests"]
- ask: can you do an ultrasound there
  sections: ["X-rays, scans and blood tests"]
- ask: how much just to see the vet
  sections: [Consultation fees]
- ask: can i pay in installments
  sections: [Paying your bill]
- ask: do you take cards
  sections: [Paying your bill]
- ask: Will you bill my insurer directly?
  sections: [Insurance claims]
- ask: is there a monthly wellness plan
  sections: [The Wrenhallow Club]
- ask: what does it include?
  after: How much is the Wrenhallow Club?
  sections: [The Wrenhallow Club]
- ask: how do i know when its time to let him go
  sections: [When the time comes]
- ask: Can I be with her when she is put to sleep?
  sections: [When the time comes]
- ask: can we get the ashes back
  sections: [Cremation and ashes]
- ask: do you board dogs over the holidays
  sections: []
- ask: do you do haircuts for poodles
  sections: []
- ask: any puppy training classes
  sections: []
- ask: can my daughter do work experience with you
  sections: []
- ask: Do you know a good breeder of spaniels?
  sections: []
- ask: do you offer acupuncture
  sections: []
- ask: can my dog be a blood donor
  sections: []
- ask: is there a hydrotherapy pool
  sections: []
- ask: how long is a cat pregnant for
  sections: []
- ask: do any of the vets speak polish
  sections: []
- ask: Are you independent or part of a chain?
  sections: []
- ask: do you have kittens for adoption
  sections: []
- ask: can you do a dna test to find out the breed
  sections: []
- ask: can you recommend a dog walker
  sections: []
- ask: why does my dog eat grass
  sections: []
- ask: do you sell cat carriers
  sections: []
- ask: where did they train?
  after: Who sees the reptiles?
  sections: []
- ask: does it have gps?
  after: How much is a microchip?
  sections: []
